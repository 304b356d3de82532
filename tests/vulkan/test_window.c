// A window shows the CPU's pixels through every change and loss. It is made with Xlib alone.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <string.h>
#include <time.h>

#include "drawings.h"
#include "saboteur.h"
#include "spy.h"
#include "tuning.h"

#include <vulkan/vulkan_xlib.h>

enum {
    MOST_LOOKS = 30000
};

static Display *display;
static Window native;
static smalti_window *window;
static uint32_t surfaces_made;
static uint32_t width = DRAWING_WIDTH;
static uint32_t height = DRAWING_HEIGHT;

static const smalti_pixel_layout premultiplied = {.alpha = SMALTI_ALPHA_PREMULTIPLIED};
static const char *const extensions[] = {VK_KHR_SURFACE_EXTENSION_NAME,
                                         VK_KHR_XLIB_SURFACE_EXTENSION_NAME};

static VkResult create_surface(void *context, VkInstance instance, VkSurfaceKHR *surface) {
    VkXlibSurfaceCreateInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR, .dpy = context, .window = native};
    surfaces_made++;
    return vkCreateXlibSurfaceKHR(instance, &info, NULL, surface);
}

static smalti_window_options window_options(void) {
    return (smalti_window_options){.extensions = extensions,
                                   .extension_count = LENGTH(extensions),
                                   .create_surface = create_surface,
                                   .context = display,
                                   .get_instance_proc_addr = spy_get_instance_proc_addr};
}

static void resize(uint32_t new_width, uint32_t new_height, double scale) {
    width = new_width;
    height = new_height;
    XResizeWindow(display, native, width, height);
    XSync(display, False);
    smalti_window_resize(window, width, height, scale);
}

// On a software device a window waits for each frame, so none would be in flight.
static int open_window(void **state) {
    (void)state;
    display = XOpenDisplay(NULL);
    if (!display) {
        return 1;
    }
    native = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
    XMapWindow(display, native);
    XSync(display, False);
    spy.hides_software = true;
    smalti_window_options options = window_options();
    options.renderer = &(smalti_renderer_options){.memory_budget = 1 << 20};
    window = smalti_window_create(&options, NULL);
    return !window;
}

static int close_window(void **state) {
    (void)state;
    smalti_window_destroy(window);
    XCloseDisplay(display);
    return 0;
}

static bool screen_shows(Picture expected) {
    XImage *screen = XGetImage(display, native, 0, 0, width, height, AllPlanes, ZPixmap);
    bool is_equal = true;
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            bool is_inside = x < expected.width && y < expected.height;
            is_equal &= (XGetPixel(screen, (int)x, (int)y) & 0xffffff) ==
                        (is_inside ? picture_word(expected, x, y) >> 8 : 0);
        }
    }
    XDestroyImage(screen);
    return is_equal;
}

// Frees the picture. Presenting takes its own time.
static void expect_screen(Picture expected) {
    for (int looks = 0; !screen_shows(expected); looks++) {
        assert_true(looks < MOST_LOOKS);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    picture_free(expected);
}

static void expect_scene(smalti_scene *scene, double scale) {
    smalti_transform view = smalti_transform_scaling(scale, scale);
    smalti_render_options options = {.width = width, .height = height, .view = &view};
    expect_screen(render_picture(cpu_renderer(), scene, &options, &premultiplied));
    smalti_scene_release(scene);
}

static smalti_status draw_discs_frame(uint32_t count, uint32_t phase) {
    smalti_scene *scene = discs_scene(count, phase);
    smalti_status status = smalti_window_draw(window, scene, NULL, NULL);
    smalti_scene_release(scene);
    return status;
}

static void draw_and_expect(uint32_t count, double scale) {
    static uint32_t phase;
    assert_int_equal(draw_discs_frame(count, ++phase), SMALTI_OK);
    expect_scene(discs_scene(count, phase), scale);
}

TEST(a_window_with_no_size_says_so_and_draws_once_it_has_one) {
    assert_int_equal(draw_discs_frame(5, 0), SMALTI_ERROR_NO_SIZE);
    resize(width, height, 0);
    draw_and_expect(5, 1);
    smalti_window_resize(window, width, 0, 1);
    assert_int_equal(draw_discs_frame(5, 0), SMALTI_ERROR_NO_SIZE);
    resize(width, height, 1);
    draw_and_expect(5, 1);
}

TEST(frames_follow_the_size_and_the_scale) {
    resize(203, 151, 2);
    draw_and_expect(5, 2);
    resize(37, 90, 0.75);
    draw_and_expect(5, 0.75);
    resize(DRAWING_WIDTH, DRAWING_HEIGHT, 1);
    draw_and_expect(5, 1);
}

TEST(a_frame_has_the_true_size_before_the_program_learns_of_it) {
    resize(120, 90, 1);
    smalti_window_resize(window, DRAWING_WIDTH, DRAWING_HEIGHT, 1);
    draw_and_expect(9, 1);
    resize(DRAWING_WIDTH, DRAWING_HEIGHT, 1);
}

TEST(steady_frames_stay_in_flight_and_create_nothing) {
    for (uint32_t phase = 0; phase < 4; phase++) {
        assert_int_equal(draw_discs_frame(20, phase), SMALTI_OK);
    }
    Spy before = spy;
    for (uint32_t phase = 0; phase < 10; phase++) {
        assert_int_equal(draw_discs_frame(20, phase), SMALTI_OK);
    }
    assert_int_equal(spy.creations, before.creations);
    assert_int_equal(spy.swapchains, before.swapchains);
    assert_int_equal(spy.submits, before.submits + 10);
    expect_scene(discs_scene(20, 9), 1);
}

TEST(a_scene_whose_bound_is_past_the_budget_is_shown) {
    draw_and_expect(1500, 1);
    assert_true(smalti_renderer_report(smalti_window_renderer(window))->submits > 0);
}

TEST(filters_whose_images_are_past_the_budget_are_shown) {
    smalti_canvas *canvas = smalti_canvas_create(DRAWING_WIDTH, DRAWING_HEIGHT);
    draw_blur(canvas, 0);
    smalti_scene *scene = finish_scene(canvas);
    resize(400, 280, 4);
    assert_int_equal(smalti_window_draw(window, scene, NULL, NULL), SMALTI_OK);
    assert_true(smalti_renderer_report(smalti_window_renderer(window))->regions > 1);
    expect_scene(scene, 4);
    resize(DRAWING_WIDTH, DRAWING_HEIGHT, 1);
}

TEST(a_frame_that_is_too_long_for_one_submit_is_shown) {
    smalti_renderer *renderer = smalti_window_renderer(window);
    double pace_ns = swap_pace(renderer, 500);
    resize(2 * DRAWING_WIDTH, 2 * DRAWING_HEIGHT, 2);
    draw_and_expect(120, 2);
    assert_true(smalti_renderer_report(renderer)->regions > 1);
    resize(DRAWING_WIDTH, DRAWING_HEIGHT, 1);
    swap_pace(renderer, pace_ns);
}

TEST(pixels_of_any_layout_and_size_are_shown_over_black) {
    for (uint32_t kind = 0; kind < 4; kind++) {
        smalti_scene *scene = discs_scene(7, kind);
        smalti_render_options options = {.width = 80 + 20 * kind, .height = 90 - 10 * kind};
        smalti_pixel_layout layout = {.order = (smalti_pixel_order)(kind & 1),
                                      .alpha = (smalti_alpha_mode)(kind >> 1)};
        Picture given = render_picture(cpu_renderer(), scene, &options, &layout);
        Picture expected = picture_create(given.width, given.height);
        for (size_t i = 0; i < picture_size(given); i++) {
            const uint8_t *pixel = given.pixels + i / 4 * 4;
            uint8_t level = pixel[layout.order && i % 4 < 3 ? 2 - i % 4 : i % 4];
            expected.pixels[i] = layout.alpha ? level : (uint8_t)lround(level * pixel[3] / 255.0);
        }
        assert_int_equal(smalti_window_show_pixels(window, given.width, given.height, given.pixels,
                                                   &layout, NULL),
                         SMALTI_OK);
        expect_screen(expected);
        picture_free(given);
        smalti_scene_release(scene);
    }
}

TEST(a_timed_frame_reports_its_stages) {
    smalti_scene *scene = discs_scene(5, 0);
    smalti_render_options options = {.timing = SMALTI_TIMING_STAGES};
    assert_int_equal(smalti_window_draw(window, scene, &options, NULL), SMALTI_OK);
    const smalti_render_report *report = smalti_renderer_report(smalti_window_renderer(window));
    assert_int_equal(report->stage_count, 8);
    assert_string_equal(report->stages[7].name, "fine");
    expect_scene(scene, 1);
}

TEST(vsync_can_be_turned_off_and_on) {
    smalti_window_set_vsync(window, false);
    draw_and_expect(5, 1);
    assert_int_not_equal(spy.present_mode, VK_PRESENT_MODE_FIFO_KHR);
    smalti_window_set_vsync(window, true);
    draw_and_expect(5, 1);
    assert_int_equal(spy.present_mode, VK_PRESENT_MODE_FIFO_KHR);
}

TEST(an_outdated_swapchain_is_made_anew) {
    Fault *faults[] = {&spy.acquire, &spy.present};
    for (size_t i = 0; i < LENGTH(faults); i++) {
        uint32_t swapchains = spy.swapchains;
        *faults[i] = (Fault){VK_ERROR_OUT_OF_DATE_KHR, 1};
        draw_and_expect(5, 1);
        assert_int_equal(spy.swapchains, swapchains + 1);
        *faults[i] = (Fault){VK_ERROR_OUT_OF_DATE_KHR, 2};
        assert_int_equal(draw_discs_frame(5, 0), SMALTI_ERROR_OUTDATED);
        draw_and_expect(5, 1);
    }
}

TEST(a_lost_device_is_reported_and_then_opened_again) {
    uint32_t devices = spy.devices;
    spy.submit = (Fault){VK_ERROR_DEVICE_LOST, 1};
    assert_int_equal(draw_discs_frame(5, 0), SMALTI_ERROR_DEVICE_LOST);
    draw_and_expect(5, 1);
    assert_int_equal(spy.devices, devices + 1);
}

TEST(a_lost_surface_is_made_again) {
    uint32_t surfaces = surfaces_made;
    spy.surface = (Fault){VK_ERROR_SURFACE_LOST_KHR, 1};
    draw_and_expect(5, 1);
    assert_int_equal(surfaces_made, surfaces + 1);
}

TEST(what_a_window_cannot_do_is_refused) {
    smalti_scene *scene = discs_scene(1, 0);
    const smalti_render_options bad[] = {{.width = 5}, {.load = true}, {.region = {0, 0, 1, 1}}};
    for (size_t i = 0; i < LENGTH(bad); i++) {
        assert_int_equal(smalti_window_draw(window, scene, &bad[i], NULL), SMALTI_ERROR_ARGUMENT);
    }
    assert_int_equal(smalti_window_draw(window, NULL, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    smalti_window_resize(window, width, height, (double)NAN);
    assert_int_equal(smalti_window_draw(window, scene, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    smalti_scene_release(scene);

    smalti_error error;
    smalti_window_options options = window_options();
    options.extensions = (const char *[]){VK_KHR_SURFACE_EXTENSION_NAME, "VK_KHR_paper_surface"};
    assert_null(smalti_window_create(&options, &error));
    assert_int_equal(error.status, SMALTI_ERROR_NO_DEVICE);
    assert_non_null(strstr(error.message, "VK_KHR_paper_surface"));
    options.extensions = NULL;
    assert_null(smalti_window_create(&options, &error));
    assert_int_equal(error.status, SMALTI_ERROR_NO_DEVICE);
    assert_null(smalti_window_create(NULL, &error));
    assert_int_equal(error.status, SMALTI_ERROR_ARGUMENT);
}

static VkResult create_surface_or_fail(void *context, VkInstance instance, VkSurfaceKHR *surface) {
    VkResult result = saboteur_create_surface();
    return result == VK_SUCCESS ? create_surface(context, instance, surface) : result;
}

// A window draws again after any failure.
static smalti_status open_and_draw(void) {
    static uint32_t phase;
    smalti_error error;
    smalti_window_options options = window_options();
    options.create_surface = create_surface_or_fail;
    options.get_instance_proc_addr = saboteur_get_instance_proc_addr;
    window = smalti_window_create(&options, &error);
    if (!window) {
        return error.status;
    }
    smalti_window_resize(window, width, height, 1);
    smalti_status status = draw_discs_frame(1, ++phase % 2);
    if (status != SMALTI_OK) {
        assert_int_equal(draw_discs_frame(1, phase % 2), SMALTI_OK);
    }
    expect_scene(discs_scene(1, phase % 2), 1);
    smalti_window_destroy(window);
    window = NULL;
    return status;
}

// A native window has one swapchain at a time, so the other tests' window ends here.
TEST(each_call_of_a_window_can_fail) {
    resize(16, 16, 1);
    smalti_window_destroy(window);
    fail_each_call(open_and_draw);
    saboteur_close();
}

int main(void) {
    require_device();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_with_no_size_says_so_and_draws_once_it_has_one),
        cmocka_unit_test(frames_follow_the_size_and_the_scale),
        cmocka_unit_test(a_frame_has_the_true_size_before_the_program_learns_of_it),
        cmocka_unit_test(steady_frames_stay_in_flight_and_create_nothing),
        cmocka_unit_test(a_scene_whose_bound_is_past_the_budget_is_shown),
        cmocka_unit_test(pixels_of_any_layout_and_size_are_shown_over_black),
        cmocka_unit_test(a_timed_frame_reports_its_stages),
        cmocka_unit_test(vsync_can_be_turned_off_and_on),
        cmocka_unit_test(an_outdated_swapchain_is_made_anew),
        cmocka_unit_test(a_lost_device_is_reported_and_then_opened_again),
        cmocka_unit_test(a_lost_surface_is_made_again),
        cmocka_unit_test(filters_whose_images_are_past_the_budget_are_shown),
        cmocka_unit_test(a_frame_that_is_too_long_for_one_submit_is_shown),
        cmocka_unit_test(what_a_window_cannot_do_is_refused),
        cmocka_unit_test(each_call_of_a_window_can_fail),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
