#include "image/png_chunks.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/error.h"
#include "base/output_file.h"

enum {
    COLOR_TYPE_RGB = 2,
    COLOR_TYPE_RGBA = 6,
    LONGEST_KEYWORD = 79
};

smalti_status png_sink_write(const PngSink *sink, const void *bytes, size_t size,
                             smalti_error *error) {
    return sink->write(sink->context, bytes, size) ? SMALTI_OK : fail_to_write(sink->name, error);
}

size_t seal_chunk(uint8_t *chunk, const char *type, uint8_t *end) {
    uint8_t *checked = put_word(chunk, (uint32_t)(end - chunk - CHUNK_HEAD));
    put_bytes(checked, type, 4);
    end = put_word(end, (uint32_t)crc32(0, checked, (uInt)(end - checked)));
    return (size_t)(end - chunk);
}

smalti_status write_png_start(const PngSink *sink, uint32_t width, uint32_t height, bool has_alpha,
                              smalti_error *error) {
    const uint8_t format[] = {8, has_alpha ? COLOR_TYPE_RGBA : COLOR_TYPE_RGB, 0, 0, 0};
    uint8_t chunk[CHUNK_HEAD + sizeof width + sizeof height + sizeof format + CHUNK_TAIL];
    uint8_t *end =
        put_bytes(put_word(put_word(chunk + CHUNK_HEAD, width), height), format, sizeof format);
    TRY(png_sink_write(sink, PNG_FILE_SIGNATURE, strlen(PNG_FILE_SIGNATURE), error));
    return png_sink_write(sink, chunk, seal_chunk(chunk, "IHDR", end), error);
}

smalti_status write_png_end(const PngSink *sink, smalti_error *error) {
    uint8_t chunk[CHUNK_HEAD + CHUNK_TAIL];
    return png_sink_write(sink, chunk, seal_chunk(chunk, "IEND", chunk + CHUNK_HEAD), error);
}

static bool lies_between(const char *text, uint8_t least, uint8_t most) {
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        if (*byte < least || *byte > most) {
            return false;
        }
    }
    return true;
}

static bool is_keyword(const char *keyword) {
    size_t length = strlen(keyword);
    return length > 0 && length <= LONGEST_KEYWORD && lies_between(keyword, ' ', '~') &&
           keyword[0] != ' ' && keyword[length - 1] != ' ' && !strstr(keyword, "  ");
}

smalti_status check_png_texts(const smalti_png_text *texts, size_t count, smalti_error *error) {
    if (count > SMALTI_MAX_PNG_TEXTS) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "%zu PNG texts are past the limit of %u", count,
                    SMALTI_MAX_PNG_TEXTS);
    }
    for (size_t i = 0; i < count; i++) {
        if (!texts || !texts[i].keyword || !texts[i].text || !is_keyword(texts[i].keyword)) {
            return FAIL(error, SMALTI_ERROR_ARGUMENT,
                        "PNG text %zu is NULL, or its keyword is not 1 to %d printable ASCII "
                        "characters with single spaces between words",
                        i, LONGEST_KEYWORD);
        }
        if (strlen(texts[i].text) > SMALTI_MAX_PNG_TEXT_SIZE) {
            return FAIL(error, SMALTI_ERROR_LIMIT,
                        "the PNG text '%s' is past the limit of %u bytes", texts[i].keyword,
                        SMALTI_MAX_PNG_TEXT_SIZE);
        }
    }
    return SMALTI_OK;
}

// More programs read tEXt, but only iTXt holds UTF-8.
static smalti_status write_text(const PngSink *sink, smalti_png_text text, smalti_error *error) {
    static const uint8_t uncompressed_in_no_language[4] = {0};
    size_t keyword_size = strlen(text.keyword) + 1;
    size_t length = strlen(text.text);
    uint8_t *chunk = malloc(CHUNK_HEAD + keyword_size + sizeof uncompressed_in_no_language +
                            length + CHUNK_TAIL);
    if (!chunk) {
        return FAIL_MEMORY(error);
    }
    bool is_ascii = lies_between(text.text, 1, 127);
    uint8_t *next = put_bytes(chunk + CHUNK_HEAD, text.keyword, keyword_size);
    if (!is_ascii) {
        next = put_bytes(next, uncompressed_in_no_language, sizeof uncompressed_in_no_language);
    }
    size_t size = seal_chunk(chunk, is_ascii ? "tEXt" : "iTXt", put_bytes(next, text.text, length));
    smalti_status status = png_sink_write(sink, chunk, size, error);
    free(chunk);
    return status;
}

smalti_status write_png_texts(const PngSink *sink, const smalti_png_text *texts, size_t count,
                              smalti_error *error) {
    for (size_t i = 0; i < count; i++) {
        TRY(write_text(sink, texts[i], error));
    }
    return SMALTI_OK;
}
