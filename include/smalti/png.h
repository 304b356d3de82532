/** Writing and reading PNG files.
 *
 *  Rows are compressed on the renderer's threads as they are drawn, so a picture is never whole in
 *  memory. A file's bytes do not depend on the backend or the number of threads. An opaque picture
 *  is written without alpha, unless it compresses to over 128 MiB or is a region of a picture with
 *  no opaque background. */
#ifndef SMALTI_PNG_H
#define SMALTI_PNG_H

#include <smalti/render.h>

SMALTI_BEGIN_DECLARATIONS

typedef enum smalti_compression {
    SMALTI_COMPRESSION_FAST = 0,
    SMALTI_COMPRESSION_SMALL = 1
} smalti_compression;

/** A file holds at most this many texts, each of at most this many bytes. */
#define SMALTI_MAX_PNG_TEXTS 256u
#define SMALTI_MAX_PNG_TEXT_SIZE (1u << 18)

/** A note that a PNG file carries beside its pixels. */
typedef struct smalti_png_text {
    /** To be written, 1 to 79 printable ASCII characters, with single spaces only between words. */
    const char *keyword;
    const char *text; /**< UTF-8. */
} smalti_png_text;

typedef struct smalti_png_options {
    smalti_renderer *renderer; /**< NULL makes one for this call, with the automatic backend. */
    const smalti_render_options *render; /**< With no `load` and no `damage`. */
    smalti_compression compression;
    const smalti_png_text *texts;
    size_t text_count;
    uint64_t reserved[4];
} smalti_png_options;

/** Takes the next bytes of a file, on the thread that asked for it. Returns false, with errno set,
 *  if it could not. */
typedef bool smalti_write_function(void *context, const void *bytes, size_t size);

/** Renders to a file. An earlier file at `path` is replaced only once the new one is whole. */
SMALTI_API smalti_status smalti_scene_write_png(const smalti_scene *scene, const char *path,
                                                const smalti_png_options *options,
                                                smalti_error *error);

SMALTI_API smalti_status smalti_scene_stream_png(const smalti_scene *scene,
                                                 smalti_write_function *write, void *context,
                                                 const smalti_png_options *options,
                                                 smalti_error *error);

/** Packed, straight RGBA pixels. */
typedef struct smalti_bitmap {
    uint32_t width, height;
    uint8_t *pixels;
} smalti_bitmap;

/** Damage to any chunk is an error. On success the caller frees the bitmap. */
SMALTI_API smalti_status smalti_bitmap_read_png(const char *path, const smalti_limits *limits,
                                                smalti_bitmap *bitmap, smalti_error *error);
SMALTI_API void smalti_bitmap_free(smalti_bitmap *bitmap);

/** Replaces a file as smalti_scene_write_png does. Of the options' `render` only `cancel` counts,
 *  and their `renderer` only lends its threads. */
SMALTI_API smalti_status smalti_bitmap_write_png(const smalti_bitmap *bitmap, const char *path,
                                                 const smalti_png_options *options,
                                                 smalti_error *error);

/** Both strings are UTF-8, and valid during the call. */
typedef void smalti_png_text_function(void *context, smalti_png_text text);

/** Gives each text of a PNG file, in order. Those past the limits above are left out. */
SMALTI_API smalti_status smalti_png_read_texts(const char *path, smalti_png_text_function *take,
                                               void *context, smalti_error *error);

SMALTI_END_DECLARATIONS

#endif
