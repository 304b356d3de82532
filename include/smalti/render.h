/** Turning a scene into pixels. */
#ifndef SMALTI_RENDER_H
#define SMALTI_RENDER_H

#include <smalti/cancel.h>
#include <smalti/canvas.h>
#include <smalti/limits.h>

SMALTI_BEGIN_DECLARATIONS

/** A picture has at most this many pixels on a side. */
#define SMALTI_MAX_PICTURE_SIDE (1u << 20)

typedef enum smalti_backend {
    /** The CPU, until the work asked of the renderer repays opening a hardware GPU. */
    SMALTI_BACKEND_AUTO = 0,
    SMALTI_BACKEND_CPU = 1,
    SMALTI_BACKEND_GPU = 2 /**< Any Vulkan device, a software one too. */
} smalti_backend;

/** The CPU backend's span code. Asking for one that the processor lacks is an error. */
typedef enum smalti_instruction_set {
    SMALTI_INSTRUCTIONS_BEST = 0,
    SMALTI_INSTRUCTIONS_BASELINE = 1,
    SMALTI_INSTRUCTIONS_AVX2 = 2,
    SMALTI_INSTRUCTIONS_AVX512 = 3
} smalti_instruction_set;

/** None of these changes a pixel. */
typedef struct smalti_renderer_options {
    smalti_backend backend;
    uint32_t device;  /**< A number from smalti_device_list, counted from 1; 0 for the best. */
    uint32_t threads; /**< 0 for one on each processor. */
    smalti_instruction_set instruction_set;
    /** Bytes of working memory, past which a picture is drawn as several regions. Scenes, images
     *  and the target are apart. The intermediate images of filters have a budget of the same size.
     *  0 for 1 GiB, and for a quarter of that for those images on the CPU. */
    uint64_t memory_budget;
    bool portable_shaders; /**< Use no shader variant that needs an optional capability. */
    /** Bytes that smalti_renderer_save_cache gave. Those of another driver are ignored. */
    const void *pipeline_cache;
    size_t pipeline_cache_size;
    uint64_t reserved[8];
} smalti_renderer_options;

/** How much of a render is timed. Timing each stage slows a GPU frame a little. */
typedef enum smalti_timing {
    SMALTI_TIMING_NONE = 0,
    SMALTI_TIMING_FRAME = 1,
    SMALTI_TIMING_STAGES = 2
} smalti_timing;

typedef struct smalti_render_options {
    uint32_t width, height;       /**< Of the whole picture; 0 for the scene's, rounded up. */
    const smalti_transform *view; /**< From the scene's units to the whole picture's pixels. */
    /** The part to draw, which must lie inside the picture; zero for all of it. Its pixels equal
     *  those of the same part of a whole render. */
    smalti_region region;
    smalti_color background;
    smalti_antialias antialias;
    smalti_timing timing;
    /** Draws over what the target holds; the background must then be clear. Blend modes and
     *  operators act on those pixels, but backdrop filters see only the scene's own drawing. */
    bool load;
    /** Unless this is NULL, only the pixels in these rectangles of the whole picture are drawn,
     *  once each and as a whole render would draw them. The rest of the target is left alone.
     *  They may overlap, be empty, or reach outside the region. */
    const smalti_region *damage;
    size_t damage_count; /**< At most SMALTI_MAX_DAMAGE. */
    const smalti_limits *limits;
    /** A cancelled render leaves the target's pixels undefined, and writes no file. */
    const smalti_cancel *cancel;
    /** Fails with SMALTI_ERROR_LIMIT where the report would have `stretched_cells`. */
    bool exact_patterns;
    uint64_t reserved[8];
} smalti_render_options;

#define SMALTI_MAX_DAMAGE 256u

/** The pixels that a drawing inside `rect` can touch: its damage. What lies outside the largest
 *  picture is cut off. */
SMALTI_API smalti_region smalti_region_around(smalti_rect rect);

#define SMALTI_MAX_STAGES 24

typedef struct smalti_stage_time {
    const char *name; /**< Static text. */
    double time_us;
} smalti_stage_time;

/** What the last render did. Times are 0 unless it asked for them. */
typedef struct smalti_render_report {
    smalti_backend backend; /**< CPU or GPU. */
    uint32_t regions;       /**< How many parts the picture was drawn in. */
    uint32_t reruns;        /**< Frames run again with larger buffers. */
    uint32_t submits;       /**< Times that work was sent to the GPU and waited for. */
    /** A pattern's cell of over 2^23 pixels, or 8,192 on a side, is drawn at that size and
     *  stretched. This counts them, once for each part. */
    uint32_t stretched_cells;
    uint32_t stage_count;
    smalti_stage_time stages[SMALTI_MAX_STAGES];
    double frame_us;         /**< On a GPU, from the first timestamp to the last. */
    uint64_t uploaded_bytes; /**< Of scenes and images. */
    uint64_t device_bytes;   /**< Device memory held, less the target. */
    uint64_t needed_bytes; /**< The budget that a frame needs, if it was refused for want of it. */
    /** Why the CPU drew in place of a GPU that failed, under the automatic backend; else NULL. */
    const char *warning;
    uint64_t reserved[8];
} smalti_render_report;

/** Owns threads or a GPU, and buffers that later renders reuse. */
typedef struct smalti_renderer smalti_renderer;

SMALTI_API smalti_renderer *smalti_renderer_create(const smalti_renderer_options *options,
                                                   smalti_error *error);
SMALTI_API void smalti_renderer_destroy(smalti_renderer *renderer);

/** Checks the options, and gives the part of the picture that a render with them would draw.
 *  Its size is that of the pixels that smalti_render needs. */
SMALTI_API smalti_status smalti_region_of_render(const smalti_scene *scene,
                                                 const smalti_render_options *options,
                                                 smalti_region *region, smalti_error *error);

/** Draws the scene into `pixels`, which hold just the region. */
SMALTI_API smalti_status smalti_render(smalti_renderer *renderer, const smalti_scene *scene,
                                       const smalti_render_options *options, void *pixels,
                                       const smalti_pixel_layout *layout, smalti_error *error);

/** Draws the scene in the backend's own memory and reads nothing back: for timing a frame, and for
 *  warming a GPU before the first one. The options cannot have `load`. */
SMALTI_API smalti_status smalti_render_and_discard(smalti_renderer *renderer,
                                                   const smalti_scene *scene,
                                                   const smalti_render_options *options,
                                                   smalti_error *error);

/** Valid until the next call on the renderer. */
SMALTI_API const smalti_render_report *smalti_renderer_report(const smalti_renderer *renderer);

/** The GPU's name, or the CPU's instruction set and thread count. Valid until the next render. */
SMALTI_API const char *smalti_renderer_name(const smalti_renderer *renderer);

/** Forgets the scenes and images that are resident on the GPU; the next render uploads again. */
SMALTI_API void smalti_renderer_evict(smalti_renderer *renderer);

/** Returns the size of the GPU's compiled pipelines, 0 if there are none, and copies them to
 *  `bytes` if `capacity` is enough. */
SMALTI_API size_t smalti_renderer_save_cache(smalti_renderer *renderer, void *bytes,
                                             size_t capacity);

SMALTI_END_DECLARATIONS

#endif
