// A window: fills each flight of its presenter, and opens that anew when it is lost.
#include <math.h>

#include "base/float_mode.h"
#include "pipeline/presenter.h"

// The queue is the window's own and is nearly idle, so counting costs little.
static const CountingLimits window_limits = {
    .bound_bytes = 64 << 20, .scene_words = 1 << 16, .is_paced = true};

struct smalti_window {
    smalti_window_options options;
    smalti_renderer_options renderer_options;
    Vulkan vulkan;
    Presenter presenter;
    VkExtent2D size;
    double scale;
    bool vsync;
};

// A scene, or else pixels.
typedef struct {
    const smalti_scene *scene;
    smalti_render_options options;
    const uint8_t *pixels;
    VkExtent2D size;
    smalti_pixel_layout layout;
} Content;

static smalti_status open_presenter(smalti_window *window, smalti_error *error) {
    smalti_status status =
        presenter_open(&window->presenter, &window->vulkan, &window->options, error);
    if (status != SMALTI_OK) {
        presenter_close(&window->presenter, &window->vulkan);
    }
    return status;
}

static smalti_status check_options(const smalti_window_options *options, smalti_error *error) {
    if (!options || !options->create_surface || !RESERVED_IS_ZERO(options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the window's options have no create_surface, or a reserved word set");
    }
    // GLFW gives no extensions where there is no driver that can present.
    if (!options->extensions || !names_include(options->extensions, options->extension_count,
                                               VK_KHR_SURFACE_EXTENSION_NAME)) {
        return FAIL(error, SMALTI_ERROR_NO_DEVICE,
                    "the window's extensions lack VK_KHR_surface: is there a Vulkan driver?");
    }
    return SMALTI_OK;
}

static smalti_status open_window(smalti_window *window, const smalti_window_options *options,
                                 smalti_error *error) {
    *window = (smalti_window){.options = *options, .scale = 1, .vsync = true};
    if (options->renderer) {
        window->renderer_options = *options->renderer;
    }
    window->options.renderer = &window->renderer_options;
    TRY(vulkan_open(&window->vulkan, options, error));
    TRY(open_presenter(window, error));
    // The caller's cache may be gone by the time that a device is lost.
    window->renderer_options.pipeline_cache = NULL;
    return SMALTI_OK;
}

smalti_window *smalti_window_create(const smalti_window_options *options, smalti_error *error) {
    if (check_options(options, error) != SMALTI_OK) {
        return NULL;
    }
    smalti_window *window = malloc(sizeof *window);
    if (!window) {
        (void)FAIL_MEMORY(error);
    } else if (open_window(window, options, error) != SMALTI_OK) {
        smalti_window_destroy(window);
        window = NULL;
    }
    return window;
}

void smalti_window_destroy(smalti_window *window) {
    if (window) {
        presenter_close(&window->presenter, &window->vulkan);
        vulkan_close(&window->vulkan);
        free(window);
    }
}

void smalti_window_resize(smalti_window *window, uint32_t width_px, uint32_t height_px,
                          double scale) {
    window->size = (VkExtent2D){width_px, height_px};
    window->scale = scale == 0 ? 1 : scale;
}

void smalti_window_set_vsync(smalti_window *window, bool vsync) {
    window->vsync = vsync;
}

smalti_renderer *smalti_window_renderer(smalti_window *window) {
    return window->presenter.renderer;
}

// Makes room in the flight for the swapchain's pixels, and gives their layout.
static smalti_status reserve_pixels(Presenter *presenter, Flight *flight,
                                    smalti_pixel_layout *layout, smalti_error *error) {
    VkExtent2D extent = presenter->swapchain.extent;
    uint32_t format = 0;
    format_bits(presenter->swapchain.format, &format);
    *layout =
        (smalti_pixel_layout){.stride = extent.width * sizeof(uint32_t),
                              .order = format & FORMAT_BGRA ? SMALTI_ORDER_BGRA : SMALTI_ORDER_RGBA,
                              .alpha = SMALTI_ALPHA_PREMULTIPLIED};
    return buffer_grow(presenter->device, &flight->pixels, MEMORY_HOST,
                       layout->stride * extent.height, error);
}

static void convert_row(uint8_t *to, smalti_pixel_order order, const uint8_t *from,
                        const smalti_pixel_layout *layout, size_t width) {
    if (layout->order == order && layout->alpha == SMALTI_ALPHA_PREMULTIPLIED) {
        memcpy(to, from, width * sizeof(uint32_t));
        return;
    }
    // Importing swaps red and blue where it is told that they are swapped.
    smalti_pixel_layout source = {.order = layout->order == order ? SMALTI_ORDER_RGBA
                                                                  : SMALTI_ORDER_BGRA,
                                  .alpha = layout->alpha};
    import_row((uint32_t *)to, from, width, &source);
}

static smalti_status fill_with_pixels(Presenter *presenter, Flight *flight, const Content *content,
                                      smalti_error *error) {
    VkExtent2D extent = presenter->swapchain.extent;
    smalti_pixel_layout layout;
    TRY(reserve_pixels(presenter, flight, &layout, error));
    for (uint32_t y = 0; y < extent.height; y++) {
        uint8_t *row = flight->pixels.mapped + y * layout.stride;
        size_t width = y < content->size.height ? MIN(content->size.width, extent.width) : 0;
        if (width > 0) {
            convert_row(row, layout.order, content->pixels + y * content->layout.stride,
                        &content->layout, width);
        }
        memset(row + width * sizeof(uint32_t), 0, layout.stride - width * sizeof(uint32_t));
    }
    return SMALTI_OK;
}

// A frame that is too large or too long for one submit is drawn in parts, through the host's
// memory.
static smalti_status fill_with_scene(Presenter *presenter, Flight *flight, const Content *content,
                                     smalti_error *error) {
    smalti_render_options options = content->options;
    options.width = presenter->swapchain.extent.width;
    options.height = presenter->swapchain.extent.height;
    smalti_frame_options frame_options = {.format = presenter->swapchain.format,
                                          .alpha = SMALTI_ALPHA_PREMULTIPLIED};
    smalti_status status = renderer_prepare(presenter->renderer, content->scene, &options,
                                            &frame_options, window_limits, &flight->frame, error);
    if (status != SMALTI_ERROR_MEMORY && status != SMALTI_ERROR_LIMIT) {
        return status;
    }
    smalti_pixel_layout layout;
    TRY(reserve_pixels(presenter, flight, &layout, error));
    return smalti_render(presenter->renderer, content->scene, &options, flight->pixels.mapped,
                         &layout, error);
}

// A software device has nothing to overlap with, and may cut loops, which is best reported at once.
static smalti_status show_once(smalti_window *window, const Content *content, smalti_error *error) {
    Presenter *presenter = &window->presenter;
    Flight *flight = NULL;
    if (!presenter->renderer) {
        TRY(open_presenter(window, error));
    }
    TRY(presenter_begin(presenter, window->size, window->vsync, &flight, error));
    TRY((content->scene ? fill_with_scene : fill_with_pixels)(presenter, flight, content, error));
    TRY(presenter_show(presenter, flight, error));
    bool waits = content->options.timing != SMALTI_TIMING_NONE ||
                 presenter->device->capabilities.is_software;
    return waits ? presenter_land(presenter, flight, error) : SMALTI_OK;
}

// A swapchain that has gone out of date is made anew once, without troubling the caller.
static smalti_status show(smalti_window *window, const Content *content, smalti_error *error) {
    if (window->size.width == 0 || window->size.height == 0) {
        return FAIL(error, SMALTI_ERROR_NO_SIZE, "the window has no size");
    }
    smalti_error failure;
    smalti_status status = SMALTI_ERROR_OUTDATED;
    for (int attempt = 0; attempt < 2 && status == SMALTI_ERROR_OUTDATED; attempt++) {
        if (window->presenter.is_broken) {
            presenter_close(&window->presenter, &window->vulkan);
        }
        status = show_once(window, content, &failure);
        window->presenter.is_broken |= status == SMALTI_ERROR_DEVICE_LOST;
    }
    if (status != SMALTI_OK && error) {
        *error = failure;
    }
    return status;
}

smalti_status smalti_window_draw(smalti_window *window, const smalti_scene *scene,
                                 const smalti_render_options *options, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!window || !scene) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the window or the scene is NULL");
    }
    Content content = {.scene = scene, .options = options ? *options : (smalti_render_options){0}};
    options = &content.options;
    if (options->width || options->height || !region_is_zero(options->region) || options->load ||
        options->damage) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a window's frame cannot have a size, a region, load or damage");
    }
    if (!(window->scale > 0 && isfinite(window->scale))) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the window's scale is negative or not finite");
    }
    smalti_transform view =
        smalti_transform_multiply(smalti_transform_scaling(window->scale, window->scale),
                                  options->view ? *options->view : smalti_transform_identity());
    content.options.view = &view;
    return show(window, &content, error);
}

smalti_status smalti_window_show_pixels(smalti_window *window, uint32_t width, uint32_t height,
                                        const void *pixels, const smalti_pixel_layout *layout,
                                        smalti_error *error) {
    if (!window || !pixels) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the window or the pixels are NULL");
    }
    Content content = {.pixels = pixels, .size = {width, height}};
    TRY(resolve_pixel_layout(layout, width, &content.layout, error));
    return show(window, &content, error);
}
