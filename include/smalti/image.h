/** Images that paints draw from. */
#ifndef SMALTI_IMAGE_H
#define SMALTI_IMAGE_H

#include <smalti/geometry.h>
#include <smalti/limits.h>

SMALTI_BEGIN_DECLARATIONS

/** An image has at most this many pixels on a side, and this many in all. */
#define SMALTI_MAX_IMAGE_SIDE 32768u
#define SMALTI_MAX_IMAGE_PIXELS (1u << 27)

/** The order of a pixel's four bytes in memory. */
typedef enum smalti_pixel_order {
    SMALTI_ORDER_RGBA = 0,
    SMALTI_ORDER_BGRA = 1
} smalti_pixel_order;

typedef enum smalti_alpha_mode {
    SMALTI_ALPHA_STRAIGHT = 0,
    SMALTI_ALPHA_PREMULTIPLIED = 1
} smalti_alpha_mode;

/** How rows of 8-bit sRGB pixels lie in memory. The default is packed, straight RGBA. */
typedef struct smalti_pixel_layout {
    size_t stride; /**< Bytes from one row to the next; 0 for four times the width. */
    smalti_pixel_order order;
    smalti_alpha_mode alpha;
    uint64_t reserved[4];
} smalti_pixel_layout;

/** A counted reference: scenes keep the images that they draw. A GPU renderer uploads one once.
 *  Any number of threads may draw one, while none updates it. */
typedef struct smalti_image smalti_image;

/** Copies the pixels. */
SMALTI_API smalti_image *smalti_image_create(uint32_t width, uint32_t height, const void *pixels,
                                             const smalti_pixel_layout *layout,
                                             smalti_error *error);

/** Decodes a PNG, JPEG, WebP or GIF file, told apart by content. An animation gives its first
 *  frame, and a JPEG is turned as its EXIF orientation says. */
SMALTI_API smalti_image *smalti_image_load(const void *bytes, size_t size,
                                           const smalti_limits *limits, smalti_error *error);

/** Replaces the pixels of `region`; `pixels` starts at its corner. Later renders of every scene
 *  that draws the image show the change. No such render may be running. */
SMALTI_API smalti_status smalti_image_update(smalti_image *image, smalti_region region,
                                             const void *pixels, const smalti_pixel_layout *layout,
                                             smalti_error *error);

SMALTI_API uint32_t smalti_image_width(const smalti_image *image);
SMALTI_API uint32_t smalti_image_height(const smalti_image *image);
SMALTI_API smalti_image *smalti_image_retain(smalti_image *image);
SMALTI_API void smalti_image_release(smalti_image *image);

SMALTI_END_DECLARATIONS

#endif
