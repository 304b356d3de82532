#include "image/decode.h"

#include <errno.h>
#include <inttypes.h>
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
        return FAIL(
            error, SMALTI_ERROR_LIMIT,
            "an image of %u x %u pixels is too large: the limits are %u on a side and %" PRIu64
            " in all",
            width, height, limit.side, limit.pixels);
    }
    return check_limit(limit.limits, limit.adjustable, (uint64_t)width * height, error);
}

smalti_status bitmap_allocate(smalti_bitmap *bitmap, uint32_t width, uint32_t height,
                              SizeLimit limit, smalti_error *error) {
    if (width == 0 || height == 0) {
        return FAIL(error, SMALTI_ERROR_INPUT, "the image has no pixels");
    }
    *bitmap = (smalti_bitmap){width, height, NULL};
    TRY(check_size_limit(width, height, limit, error));
    bitmap->pixels = calloc((size_t)width * height, 4);
    return bitmap->pixels ? SMALTI_OK : FAIL_MEMORY(error);
}

void smalti_bitmap_free(smalti_bitmap *bitmap) {
    if (bitmap) {
        free(bitmap->pixels);
        *bitmap = (smalti_bitmap){0};
    }
}

smalti_status decode_any_image(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                               smalti_bitmap *bitmap, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].signature);
        if (size >= formats[i].offset + length &&
            memcmp(bytes + formats[i].offset, formats[i].signature, length) == 0) {
            // libwebp and giflib report some failed allocations as damage.
            errno = 0;
            smalti_status status = formats[i].decode(bytes, size, limits, bitmap, error);
            return status == SMALTI_ERROR_INPUT && errno == ENOMEM ? FAIL_MEMORY(error) : status;
        }
    }
    return FAIL(error, SMALTI_ERROR_INPUT, "the image is not a PNG, JPEG, WebP or GIF file");
}

// Under this limit a decoder stops as soon as it knows the size.
smalti_status measure_image(const uint8_t *bytes, size_t size, smalti_bitmap *bitmap,
                            smalti_error *error) {
    smalti_bitmap stated = {0};
    smalti_status status =
        decode_any_image(bytes, size, &(smalti_limits){.image_pixels = 1}, &stated, error);
    *bitmap = (smalti_bitmap){stated.width, stated.height, NULL};
    smalti_bitmap_free(&stated);
    return status == SMALTI_ERROR_LIMIT && bitmap->width > 0
               ? check_size_limit(bitmap->width, bitmap->height, image_size_limit(NULL), error)
               : status;
}

smalti_image *smalti_image_load(const void *bytes, size_t size, const smalti_limits *limits,
                                smalti_error *error) {
    if (!bytes) {
        describe_error(error, SMALTI_ERROR_ARGUMENT, "the image has no bytes");
        return NULL;
    }
    smalti_bitmap bitmap = {0};
    smalti_image *image = NULL;
    if (check_limits(limits, error) == SMALTI_OK &&
        check_limit(limits, LIMIT_INPUT_BYTES, size, error) == SMALTI_OK &&
        decode_any_image(bytes, size, limits, &bitmap, error) == SMALTI_OK) {
        image = smalti_image_create(bitmap.width, bitmap.height, bitmap.pixels, NULL, error);
    }
    smalti_bitmap_free(&bitmap);
    return image;
}
