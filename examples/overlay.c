// A 2D overlay, recorded into a program's own Vulkan frame. The program owns the device and the
// swapchain; smalti appears only in create_device, open_renderer and draw_frame.
// Space pauses, and Home rewinds.
#include <math.h>
#include <smalti/smalti.h>
#include <smalti/vulkan.h>
#include <stdio.h>
#include <stdlib.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

enum {
    FRAMES_IN_FLIGHT = 2,
    MOST_IMAGES = 8
};

// A real program would look for a queue family and a format that its surface has.
#define QUEUE_FAMILY 0
#define FORMAT VK_FORMAT_B8G8R8A8_UNORM

typedef struct {
    VkCommandBuffer commands;
    VkSemaphore acquired;
    VkFence finished;
    smalti_frame *overlay;
} Flight;

static VkInstance instance;
static VkSurfaceKHR surface;
static VkPhysicalDevice physical;
static VkDevice device;
static VkQueue queue;
static VkCommandPool pool;
static VkSwapchainKHR swapchain;
static VkExtent2D extent;
static VkImage images[MOST_IMAGES];
static VkSemaphore drawn[MOST_IMAGES];
static Flight flights[FRAMES_IN_FLIGHT];

static smalti_renderer *renderer;
static smalti_error error;
static double time_s;
static bool is_paused;

static void require(bool succeeded, const char *what) {
    if (!succeeded) {
        (void)fprintf(stderr, "%s failed. %s\n", what, error.message);
        exit(1);
    }
}

#define CHECK(call) require((call) >= VK_SUCCESS, #call)

// The program's own picture is just a colour that changes.
static uint32_t world_color(double at_s) {
    return 0x204060 + 0x010100 * (uint32_t)(32 + 32 * sin(at_s));
}

// A crosshair, and a gauge on a translucent panel.
static void draw_overlay(smalti_canvas *canvas, smalti_path *path, double width, double height,
                         double at_s) {
    smalti_paint white = {.color = smalti_rgba(0xffffff, 0.9f)};
    smalti_path_clear(path);
    for (int quarter = 0; quarter < 4; quarter++) {
        double angle = at_s + quarter * 1.5708;
        smalti_path_move_to(path, width / 2 + 40 * cos(angle), height / 2 + 40 * sin(angle));
        smalti_path_arc(path, (smalti_point){width / 2, height / 2}, 40, angle, 1);
    }
    smalti_canvas_stroke(canvas, path, 4, &(smalti_stroke){.cap = SMALTI_CAP_ROUND}, &white);

    smalti_path_clear(path);
    smalti_path_round_rect(path, (smalti_rect){20, height - 68, 240, 48}, 24);
    smalti_canvas_fill(canvas, path, &(smalti_paint){.color = smalti_rgba(0x000000, 0.5f)});
    smalti_path_clear(path);
    smalti_path_round_rect(path, (smalti_rect){32, height - 56, 130 + 86 * sin(at_s), 24}, 12);
    smalti_canvas_fill(canvas, path, &(smalti_paint){.color = smalti_rgb(0x4ade80)});
}

static void create_instance(GLFWwindow *window) {
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application};
    info.ppEnabledExtensionNames = glfwGetRequiredInstanceExtensions(&info.enabledExtensionCount);
    CHECK(vkCreateInstance(&info, NULL, &instance));
    CHECK(glfwCreateWindowSurface(instance, window, NULL, &surface));
    CHECK(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &physical));
}

static void open_renderer(const VkDeviceCreateInfo *created_with) {
    smalti_vulkan_device lent = {.get_instance_proc_addr = vkGetInstanceProcAddr,
                                 .instance = instance,
                                 .physical_device = physical,
                                 .device = device,
                                 .created_with = created_with,
                                 .queue = queue,
                                 .queue_family = QUEUE_FAMILY};
    renderer = smalti_renderer_create_on_device(&lent, NULL, &error);
    require(renderer, "Borrowing the device");
}

static void create_device(void) {
    smalti_vulkan_features wanted;
    require(smalti_vulkan_get_features(vkGetInstanceProcAddr, instance, physical, &wanted,
                                       &error) == SMALTI_OK,
            "Checking the device");
    const char *extensions[16] = {VK_KHR_SWAPCHAIN_EXTENSION_NAME};
    for (uint32_t i = 0; i < wanted.extension_count; i++) {
        extensions[1 + i] = wanted.extensions[i];
    }
    VkPhysicalDeviceSubgroupSizeControlFeaturesEXT subgroups = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT,
        .computeFullSubgroups = VK_TRUE};
    VkDeviceQueueCreateInfo queues = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = QUEUE_FAMILY,
                                      .queueCount = 1,
                                      .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = wanted.compute_full_subgroups ? &subgroups : NULL,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queues,
                               .enabledExtensionCount = 1 + wanted.extension_count,
                               .ppEnabledExtensionNames = extensions};
    CHECK(vkCreateDevice(physical, &info, NULL, &device));
    vkGetDeviceQueue(device, QUEUE_FAMILY, 0, &queue);
    open_renderer(&info);
}

static void create_flights(void) {
    VkCommandPoolCreateInfo pool_info = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                         .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                         .queueFamilyIndex = QUEUE_FAMILY};
    CHECK(vkCreateCommandPool(device, &pool_info, NULL, &pool));
    VkCommandBufferAllocateInfo commands = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandPool = pool,
                                            .commandBufferCount = 1};
    VkSemaphoreCreateInfo semaphore = {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO,
                               .flags = VK_FENCE_CREATE_SIGNALED_BIT};
    for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
        CHECK(vkAllocateCommandBuffers(device, &commands, &flights[i].commands));
        CHECK(vkCreateSemaphore(device, &semaphore, NULL, &flights[i].acquired));
        CHECK(vkCreateFence(device, &fence, NULL, &flights[i].finished));
    }
    for (int i = 0; i < MOST_IMAGES; i++) {
        CHECK(vkCreateSemaphore(device, &semaphore, NULL, &drawn[i]));
    }
}

// Returns false while the window has no size. Loading needs the images as sources of transfers.
static bool update_swapchain(GLFWwindow *window) {
    VkSurfaceCapabilitiesKHR offered;
    CHECK(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(physical, surface, &offered));
    VkExtent2D size = offered.currentExtent;
    if (size.width == UINT32_MAX) {
        glfwGetFramebufferSize(window, (int *)&size.width, (int *)&size.height);
    }
    bool has_size = size.width > 0 && size.height > 0;
    if (has_size && (size.width != extent.width || size.height != extent.height)) {
        CHECK(vkQueueWaitIdle(queue));
        vkDestroySwapchainKHR(device, swapchain, NULL);
        VkSwapchainCreateInfoKHR info = {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                         .surface = surface,
                                         .minImageCount = offered.minImageCount,
                                         .imageFormat = FORMAT,
                                         .imageExtent = extent = size,
                                         .imageArrayLayers = 1,
                                         .imageUsage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                                       VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                         .preTransform = offered.currentTransform,
                                         .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                         .presentMode = VK_PRESENT_MODE_FIFO_KHR};
        CHECK(vkCreateSwapchainKHR(device, &info, NULL, &swapchain));
        uint32_t count = 0;
        CHECK(vkGetSwapchainImagesKHR(device, swapchain, &count, NULL));
        require(count <= MOST_IMAGES, "Listing the swapchain's images");
        CHECK(vkGetSwapchainImagesKHR(device, swapchain, &count, images));
    }
    return has_size;
}

static void record_world(VkCommandBuffer commands, VkImage image) {
    VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                    .newLayout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                                    .image = image,
                                    .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT,
                         0, 0, NULL, 0, NULL, 1, &barrier);
    smalti_color color = smalti_rgb(world_color(time_s));
    vkCmdClearColorImage(commands, image, barrier.newLayout,
                         &(VkClearColorValue){{color.red, color.green, color.blue, 1}}, 1,
                         &barrier.subresourceRange);
}

// An outdated swapchain is made anew for the next frame.
static bool swapchain_is_current(VkResult result) {
    require(result >= VK_SUCCESS || result == VK_ERROR_OUT_OF_DATE_KHR, "The swapchain");
    extent.width = result >= VK_SUCCESS ? extent.width : 0;
    return result >= VK_SUCCESS;
}

static void submit_and_present(const Flight *flight, uint32_t index) {
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .waitSemaphoreCount = 1,
                           .pWaitSemaphores = &flight->acquired,
                           .pWaitDstStageMask =
                               &(VkPipelineStageFlags){VK_PIPELINE_STAGE_TRANSFER_BIT},
                           .commandBufferCount = 1,
                           .pCommandBuffers = &flight->commands,
                           .signalSemaphoreCount = 1,
                           .pSignalSemaphores = &drawn[index]};
    CHECK(vkResetFences(device, 1, &flight->finished));
    CHECK(vkQueueSubmit(queue, 1, &submit, flight->finished));
    VkPresentInfoKHR present = {.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = &drawn[index],
                                .swapchainCount = 1,
                                .pSwapchains = &swapchain,
                                .pImageIndices = &index};
    swapchain_is_current(vkQueuePresentKHR(queue, &present));
}

static void draw_frame(Flight *flight, smalti_canvas *canvas, smalti_path *path) {
    CHECK(vkWaitForFences(device, 1, &flight->finished, VK_TRUE, UINT64_MAX));
    smalti_frame_release(flight->overlay);

    draw_overlay(canvas, path, extent.width, extent.height, time_s);
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    require(scene, "Drawing");
    smalti_render_options options = {.width = extent.width, .height = extent.height, .load = true};
    flight->overlay = smalti_frame_prepare(renderer, scene, &options,
                                           &(smalti_frame_options){.format = FORMAT}, &error);
    require(flight->overlay, "Preparing");
    smalti_scene_release(scene);

    uint32_t index = 0;
    if (!swapchain_is_current(vkAcquireNextImageKHR(device, swapchain, UINT64_MAX, flight->acquired,
                                                    VK_NULL_HANDLE, &index))) {
        return;
    }
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECK(vkBeginCommandBuffer(flight->commands, &begin));
    record_world(flight->commands, images[index]);
    smalti_frame_target target = {.image = images[index],
                                  .width = extent.width,
                                  .height = extent.height,
                                  .layout_before = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                                  .layout_after = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};
    require(smalti_frame_record(flight->overlay, flight->commands, &target, &error) == SMALTI_OK,
            "Recording");
    CHECK(vkEndCommandBuffer(flight->commands));
    submit_and_present(flight, index);
}

// The renderer goes before the device, and takes its frames with it.
static void destroy_all(void) {
    CHECK(vkQueueWaitIdle(queue));
    smalti_renderer_destroy(renderer);
    for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
        vkDestroySemaphore(device, flights[i].acquired, NULL);
        vkDestroyFence(device, flights[i].finished, NULL);
    }
    for (int i = 0; i < MOST_IMAGES; i++) {
        vkDestroySemaphore(device, drawn[i], NULL);
    }
    vkDestroyCommandPool(device, pool, NULL);
    vkDestroySwapchainKHR(device, swapchain, NULL);
    vkDestroyDevice(device, NULL);
    vkDestroySurfaceKHR(instance, surface, NULL);
    vkDestroyInstance(instance, NULL);
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int mods) {
    (void)window, (void)scancode, (void)mods;
    is_paused ^= action == GLFW_PRESS && key == GLFW_KEY_SPACE;
    time_s = key == GLFW_KEY_HOME ? 0 : time_s;
}

int main(void) {
    require(glfwInit(), "Starting GLFW");
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow *window = glfwCreateWindow(640, 480, "smalti: overlay", NULL, NULL);
    require(window, "Opening a window");
    glfwSetKeyCallback(window, on_key);
    create_instance(window);
    create_device();
    create_flights();
    smalti_canvas *canvas = smalti_canvas_create(640, 480);
    smalti_path *path = smalti_path_create();
    for (unsigned frame = 0; !glfwWindowShouldClose(window); frame++) {
        time_s += is_paused ? 0 : glfwGetTime();
        glfwSetTime(0);
        bool has_size = update_swapchain(window);
        if (has_size) {
            draw_frame(&flights[frame % FRAMES_IN_FLIGHT], canvas, path);
        }
        if (has_size && (!is_paused || extent.width == 0)) {
            glfwPollEvents();
        } else {
            glfwWaitEvents();
            glfwSetTime(0);
        }
    }
    smalti_path_destroy(path);
    smalti_canvas_destroy(canvas);
    destroy_all();
    glfwTerminate();
    return 0;
}
