// Devices, frames and targets that cannot be used.
#include <string.h>

#include "frames.h"

static void assert_error(const smalti_error *error, smalti_status status, const char *words) {
    if (error->status != status || !strstr(error->message, words)) {
        fail_msg("expected status %d and \"%s\", but got %d: %s", status, words, error->status,
                 error->message);
    }
}

void a_frame_that_may_not_wait_says_what_it_needs(void **state) {
    smalti_scene *scene = discs_scene(200, 0);
    smalti_frame_options options = {.never_wait = true};
    smalti_error error;
    smalti_renderer *renderer = renew(state, 1 << 16, false);
    uint32_t submits = spy.submits;
    assert_null(smalti_frame_prepare(renderer, scene, NULL, &options, &error));
    assert_error(&error, SMALTI_ERROR_MEMORY, "budget");
    assert_int_equal(spy.submits, submits);
    uint64_t needed = smalti_renderer_report(renderer)->needed_bytes;
    assert_in_range(needed, 1 << 16, 1 << 20);
    renew(state, needed, false);
    expect_frame(prepare_frame(renderer, scene, NULL, &options), scene);
    smalti_scene_release(scene);
}

static void lower_version(VkPhysicalDeviceProperties *properties) {
    properties->apiVersion = VK_API_VERSION_1_0;
}

static void lower_buffers(VkPhysicalDeviceProperties *properties) {
    properties->limits.maxPerStageDescriptorStorageBuffers = 4;
}

static void lower_invocations(VkPhysicalDeviceProperties *properties) {
    properties->limits.maxComputeWorkGroupInvocations = 128;
}

static void assert_device_is_refused(smalti_vulkan_device device, smalti_status status,
                                     const char *words) {
    smalti_error error;
    assert_null(smalti_renderer_create_on_device(&device, NULL, &error));
    assert_error(&error, status, words);
}

void a_device_that_lacks_a_feature_is_refused_by_its_name(void **state) {
    (void)state;
    const struct {
        void (*change)(VkPhysicalDeviceProperties *);
        const char *name;
    } lacks[] = {{lower_version, "lacks Vulkan 1.1"},
                 {lower_buffers, "lacks 8 storage buffers"},
                 {lower_invocations, "lacks 256 invocations"}};
    for (size_t i = 0; i < LENGTH(lacks); i++) {
        smalti_error error;
        spy.change_properties = lacks[i].change;
        smalti_vulkan_get_features(spy_get_instance_proc_addr, engine.instance,
                                   engine.physical_device, &(smalti_vulkan_features){0}, &error);
        assert_error(&error, SMALTI_ERROR_NO_DEVICE, lacks[i].name);
        assert_device_is_refused(engine, SMALTI_ERROR_NO_DEVICE, lacks[i].name);
    }
    spy.change_properties = NULL;

    smalti_vulkan_device device = engine;
    device.queue_family = UINT32_MAX;
    assert_device_is_refused(device, SMALTI_ERROR_NO_DEVICE, "lacks compute");
    device = engine;
    device.created_with =
        &(VkDeviceCreateInfo){.pNext = &(VkPhysicalDeviceVulkan12Features){
                                  .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                  .vulkanMemoryModel = VK_TRUE}};
    assert_device_is_refused(device, SMALTI_ERROR_NO_DEVICE, "vulkanMemoryModelDeviceScope");
    device = engine;
    device.unlock_queue = NULL;
    assert_device_is_refused(device, SMALTI_ERROR_ARGUMENT, "function");

    device = engine;
    device.created_with = NULL;
    smalti_renderer *plain = smalti_renderer_create_on_device(&device, NULL, NULL);
    assert_non_null(strstr(smalti_renderer_name(plain), "portable"));
    smalti_renderer_destroy(plain);
}

void a_lost_device_is_a_status(void **state) {
    smalti_scene *scene = discs_scene(200, 0);
    smalti_error error;
    smalti_renderer *renderer = renew(state, 1 << 16, false);
    spy.submit = (Fault){VK_ERROR_DEVICE_LOST, 2};
    assert_null(smalti_frame_prepare(renderer, scene, NULL, NULL, &error));
    assert_error(&error, SMALTI_ERROR_DEVICE_LOST, "lost");
    assert_int_equal(smalti_render_and_discard(renderer, scene, NULL, NULL),
                     SMALTI_ERROR_DEVICE_LOST);
    smalti_scene_release(scene);
}

static void refuse_bad_frames(smalti_renderer *renderer, const smalti_scene *scene) {
    smalti_error error;
    const struct {
        smalti_frame_options options;
        const char *words;
    } cases[] = {{{.format = VK_FORMAT_R16G16B16A16_SFLOAT}, "format"},
                 {{.alpha = (smalti_alpha_mode)2}, "unknown"},
                 {{.reserved = {1}}, "reserved"},
                 {{.texture_count = 1}, "textures"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_null(smalti_frame_prepare(renderer, scene, NULL, &cases[i].options, &error));
        assert_error(&error, SMALTI_ERROR_ARGUMENT, cases[i].words);
    }
    assert_null(smalti_frame_prepare(renderer, NULL, NULL, NULL, &error));
    assert_error(&error, SMALTI_ERROR_ARGUMENT, "scene");
    assert_null(smalti_frame_prepare(cpu_renderer(), scene, NULL, NULL, &error));
    assert_error(&error, SMALTI_ERROR_ARGUMENT, "smalti_renderer_create_on_device");
    assert_null(smalti_image_create_texture(SMALTI_TEXTURE_SLOTS, 1, 1, &error));
    assert_error(&error, SMALTI_ERROR_LIMIT, "slot");
    assert_null(smalti_image_create_texture(0, 4097, 4096, &error));
    assert_error(&error, SMALTI_ERROR_LIMIT, "size");
}

void bad_frames_and_targets_are_refused(void **state) {
    smalti_scene *scene = discs_scene(5, 0);
    refuse_bad_frames(*state, scene);

    smalti_render_options options = {.load = true};
    Picture expected = random_picture(0, DRAWING_WIDTH, DRAWING_HEIGHT);
    Job job = job_begin(expected, RGBA);
    smalti_frame *frame = prepare_frame(*state, scene, &options, NULL);
    smalti_frame_target good = job_target(&job);
    smalti_frame_target bad[] = {good, good, good, good};
    bad[0].image = VK_NULL_HANDLE;
    bad[1].x = 1;
    bad[2].layout_before = VK_IMAGE_LAYOUT_UNDEFINED;
    bad[2].layout_after = VK_IMAGE_LAYOUT_GENERAL;
    bad[3].layout_after = VK_IMAGE_LAYOUT_PREINITIALIZED;
    for (size_t i = 0; i < LENGTH(bad); i++) {
        assert_int_equal(smalti_frame_record(frame, job.commands, &bad[i], NULL),
                         SMALTI_ERROR_ARGUMENT);
    }
    assert_int_equal(smalti_frame_check(frame, NULL), SMALTI_ERROR_ARGUMENT);
    job_record(&job, frame, good);
    assert_int_equal(smalti_frame_record(frame, job.commands, &good, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_frame_check(frame, NULL), SMALTI_ERROR_ARGUMENT);
    job_submit(&job);
    assert_int_equal(smalti_render(cpu_renderer(), scene, &options, expected.pixels, NULL, NULL),
                     SMALTI_OK);
    assert_pictures_close(expected, job_end(&job), 0);
    smalti_scene_release(scene);
}
