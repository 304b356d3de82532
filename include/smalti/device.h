/** The machine's Vulkan devices. */
#ifndef SMALTI_DEVICE_H
#define SMALTI_DEVICE_H

#include <smalti/core.h>

SMALTI_BEGIN_DECLARATIONS

typedef enum smalti_device_kind {
    SMALTI_DEVICE_OTHER = 0,
    SMALTI_DEVICE_INTEGRATED = 1,
    SMALTI_DEVICE_DISCRETE = 2,
    SMALTI_DEVICE_VIRTUAL = 3,
    SMALTI_DEVICE_SOFTWARE = 4 /**< It runs on the CPU. The automatic backend never takes one. */
} smalti_device_kind;

typedef struct smalti_device_info {
    char name[256];
    char driver[256];
    smalti_device_kind kind;
    uint32_t vulkan_major, vulkan_minor;
    uint32_t subgroup_size;
    uint64_t memory_bytes;     /**< Of its largest heap. */
    uint64_t max_buffer_bytes; /**< The scenes and images of one render must fit in this. */
    bool has_timestamps;       /**< Without them, the times in a render's report are 0. */
    char variants[128];        /**< The shader variants that it would run, in words. */
    uint64_t reserved[8];
} smalti_device_info;

/** Describes up to `capacity` devices and sets `count` to how many there are. `devices[0]` is
 *  device 1. Creating a GPU renderer on one runs its self-test, and gives the reason if it is
 *  refused. With no Vulkan loader or driver this fails with SMALTI_ERROR_NO_DEVICE. */
SMALTI_API smalti_status smalti_device_list(smalti_device_info *devices, uint32_t capacity,
                                            uint32_t *count, smalti_error *error);

SMALTI_END_DECLARATIONS

#endif
