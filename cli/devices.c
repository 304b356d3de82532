#include "devices.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli.h"

typedef struct {
    smalti_device_info devices[64];
    uint32_t count;
} DeviceList;

static bool list_devices(DeviceList *list, smalti_error *error) {
    *list = (DeviceList){0};
    uint32_t capacity = COUNT_OF(list->devices);
    bool listed = smalti_device_list(list->devices, capacity, &list->count, error) == SMALTI_OK;
    list->count = list->count < capacity ? list->count : capacity;
    return listed;
}

bool has_hardware_device(void) {
    DeviceList list;
    bool listed = list_devices(&list, NULL);
    for (uint32_t i = 0; listed && i < list.count; i++) {
        if (list.devices[i].kind != SMALTI_DEVICE_SOFTWARE) {
            return true;
        }
    }
    return false;
}

static void print_device(uint32_t number, const smalti_device_info *device) {
    static const char *const kinds[] = {[SMALTI_DEVICE_OTHER] = "other",
                                        [SMALTI_DEVICE_INTEGRATED] = "integrated",
                                        [SMALTI_DEVICE_DISCRETE] = "discrete",
                                        [SMALTI_DEVICE_VIRTUAL] = "virtual",
                                        [SMALTI_DEVICE_SOFTWARE] = "software"};
    printf("%u: %s\n", number, device->name);
    printf("   kind            %s\n", kinds[device->kind]);
    printf("   driver          %s\n", device->driver);
    printf("   Vulkan          %u.%u\n", device->vulkan_major, device->vulkan_minor);
    printf("   memory          %" PRIu64 " MiB\n", device->memory_bytes >> 20);
    printf("   largest buffer  %" PRIu64 " MiB\n", device->max_buffer_bytes >> 20);
    printf("   subgroup size   %u\n", device->subgroup_size);
    printf("   timestamps      %s\n", device->has_timestamps ? "yes" : "no");
    printf("   variants        %s\n", device->variants);
}

static bool test_device(uint32_t number) {
    smalti_renderer_options options = {.backend = SMALTI_BACKEND_GPU, .device = number};
    smalti_error error;
    smalti_renderer *renderer = smalti_renderer_create(&options, &error);
    if (!renderer) {
        printf("   self-test       refused: %s\n", error.message);
        return false;
    }
    printf("   self-test       passed\n");
    smalti_renderer_destroy(renderer);
    return true;
}

ExitStatus run_devices(const Settings *settings) {
    (void)settings;
    DeviceList list;
    smalti_error error;
    if (!list_devices(&list, &error)) {
        return library_error(PROGRAM_NAME, &error);
    }
    bool any_passed = false;
    for (uint32_t i = 0; i < list.count; i++) {
        print_device(i + 1, &list.devices[i]);
        any_passed |= test_device(i + 1);
    }
    if (!any_passed) {
        fprintf(stderr, PROGRAM_NAME ": %s\n", smalti_status_text(SMALTI_ERROR_NO_DEVICE));
    }
    return any_passed ? STATUS_SUCCESS : STATUS_FAILURE;
}
