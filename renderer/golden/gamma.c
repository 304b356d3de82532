#include "golden/gamma.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIGNATURE_SIZE = 8,
    SRGB_GAMMA = 45455,
    GAMMA_LEEWAY = SRGB_GAMMA / 20 // libpng applies none that is nearer.
};

// An sRGB chunk overrules a gAMA chunk, and neither counts after the pixels.
static long find_gamma(FILE *file) {
    long gamma = SRGB_GAMMA;
    struct {
        png_byte length[4], type[4], start[4];
    } chunk;
    for (long skip = SIGNATURE_SIZE;
         fseek(file, skip, SEEK_CUR) == 0 && fread(&chunk, sizeof chunk, 1, file) == 1 &&
         memcmp(chunk.type, "IDAT", 4) != 0;
         skip = png_get_uint_32(chunk.length)) {
        if (memcmp(chunk.type, "sRGB", 4) == 0) {
            return SRGB_GAMMA;
        }
        if (memcmp(chunk.type, "gAMA", 4) == 0) {
            gamma = png_get_uint_32(chunk.start);
        }
    }
    return gamma;
}

bool states_another_gamma(const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return false;
    }
    long gamma = find_gamma(file);
    (void)fclose(file);
    return labs(gamma - SRGB_GAMMA) > GAMMA_LEEWAY;
}
