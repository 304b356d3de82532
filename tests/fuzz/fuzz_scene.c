// Scene files. The checksum is put right, or no changed input would reach the records.
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint32_t checksum = 0;
    if (size < sizeof checksum) {
        return 0;
    }
    size_t content_size = size - sizeof checksum;
    checksum = (uint32_t)crc32_z(0, bytes, content_size);
    uint8_t *file = malloc(size);
    if (file) {
        memcpy(file, bytes, content_size);
        memcpy(file + content_size, &checksum, sizeof checksum);
        smalti_error error;
        check_scene(smalti_scene_load(file, size, &fuzz_limits, &error), &error);
    }
    free(file);
    return 0;
}
