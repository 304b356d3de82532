/** Drawing into a window. <smalti/vulkan.h> makes one from a surface.
 *
 *  The window owns its device, its swapchain and two frames in flight. Drawing can fail with three
 *  statuses after which nothing was shown and the window is still sound:
 *
 *  - SMALTI_ERROR_NO_SIZE: it is minimised or has no area. Wait for an event.
 *  - SMALTI_ERROR_OUTDATED: its surface changed during the call. Draw again.
 *  - SMALTI_ERROR_DEVICE_LOST: draw again, which opens the device anew. Scenes and images last. */
#ifndef SMALTI_WINDOW_H
#define SMALTI_WINDOW_H

#include <smalti/render.h>

SMALTI_BEGIN_DECLARATIONS

typedef struct smalti_window smalti_window;

/** Waits for the frames in flight. The native window must still exist. */
SMALTI_API void smalti_window_destroy(smalti_window *window);

/** Gives the window's size in pixels, and its pixels for each unit of a scene; a scale of 0 means
 *  1. Call it before the first frame and after each change, or simply before every frame. Where the
 *  window system knows a newer size, a frame has that one. */
SMALTI_API void smalti_window_resize(smalti_window *window, uint32_t width_px, uint32_t height_px,
                                     double scale);

/** With vsync, which is the default, drawing waits for the display and never tears. */
SMALTI_API void smalti_window_set_vsync(smalti_window *window, bool vsync);

/** Draws and shows a frame, and returns without waiting for it unless `options` ask for timing.
 *  The scene may be released at once. The window's scale applies after the view. The picture is the
 *  whole window, so the options' size, region, load and damage must be zero. What is not opaque
 *  shows over black. */
SMALTI_API smalti_status smalti_window_draw(smalti_window *window, const smalti_scene *scene,
                                            const smalti_render_options *options,
                                            smalti_error *error);

/** Shows pixels from memory, such as a CPU renderer's, unscaled at the top left, over black.
 *  Premultiplied BGRA is the fastest layout. */
SMALTI_API smalti_status smalti_window_show_pixels(smalti_window *window, uint32_t width,
                                                   uint32_t height, const void *pixels,
                                                   const smalti_pixel_layout *layout,
                                                   smalti_error *error);

/** The GPU renderer that draws the window, for its name, the last frame's report, tile costs and
 *  renders into memory. It is valid until the next frame, and NULL while a lost device cannot be
 *  opened again. */
SMALTI_API smalti_renderer *smalti_window_renderer(smalti_window *window);

SMALTI_END_DECLARATIONS

#endif
