#include "image/decode.h"

#include <errno.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "image/png_chunks.h"

static const struct {
    size_t offset;
    const char *signature;
    ImageDecoder *decode;
} formats[] = {
    {0, PNG_FILE_SIGNATURE, decode_png},
    {0, "\xff\xd8\xff", decode_jpeg},
    {0, "GIF8", decode_gif},
    {8, "WEBP", decode_webp},
};

smalti_status fail_to_read(smalti_error *error) {
    return errno == ENOMEM
               ? FAIL_MEMORY(error)
               : FAIL(error, SMALTI_ERROR_IO, "cannot read the file: %s", strerror(errno));
}

smalti_status check_size_limit(uint32_t width, uint32_t height, SizeLimit limit,
                               smalti_error *error) {
    if (MAX(width, height) > limit.side || (uint64_t)width * height > limit.pixels) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "an image of %u x %u pixels is too large: the limits are %u on a side and %u "
                    "in all",
                    width, height, limit.side, limit.pixels);
    }
    return SMALTI_OK;
}

smalti_status bitmap_allocate(smalti_bitmap *bitmap, uint32_t width, uint32_t height,
                              SizeLimit limit, smalti_error *error) {
    if (width == 0 || height == 0) {
        return FAIL(error, SMALTI_ERROR_INPUT, "the image has no pixels");
    }
    TRY(check_size_limit(width, height, limit, error));
    *bitmap = (smalti_bitmap){width, height, calloc((size_t)width * height, 4)};
    return bitmap->pixels ? SMALTI_OK : FAIL_MEMORY(error);
}

void smalti_bitmap_free(smalti_bitmap *bitmap) {
    if (bitmap) {
        free(bitmap->pixels);
        *bitmap = (smalti_bitmap){0};
    }
}

smalti_status decode_any_image(const uint8_t *bytes, size_t size, smalti_bitmap *bitmap,
                               smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].signature);
        if (size >= formats[i].offset + length &&
            memcmp(bytes + formats[i].offset, formats[i].signature, length) == 0) {
            return formats[i].decode(bytes, size, bitmap, error);
        }
    }
    return FAIL(error, SMALTI_ERROR_INPUT, "the image is not a PNG, JPEG, WebP or GIF file");
}

smalti_image *smalti_image_load(const void *bytes, size_t size, smalti_error *error) {
    if (!bytes) {
        describe_error(error, SMALTI_ERROR_ARGUMENT, "the image has no bytes");
        return NULL;
    }
    smalti_bitmap bitmap = {0};
    smalti_image *image = NULL;
    if (decode_any_image(bytes, size, &bitmap, error) == SMALTI_OK) {
        image = smalti_image_create(bitmap.width, bitmap.height, bitmap.pixels, NULL, error);
    }
    smalti_bitmap_free(&bitmap);
    return image;
}
