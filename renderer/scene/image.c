#include "scene/image.h"

#include "base/array.h"
#include "base/error.h"

enum {
    PIXEL_BYTES = 4
};

bool region_fits(smalti_region region, uint32_t width, uint32_t height) {
    return region.width > 0 && region.height > 0 && (uint64_t)region.x + region.width <= width &&
           (uint64_t)region.y + region.height <= height;
}

smalti_status resolve_pixel_layout(const smalti_pixel_layout *layout, uint32_t width,
                                   smalti_pixel_layout *resolved, smalti_error *error) {
    *resolved = layout ? *layout : (smalti_pixel_layout){0};
    size_t row_bytes = (size_t)width * PIXEL_BYTES;
    resolved->stride = resolved->stride ? resolved->stride : row_bytes;
    if (resolved->stride < row_bytes) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a stride of %zu bytes is too short for %u pixels", resolved->stride, width);
    }
    if (resolved->order > SMALTI_ORDER_BGRA || resolved->alpha > SMALTI_ALPHA_PREMULTIPLIED ||
        !RESERVED_IS_ZERO(resolved)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the pixel layout has an unknown value or a reserved word that is not zero");
    }
    return SMALTI_OK;
}

static smalti_image *allocate_image(ImageLevel top, size_t word_count) {
    smalti_image *image = calloc(1, sizeof *image);
    if (!image) {
        return NULL;
    }
    counted_init(&image->counted);
    image->word_count = word_count;
    image->words = malloc(word_count * sizeof *image->words);
    image->block_versions = calloc(word_count / IMAGE_BLOCK_WORDS + 1, sizeof(uint64_t));
    if (!image->words || !image->block_versions) {
        smalti_image_release(image);
        return NULL;
    }
    image->top = top;
    image->top.pixels = image->words;
    return image;
}

static size_t words_with_mipmaps(size_t width, size_t height) {
    size_t count = width * height;
    while (width * height > 1) {
        width = (width + 1) / 2;
        height = (height + 1) / 2;
        count += width * height;
    }
    return count;
}

static smalti_status check_size(uint32_t width, uint32_t height, uint32_t most_pixels,
                                smalti_error *error) {
    if (width == 0 || height == 0) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "an image's size cannot be zero");
    }
    if (MAX(width, height) > SMALTI_MAX_IMAGE_SIDE || width * height > most_pixels) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "the image size %u x %u is past the limit of %u a side and %u pixels", width,
                    height, SMALTI_MAX_IMAGE_SIDE, most_pixels);
    }
    return SMALTI_OK;
}

smalti_image *texture_image_create(uint32_t slot, uint32_t width, uint32_t height,
                                   uint32_t most_pixels, smalti_error *error) {
    if (check_size(width, height, most_pixels, error) != SMALTI_OK) {
        return NULL;
    }
    smalti_image *image = calloc(1, sizeof *image);
    if (!image) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    counted_init(&image->counted);
    image->top = (ImageLevel){NULL, (int)width, (int)height, 1};
    image->word_count = words_with_mipmaps(width, height);
    image->texture_slot = slot;
    return image;
}

smalti_image *smalti_image_create(uint32_t width, uint32_t height, const void *pixels,
                                  const smalti_pixel_layout *layout, smalti_error *error) {
    if (check_size(width, height, SMALTI_MAX_IMAGE_PIXELS, error) != SMALTI_OK) {
        return NULL;
    }
    ImageLevel top = {NULL, (int)width, (int)height, 1};
    smalti_image *image = allocate_image(top, words_with_mipmaps(width, height));
    if (!image) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    smalti_region whole = {0, 0, width, height};
    if (smalti_image_update(image, whole, pixels, layout, error) != SMALTI_OK) {
        smalti_image_release(image);
        return NULL;
    }
    return image;
}

static uint32_t import_pixel(const uint8_t *bytes, const smalti_pixel_layout *layout) {
    uint32_t alpha = bytes[3];
    uint32_t word = alpha << 24;
    for (uint32_t channel = 0; channel < 3; channel++) {
        uint32_t level = bytes[layout->order == SMALTI_ORDER_BGRA ? 2 - channel : channel];
        level = premultiplied_byte(level, alpha, layout->alpha == SMALTI_ALPHA_STRAIGHT);
        word |= level << (8 * channel);
    }
    return word;
}

void import_row(uint32_t *words, const uint8_t *bytes, size_t width,
                const smalti_pixel_layout *layout) {
    for (size_t x = 0; x < width; x++) {
        words[x] = import_pixel(bytes + x * PIXEL_BYTES, layout);
    }
}

// Gives a row of a region of one level to write to, and notes that it changes.
static uint32_t *change_row(smalti_image *image, ImageLevel level, smalti_region region,
                            uint32_t row) {
    size_t first =
        (size_t)(level.pixels - image->words) + (size_t)row * (size_t)level.width + region.x;
    size_t last = first + region.width - 1;
    for (size_t block = first / IMAGE_BLOCK_WORDS; block <= last / IMAGE_BLOCK_WORDS; block++) {
        image->block_versions[block] = image->version;
    }
    return image->words + first;
}

static uint32_t shrink_pixel(ImageLevel above, const Footprint *across, const Footprint *down) {
    uint64_t sums[PIXEL_BYTES] = {0};
    for (uint32_t j = 0; j < down->count; j++) {
        Words row = above.pixels + (size_t)(down->first + j) * (size_t)above.width + across->first;
        for (uint32_t i = 0; i < across->count; i++) {
            uint64_t weight = (uint64_t)down->weights[j] * across->weights[i];
            for (uint32_t channel = 0; channel < PIXEL_BYTES; channel++) {
                sums[channel] += weight * (row[i] >> (8 * channel) & 255);
            }
        }
    }
    uint64_t total = MAX(level_words(above), 1);
    uint32_t word = 0;
    for (uint32_t channel = 0; channel < PIXEL_BYTES; channel++) {
        word |= (uint32_t)((sums[channel] + total / 2) / total) << (8 * channel);
    }
    return word;
}

// The pixels of a level that a region of the level above touches.
static smalti_region shrink_region(smalti_region region, ImageLevel above, ImageLevel level) {
    uint32_t right = MIN((region.x + region.width) / 2 + 1, (uint32_t)level.width);
    uint32_t bottom = MIN((region.y + region.height) / 2 + 1, (uint32_t)level.height);
    uint32_t x = region.x * (uint32_t)level.width / (uint32_t)MAX(above.width, 1);
    uint32_t y = region.y * (uint32_t)level.height / (uint32_t)MAX(above.height, 1);
    return (smalti_region){x, y, right - x, bottom - y};
}

static void update_mipmaps(smalti_image *image, smalti_region region) {
    for (ImageLevel above = image->top; !is_last_level(above); above = next_level(above)) {
        ImageLevel level = next_level(above);
        region = shrink_region(region, above, level);
        for (uint32_t y = region.y; y < region.y + region.height; y++) {
            uint32_t *row = change_row(image, level, region, y);
            Footprint down = footprint_of(y, (uint32_t)level.height, (uint32_t)above.height);
            for (uint32_t i = 0; i < region.width; i++) {
                Footprint across =
                    footprint_of(region.x + i, (uint32_t)level.width, (uint32_t)above.width);
                row[i] = shrink_pixel(above, &across, &down);
            }
        }
    }
}

smalti_status smalti_image_update(smalti_image *image, smalti_region region, const void *pixels,
                                  const smalti_pixel_layout *layout, smalti_error *error) {
    if (!image || !pixels) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the image or its pixels are NULL");
    }
    if (image_is_texture(image)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "an image that stands for a texture has no pixels");
    }
    if (!region_fits(region, smalti_image_width(image), smalti_image_height(image))) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the region is empty or not inside the image");
    }
    smalti_pixel_layout source;
    TRY(resolve_pixel_layout(layout, region.width, &source, error));
    image->version++;
    for (uint32_t y = 0; y < region.height; y++) {
        import_row(change_row(image, image->top, region, region.y + y),
                   (const uint8_t *)pixels + y * source.stride, region.width, &source);
    }
    update_mipmaps(image, region);
    return SMALTI_OK;
}

uint32_t smalti_image_width(const smalti_image *image) {
    return (uint32_t)image->top.width;
}

uint32_t smalti_image_height(const smalti_image *image) {
    return (uint32_t)image->top.height;
}

smalti_image *smalti_image_retain(smalti_image *image) {
    if (image) {
        counted_retain(&image->counted);
    }
    return image;
}

void smalti_image_release(smalti_image *image) {
    if (image && counted_release(&image->counted)) {
        free(image->words);
        free(image->block_versions);
        counted_forget(&image->counted);
    }
}
