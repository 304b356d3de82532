// All of a window that is lost with its device or its surface: those two, the swapchain, and the
// frames in flight.
#ifndef SMALTI_PIPELINE_PRESENTER_H
#define SMALTI_PIPELINE_PRESENTER_H

#include "pipeline/frame.h"
#include "pipeline/swapchain.h"

#define FRAMES_IN_FLIGHT 2u

// What one frame in flight holds.
typedef struct {
    VkCommandBuffer commands;
    VkSemaphore acquired;
    VkFence finished;
    bool is_running;
    smalti_frame *frame; // If NULL, the pixels are shown.
    Buffer pixels;       // Packed rows of the swapchain's size and format.
} Flight;

typedef struct {
    VkSurfaceKHR surface;
    smalti_renderer *renderer;
    Device *device; // The renderer's.
    Swapchain swapchain;
    Flight flights[FRAMES_IN_FLIGHT];
    uint32_t next;
    bool is_broken; // It can only be closed.
} Presenter;

// `presenter` starts zeroed, and is closed whether or not this succeeds. Closing zeroes it.
smalti_status presenter_open(Presenter *presenter, const Vulkan *vulkan,
                             const smalti_window_options *options, smalti_error *error);
void presenter_close(Presenter *presenter, const Vulkan *vulkan);

// Gives an empty flight, and a swapchain that suits the window.
smalti_status presenter_begin(Presenter *presenter, VkExtent2D size, bool vsync, Flight **flight,
                              smalti_error *error);

// Submits the flight, and presents its picture.
smalti_status presenter_show(Presenter *presenter, Flight *flight, smalti_error *error);

// Waits for the flight, checks its frame, and leaves it empty.
smalti_status presenter_land(Presenter *presenter, Flight *flight, smalti_error *error);

#endif
