#include "image/png_chunks.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/error.h"
#include "image/output_file.h"

enum {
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
