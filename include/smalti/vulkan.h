/** Windows, and drawing with a program's own Vulkan device. No other header names a Vulkan type,
 *  and <smalti/smalti.h> does not include this one. */
#ifndef SMALTI_VULKAN_H
#define SMALTI_VULKAN_H

#include <smalti/window.h>
#include <vulkan/vulkan_core.h>

SMALTI_BEGIN_DECLARATIONS

/* ---- A window ---- */

typedef struct smalti_window_options {
    /** The instance extensions that the surface needs, as glfwGetRequiredInstanceExtensions or
     *  SDL_Vulkan_GetInstanceExtensions gives them. */
    const char *const *extensions;
    uint32_t extension_count;
    /** Makes the surface, which the window then owns. It is called again if that is lost. */
    VkResult (*create_surface)(void *context, VkInstance instance, VkSurfaceKHR *surface);
    void *context; /**< It must outlive the window. */
    /** Its backend must not be the CPU. A software device is taken if there is no other. */
    const smalti_renderer_options *renderer;
    PFN_vkGetInstanceProcAddr get_instance_proc_addr; /**< NULL for the system's loader. */
    uint64_t reserved[8];
} smalti_window_options;

/** Opens the best device that can present to the surface. <smalti/window.h> has the rest. */
SMALTI_API smalti_window *smalti_window_create(const smalti_window_options *options,
                                               smalti_error *error);

/* ---- The caller's device ---- */

/** What to ask for when creating a device. Only the version and the queue are required; the rest
 *  allows faster shaders, and rounding that is requested rather than just tested. */
typedef struct smalti_vulkan_features {
    uint32_t api_version; /**< The least for the instance's application info. */
    VkQueueFlags queue_flags;
    const char *extensions[8]; /**< Device extensions; static text. */
    uint32_t extension_count;
    /** Enable computeFullSubgroups, in VkPhysicalDeviceSubgroupSizeControlFeaturesEXT or in
     *  VkPhysicalDeviceVulkan13Features. */
    bool compute_full_subgroups;
    uint64_t reserved[8];
} smalti_vulkan_features;

/** Gives the features for a physical device. One that has less than Vulkan 1.1, a compute queue,
 *  8 storage buffers a stage or 256 invocations a workgroup is refused with SMALTI_ERROR_NO_DEVICE
 *  and the name of what it lacks. */
SMALTI_API smalti_status smalti_vulkan_get_features(
    PFN_vkGetInstanceProcAddr get_instance_proc_addr, VkInstance instance,
    VkPhysicalDevice physical_device, smalti_vulkan_features *features, smalti_error *error);

/** The handles stay the caller's, and must outlive the renderer. */
typedef struct smalti_vulkan_device {
    PFN_vkGetInstanceProcAddr get_instance_proc_addr;
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    /** Only its extensions and its pNext chain are read, and only during creation. NULL says that
     *  nothing optional is enabled. vulkanMemoryModel needs vulkanMemoryModelDeviceScope. */
    const VkDeviceCreateInfo *created_with;
    /** Frames are recorded for this family. The library itself submits to the queue, and waits, in
     *  three places: the self-test at creation, smalti_render and its like, and a
     *  smalti_frame_prepare that has to count. */
    VkQueue queue;
    uint32_t queue_family;
    /** Called around each use of the queue, and not held while waiting unless waiting for a fence
     *  fails. Both may be NULL if no other thread uses the queue. */
    void (*lock_queue)(void *context);
    void (*unlock_queue)(void *context);
    void *context;
    bool has_debug_utils; /**< The instance has VK_EXT_debug_utils, so stages get labels. */
    uint64_t reserved[8];
} smalti_vulkan_device;

/** A GPU renderer on the caller's device. The options' backend must not be the CPU, their device
 *  number is ignored, and their memory budget is for each frame. Destroying the renderer frees its
 *  frames too, so none may be running. After SMALTI_ERROR_DEVICE_LOST, destroy it and make another
 *  on a new device: scenes and images last. */
SMALTI_API smalti_renderer *smalti_renderer_create_on_device(const smalti_vulkan_device *device,
                                                             const smalti_renderer_options *options,
                                                             smalti_error *error);

/* ---- The caller's textures ---- */

#define SMALTI_TEXTURE_SLOTS 16u
#define SMALTI_MAX_TEXTURE_PIXELS (1u << 24)

/** An image that stands for whichever texture a frame has in `slot`. It paints like any other, but
 *  has no pixels of its own: only smalti_frame_prepare can draw a scene that uses it. */
SMALTI_API smalti_image *smalti_image_create_texture(uint32_t slot, uint32_t width, uint32_t height,
                                                     smalti_error *error);

/** A 2D view with VK_IMAGE_USAGE_SAMPLED_BIT, at least as large as its image. Its first level is
 *  read when the frame's commands run, so earlier commands may draw it. Values are taken as encoded
 *  sRGB and rounded to 8 bits: give a UNORM view of an sRGB image. */
typedef struct smalti_texture {
    VkImageView view; /**< Null for a slot that is not used. It must outlive the commands. */
    /** Its layout then, which is left alone: GENERAL, or 0 for SHADER_READ_ONLY_OPTIMAL. */
    VkImageLayout layout;
    smalti_alpha_mode alpha;
    uint64_t reserved[2];
} smalti_texture;

/* ---- Frames ---- */

typedef struct smalti_frame_options {
    /** The target's: R8G8B8A8 or B8G8R8A8, UNORM or SRGB; 0 for R8G8B8A8_UNORM. Each is given the
     *  same encoded sRGB bytes. */
    VkFormat format;
    smalti_alpha_mode alpha;
    const smalti_texture *textures; /**< By slot. */
    uint32_t texture_count;
    bool never_wait; /**< Fail instead of counting; see smalti_frame_prepare. */
    uint64_t reserved[8];
} smalti_frame_options;

/** A renderer has at most this many frames that have not been released. */
#define SMALTI_MAX_FRAMES 256u

/** A picture that is ready to be recorded. It owns all the memory that its commands use, so frames
 *  may run in any order. Calls on a frame count as calls on its renderer. */
typedef struct smalti_frame smalti_frame;

/** Plans a render, uploads what it needs, and reserves a proven upper bound of its working memory.
 *  If that bound is past the budget or the device's free memory, or the scene is so large that
 *  counting is quicker, it counts the real need on the lent queue and waits. With `never_wait` a
 *  bound past the budget fails with SMALTI_ERROR_MEMORY, and the renderer's report has the size
 *  needed. So do filters whose images are past it.
 *
 *  Afterwards the scene may be released and its images updated. A frame reuses the memory and the
 *  uploads of one that was released, so steady frames allocate nothing. */
SMALTI_API smalti_frame *smalti_frame_prepare(smalti_renderer *renderer, const smalti_scene *scene,
                                              const smalti_render_options *options,
                                              const smalti_frame_options *frame_options,
                                              smalti_error *error);

/** A 2D image with one sample, of the frame's format, owned by the lent queue's family. It needs
 *  VK_IMAGE_USAGE_TRANSFER_DST_BIT, and TRANSFER_SRC too if the frame loads it. */
typedef struct smalti_frame_target {
    VkImage image;
    uint32_t width, height; /**< Of the level. The region must fit. */
    /** UNDEFINED discards all of the image, so it cannot go with load or damage. */
    VkImageLayout layout_before;
    VkImageLayout layout_after; /**< 0 for the layout before. */
    uint32_t x, y;              /**< Where the region's corner goes. Other pixels are left alone. */
    uint32_t mip_level, array_layer;
    uint64_t reserved[4];
} smalti_frame_target;

/** Records the frame, once, outside any render pass. It never waits or allocates, and the commands
 *  cannot run short of memory. It fails only for a bad argument, and then records nothing. All of
 *  the frame is in your submit, however heavy: unlike smalti_render, nothing here keeps that within
 *  the time that a driver allows.
 *
 *  The commands begin and end with barriers against all stages, so they see what came before them
 *  on the queue and what follows sees the picture. A semaphore that guards the target may be waited
 *  for at any stage. They change the compute pipeline, descriptor set 0 and the push constants. */
SMALTI_API smalti_status smalti_frame_record(smalti_frame *frame, VkCommandBuffer commands,
                                             const smalti_frame_target *target,
                                             smalti_error *error);

/** Once the commands have finished, says whether the driver ran them whole, and makes the frame's
 *  report, with its times, the renderer's. Calling it is optional. */
SMALTI_API smalti_status smalti_frame_check(smalti_frame *frame, smalti_error *error);

/** Call it once the commands have finished, or if they will never run. */
SMALTI_API void smalti_frame_release(smalti_frame *frame);

SMALTI_END_DECLARATIONS

#endif
