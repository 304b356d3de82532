#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "image/decode.h"

typedef struct {
    FILE *stream;
    smalti_error *error;
    smalti_status status;
    bool out_of_memory;
} PngReader;

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    PngReader *reader = png_get_mem_ptr(png);
    void *memory = malloc(size);
    reader->out_of_memory |= !memory;
    return memory;
}

static void stop_at_error(png_structp png, png_const_charp message) {
    PngReader *reader = png_get_error_ptr(png);
    if (reader->out_of_memory) {
        reader->status = FAIL_MEMORY(reader->error);
    } else if (ferror(reader->stream)) {
        reader->status = fail_to_read(reader->error);
    } else {
        reader->status = FAIL(reader->error, SMALTI_ERROR_INPUT, "damaged PNG: %s",
                              feof(reader->stream) ? "the file ends too soon" : message);
    }
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

// A stated gamma is applied, as browsers do. Colour profiles are not.
static int ask_for_rgba(png_structp png, png_infop info) {
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    int pass_count = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    return pass_count;
}

// Reads a file that is open at its start. A failure of libpng's jumps out of it.
typedef smalti_status Reading(png_structp png, png_infop info, void *context, smalti_error *error);

static void read_until_error(PngReader *reader, png_structp png, png_infop info, Reading *read,
                             void *context) {
    if (setjmp(png_jmpbuf(png)) == 0) {
        png_init_io(png, reader->stream);
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Skips every ancillary chunk but tRNS and those that the reading asks for.
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
        reader->status = read(png, info, context, reader->error);
    }
}

static smalti_status read_stream(FILE *stream, Reading *read, void *context, smalti_error *error) {
    PngReader reader = {.stream = stream, .error = error};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &reader, stop_at_error,
                                               ignore_warning, &reader, allocate, NULL);
    png_infop info = png_create_info_struct(png);
    if (info) {
        read_until_error(&reader, png, info, read, context);
    } else {
        reader.status = FAIL_MEMORY(error);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return reader.status;
}

static smalti_status read_file(const char *path, Reading *read, void *context,
                               smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        return fail_to_read(error);
    }
    smalti_status status = read_stream(stream, read, context, error);
    (void)fclose(stream);
    return status;
}

typedef struct {
    smalti_bitmap *bitmap;
    SizeLimit limit;
} PixelRequest;

static smalti_status read_pixels(png_structp png, png_infop info, void *context,
                                 smalti_error *error) {
    const PixelRequest *request = context;
    smalti_bitmap *bitmap = request->bitmap;
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA\0sRGB",
                                2);
    png_read_info(png, info);
    TRY(bitmap_allocate(bitmap, png_get_image_width(png, info), png_get_image_height(png, info),
                        request->limit, error));
    for (int passes_left = ask_for_rgba(png, info); passes_left > 0; passes_left--) {
        for (uint32_t y = 0; y < bitmap->height; y++) {
            png_read_row(png, bitmap_pixel(bitmap, 0, y), NULL);
        }
    }
    png_read_end(png, NULL);
    return SMALTI_OK;
}

// Browsers draw an image whose lesser chunks are damaged, but a file to compare must be whole.
static smalti_status read_checked_pixels(png_structp png, png_infop info, void *context,
                                         smalti_error *error) {
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    return read_pixels(png, info, context, error);
}

smalti_status decode_png(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                         smalti_bitmap *bitmap, smalti_error *error) {
    FILE *stream = fmemopen((void *)bytes, size, "rb");
    if (!stream) {
        return FAIL_MEMORY(error);
    }
    smalti_status status =
        read_stream(stream, read_pixels, &(PixelRequest){bitmap, image_size_limit(limits)}, error);
    (void)fclose(stream);
    return status;
}

smalti_status smalti_bitmap_read_png(const char *path, const smalti_limits *limits,
                                     smalti_bitmap *bitmap, smalti_error *error) {
    if (!path || !bitmap) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the path or the bitmap is NULL");
    }
    *bitmap = (smalti_bitmap){0};
    TRY(check_limits(limits, error));
    smalti_status status = read_file(path, read_checked_pixels,
                                     &(PixelRequest){bitmap, picture_size_limit(limits)}, error);
    if (status != SMALTI_OK) {
        smalti_bitmap_free(bitmap);
    }
    return status;
}

typedef struct {
    smalti_png_text_function *take;
    void *context;
} TextRequest;

// Returns the end of the copy, past its zero.
static char *copy_as_utf8(char *next, const char *text, bool is_latin_1) {
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        bool widens = is_latin_1 && *byte >= 0x80;
        if (widens) {
            *next++ = (char)(0xc0 | *byte >> 6);
        }
        *next++ = (char)(widens ? *byte & 0xbf : *byte);
    }
    *next = '\0';
    return next + 1;
}

static smalti_status give_text(const png_text *chunk, const TextRequest *request,
                               smalti_error *error) {
    char *keyword = malloc(2 * (strlen(chunk->key) + strlen(chunk->text) + 1));
    if (!keyword) {
        return FAIL_MEMORY(error);
    }
    char *text = copy_as_utf8(keyword, chunk->key, true);
    copy_as_utf8(text, chunk->text, chunk->compression < PNG_ITXT_COMPRESSION_NONE);
    request->take(request->context, (smalti_png_text){keyword, text});
    free(keyword);
    return SMALTI_OK;
}

static smalti_status read_texts(png_structp png, png_infop info, void *context,
                                smalti_error *error) {
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                (png_const_bytep) "tEXt\0zTXt\0iTXt", 3);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_chunk_cache_max(png, SMALTI_MAX_PNG_TEXTS + 2); // libpng stops two short.
    png_set_chunk_malloc_max(png, 2 * SMALTI_MAX_PNG_TEXT_SIZE);
    png_read_info(png, info);
    png_start_read_image(png);
    png_read_end(png, info);
    // To libpng a text that it had no memory for is only a warning.
    const PngReader *reader = png_get_mem_ptr(png);
    if (reader->out_of_memory) {
        return FAIL_MEMORY(error);
    }
    png_textp chunks = NULL;
    int count = png_get_text(png, info, &chunks, NULL);
    for (int i = 0; i < count; i++) {
        if (strlen(chunks[i].text) <= SMALTI_MAX_PNG_TEXT_SIZE) {
            TRY(give_text(&chunks[i], context, error));
        }
    }
    return SMALTI_OK;
}

smalti_status smalti_png_read_texts(const char *path, smalti_png_text_function *take, void *context,
                                    smalti_error *error) {
    if (!path || !take) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the path or the function is NULL");
    }
    return read_file(path, read_texts, &(TextRequest){take, context}, error);
}
