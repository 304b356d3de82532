#include "presenter.h"

#include "../devices.h"

static VkResult create_surface(void *native, VkInstance instance, VkSurfaceKHR *surface) {
    return glfw.CreateWindowSurface(instance, native, NULL, surface);
}

ExitStatus open_presenter(Presenter *presenter, GLFWwindow *native,
                          const smalti_renderer_options *options) {
    smalti_renderer_options renderer = *options;
    smalti_window_options window = {
        .create_surface = create_surface, .context = native, .renderer = &renderer};
    window.extensions = glfw.GetRequiredInstanceExtensions(&window.extension_count);
    if (!window.extensions) {
        return input_error(PROGRAM_NAME,
                           "a window needs a Vulkan driver (on Debian, mesa-vulkan-drivers)");
    }
    smalti_error error;
    renderer.backend = SMALTI_BACKEND_GPU;
    presenter->window = smalti_window_create(&window, &error);
    renderer.backend = SMALTI_BACKEND_CPU;
    renderer.device = 0;
    presenter->cpu = presenter->window ? smalti_renderer_create(&renderer, &error) : NULL;
    presenter->uses_cpu = options->backend == SMALTI_BACKEND_AUTO
                              ? options->device == 0 && !has_hardware_device()
                              : options->backend == SMALTI_BACKEND_CPU;
    return presenter->cpu ? STATUS_SUCCESS : library_error(PROGRAM_NAME, &error);
}

void close_presenter(Presenter *presenter) {
    smalti_renderer_destroy(presenter->cpu);
    smalti_window_destroy(presenter->window);
    ARRAY_FREE(&presenter->pixels);
}

smalti_renderer *current_renderer(const Presenter *presenter) {
    return presenter->uses_cpu ? presenter->cpu : smalti_window_renderer(presenter->window);
}

smalti_status present_scene(Presenter *presenter, const smalti_scene *scene,
                            const smalti_render_options *options, smalti_error *error) {
    static const smalti_pixel_layout layout = {.order = SMALTI_ORDER_BGRA,
                                               .alpha = SMALTI_ALPHA_PREMULTIPLIED};
    uint32_t width = (uint32_t)smalti_scene_width(scene);
    uint32_t height = (uint32_t)smalti_scene_height(scene);
    smalti_window_resize(presenter->window, width, height, 1);
    if (!presenter->uses_cpu) {
        return smalti_window_draw(presenter->window, scene, options, error);
    }
    require_memory(ARRAY_RESERVE(&presenter->pixels, (size_t)width * height));
    void *pixels = presenter->pixels.items;
    smalti_status status = smalti_render(presenter->cpu, scene, options, pixels, &layout, error);
    return status == SMALTI_OK
               ? smalti_window_show_pixels(presenter->window, width, height, pixels, &layout, error)
               : status;
}
