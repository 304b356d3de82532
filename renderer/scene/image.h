// An image's pixels, in the layout that both backends sample.
#ifndef SMALTI_SCENE_IMAGE_H
#define SMALTI_SCENE_IMAGE_H

#include <smalti/image.h>

#include "scene/counted.h"
#include "shared/image_layout.h"

struct smalti_image {
    Counted counted;
    ImageLevel top; // The pixels, followed by their mipmaps.
    uint32_t *words;
    size_t word_count;
    uint64_t version;
    uint64_t *block_versions; // When each IMAGE_BLOCK_WORDS of the words last changed.
    uint32_t texture_slot;    // Of one that has no words.
};

// Whether it stands for a caller's Vulkan texture, and has no pixels on the host.
static inline bool image_is_texture(const smalti_image *image) {
    return !image->words;
}

smalti_image *texture_image_create(uint32_t slot, uint32_t width, uint32_t height,
                                   uint32_t most_pixels, smalti_error *error);

#define IMAGE_BLOCK_WORDS 1024u

// Checks a layout for rows of `width` pixels, and fills in its defaults.
smalti_status resolve_pixel_layout(const smalti_pixel_layout *layout, uint32_t width,
                                   smalti_pixel_layout *resolved, smalti_error *error);

// Converts pixels to premultiplied RGBA.
void import_row(uint32_t *words, const uint8_t *bytes, size_t width,
                const smalti_pixel_layout *layout);

// Whether a region that is not empty lies inside a picture of this size.
bool region_fits(smalti_region region, uint32_t width, uint32_t height);

static inline bool region_is_zero(smalti_region region) {
    return (region.x | region.y | region.width | region.height) == 0;
}

#endif
