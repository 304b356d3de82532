#include "image/png_encoder.h"

#include <string.h>
#include <zlib.h>

#include "base/array.h"
#include "base/error.h"
#include "image/deflate.h"
#include "image/output_file.h"
#include "image/png_filter.h"

enum {
    BAND_BYTES = 256 * 1024, // Filtered rows are compressed while they are still in the cache.
    ROW_MARGIN = 4,
    ADLER_SIZE = 4,
    COLOR_TYPE_RGB = 2,
    COLOR_TYPE_RGBA = 6
};

static const uint8_t zlib_header[] = {0x78, 0x01};

typedef struct {
    RowFilter *filter;
    const Deflater *deflater;
} Method;

static const Method methods[] = {
#ifdef SMALTI_HAS_ISAL
    [SMALTI_COMPRESSION_FAST] = {filter_row_up, &isal_deflater},
#else
    [SMALTI_COMPRESSION_FAST] = {filter_row_up, &fast_zlib_deflater},
#endif
    [SMALTI_COMPRESSION_SMALL] = {filter_row_best, &small_zlib_deflater},
};

struct PngEncoder {
    PngSink sink;
    const smalti_png_text *texts;
    size_t text_count;
    Method method;
    void *deflate_state;
    uint32_t width, height;
    uint32_t rows_done, rows_per_band;
    uint32_t adler;
    RowPair rows;
    uint8_t *band, *chunk;
    uint8_t storage[];
};

PngEncoder *png_encoder_create(uint32_t width, uint32_t height, const smalti_png_options *options,
                               PngSink sink) {
    uint32_t filtered_row_size = 4 * width + 1;
    uint32_t rows_per_band = MIN(BAND_BYTES / filtered_row_size + 1, height);
    uint32_t band_size = rows_per_band * filtered_row_size;
    size_t row_room = 4 * (size_t)width + ROW_MARGIN;
    size_t chunk_room =
        CHUNK_HEAD + sizeof zlib_header + deflate_capacity(band_size) + ADLER_SIZE + CHUNK_TAIL;
    PngEncoder *encoder = calloc(1, sizeof *encoder + 2 * row_room + band_size + chunk_room);
    if (!encoder) {
        return NULL;
    }
    *encoder = (PngEncoder){
        .sink = sink,
        .texts = options->texts,
        .text_count = options->text_count,
        .method = methods[options->compression],
        .deflate_state = methods[options->compression].deflater->create(),
        .width = width,
        .height = height,
        .rows_per_band = rows_per_band,
        .adler = 1,
        .rows.row = encoder->storage + ROW_MARGIN,
        .rows.above = encoder->storage + row_room + ROW_MARGIN,
        .band = encoder->storage + 2 * row_room,
        .chunk = encoder->storage + 2 * row_room + band_size,
    };
    if (!encoder->deflate_state) {
        free(encoder);
        return NULL;
    }
    return encoder;
}

void png_encoder_destroy(PngEncoder *encoder) {
    if (encoder) {
        encoder->method.deflater->destroy(encoder->deflate_state);
        free(encoder);
    }
}

static uint8_t *chunk_data(const PngEncoder *encoder) {
    return encoder->chunk + CHUNK_HEAD;
}

// Writes what lies from chunk_data to `end` as one chunk.
static smalti_status write_chunk(PngEncoder *encoder, const char *type, uint8_t *end,
                                 smalti_error *error) {
    return png_sink_write(&encoder->sink, encoder->chunk, seal_chunk(encoder->chunk, type, end),
                          error);
}

static smalti_status begin_file(PngEncoder *encoder, bool opaque, smalti_error *error) {
    encoder->rows.pixel_size = opaque ? 3 : 4;
    encoder->rows.size = encoder->rows.pixel_size * encoder->width;
    TRY(png_sink_write(&encoder->sink, PNG_FILE_SIGNATURE, strlen(PNG_FILE_SIGNATURE), error));
    const uint8_t format[] = {8, opaque ? COLOR_TYPE_RGB : COLOR_TYPE_RGBA, 0, 0, 0};
    uint8_t *next = put_word(put_word(chunk_data(encoder), encoder->width), encoder->height);
    TRY(write_chunk(encoder, "IHDR", put_bytes(next, format, sizeof format), error));
    return write_png_texts(&encoder->sink, encoder->texts, encoder->text_count, error);
}

static bool is_opaque(const uint8_t *pixels, size_t width, size_t height) {
    uint8_t common[4] = {255, 255, 255, 255};
    uint32_t common_word;
    memcpy(&common_word, common, sizeof common);
    for (size_t y = 0; y < height && common[3] == 255; y++) {
        for (size_t x = 0; x < width; x++, pixels += 4) {
            uint32_t pixel;
            memcpy(&pixel, pixels, sizeof pixel);
            common_word &= pixel;
        }
        memcpy(common, &common_word, sizeof common);
    }
    return common[3] == 255;
}

static void take_row(RowPair *rows, const uint8_t *pixels) {
    uint8_t *row = rows->above;
    size_t size = rows->size;
    rows->above = rows->row;
    rows->row = row;
    if (rows->pixel_size == 4) {
        memcpy(row, pixels, size);
        return;
    }
    // Each alpha is overwritten by the next pixel, and the last falls in the row's spare room.
    for (size_t i = 0; i < size; i += 3, pixels += 4) {
        memcpy(row + i, pixels, 4);
    }
}

static uint32_t filter_band(PngEncoder *encoder, const uint8_t *pixels, uint32_t row_count) {
    uint8_t *next = encoder->band;
    for (size_t y = 0; y < row_count; y++) {
        take_row(&encoder->rows, pixels + 4 * y * encoder->width);
        encoder->method.filter(&encoder->rows, next);
        next += 1 + encoder->rows.size;
    }
    return (uint32_t)(next - encoder->band);
}

static smalti_status add_band(PngEncoder *encoder, const uint8_t *pixels, uint32_t row_count,
                              smalti_error *error) {
    const Deflater *deflater = encoder->method.deflater;
    uint8_t *next = chunk_data(encoder);
    if (encoder->rows_done == 0) {
        next = put_bytes(next, zlib_header, sizeof zlib_header);
    }
    encoder->rows_done += row_count;
    DeflateBand band = {.input = encoder->band,
                        .input_size = filter_band(encoder, pixels, row_count),
                        .output = next,
                        .last = encoder->rows_done == encoder->height};
    encoder->adler = deflater->adler(encoder->adler, band.input, band.input_size);
    uint32_t size = deflater->compress(encoder->deflate_state, &band);
    if (size == 0) {
        return FAIL(error, SMALTI_ERROR_IO, "cannot compress %s", encoder->sink.name);
    }
    if (!band.last) {
        return write_chunk(encoder, "IDAT", next + size, error);
    }
    TRY(write_chunk(encoder, "IDAT", put_word(next + size, encoder->adler), error));
    return write_chunk(encoder, "IEND", chunk_data(encoder), error);
}

smalti_status png_encoder_add_rows(PngEncoder *encoder, const uint8_t *pixels, uint32_t row_count,
                                   smalti_error *error) {
    if (encoder->rows_done == 0) {
        bool opaque = row_count == encoder->height && is_opaque(pixels, encoder->width, row_count);
        TRY(begin_file(encoder, opaque, error));
    }
    for (uint32_t y = 0; y < row_count; y += encoder->rows_per_band) {
        TRY(add_band(encoder, pixels + 4 * (size_t)y * encoder->width,
                     MIN(encoder->rows_per_band, row_count - y), error));
    }
    return SMALTI_OK;
}
