// A paragraph's life.
#include "text/paragraph.h"

#include <math.h>

#include "base/float_mode.h"

// Sums of lengths up to this stay finite, and within what a scene holds.
#define LARGEST_LENGTH 1e20

enum {
    ALL_DECORATIONS =
        SMALTI_DECORATION_UNDERLINE | SMALTI_DECORATION_OVERLINE | SMALTI_DECORATION_LINE_THROUGH
};

// Gives the paragraph a reference to the font, unless it has one.
static smalti_status keep_font(Composer *composer, smalti_font *font) {
    smalti_paragraph *paragraph = composer->paragraph;
    for (size_t i = paragraph->fonts.count; i > 0; i--) {
        if (paragraph->fonts.items[i - 1] == font) {
            return SMALTI_OK;
        }
    }
    if (!ARRAY_PUSH(&paragraph->fonts, font)) {
        return FAIL_MEMORY(composer->error);
    }
    smalti_font_retain(font);
    return SMALTI_OK;
}

smalti_status font_for(Composer *composer, size_t span, const uint32_t *characters, size_t count,
                       smalti_font **font) {
    const SpanStyle *owner = &composer->paragraph->spans.items[span];
    FontNeed need = {characters, count, owner->style.language};
    TRY(choose_font(composer->fonts, &owner->style.font, owner->font, need, font, composer->error));
    if (*font == owner->font) {
        return SMALTI_OK;
    }
    smalti_status status = keep_font(composer, *font);
    smalti_font_release(*font);
    return status;
}

static bool is_size(double length) {
    return length >= 0 && length <= LARGEST_LENGTH;
}

static smalti_status add_span(Composer *composer, const smalti_span *span) {
    SpanStyle kept = {.style = span->style ? *span->style : (smalti_text_style){.size = 0},
                      .paint = span->paint};
    smalti_text_style *style = &kept.style;
    if (!span->text || (span->end && span->end < span->text) || !RESERVED_IS_ZERO(span) ||
        !RESERVED_IS_ZERO(style) || !is_size(style->size) ||
        !is_size(fabs(style->letter_spacing)) || !is_size(fabs(style->word_spacing)) ||
        style->decorations > ALL_DECORATIONS || style->fit > ALL_FITS ||
        style->orientation > SMALTI_ORIENTATION_UPRIGHT) {
        return FAIL(composer->error, SMALTI_ERROR_ARGUMENT,
                    "a span's text is NULL or ends before it starts, or its style has a value out "
                    "of range");
    }
    style->size = size_or_default(style->size);
    kept.font = smalti_font_set_match(composer->fonts, &style->font, composer->error);
    if (!kept.font) {
        return composer->error->status;
    }
    smalti_status status = keep_font(composer, kept.font);
    smalti_font_release(kept.font);
    TRY(status);
    return ARRAY_PUSH(&composer->paragraph->spans, kept) ? SMALTI_OK : FAIL_MEMORY(composer->error);
}

static smalti_status compose(Composer *composer, const smalti_span *spans, size_t span_count,
                             smalti_paragraph_options options) {
    if (!composer->paragraph) {
        return FAIL_MEMORY(composer->error);
    }
    if (!spans || span_count == 0 || !RESERVED_IS_ZERO(&options) || !is_size(options.width) ||
        !is_size(options.line_height) || options.align > SMALTI_ALIGN_JUSTIFY ||
        options.direction > SMALTI_DIRECTION_RIGHT_TO_LEFT) {
        return FAIL(composer->error, SMALTI_ERROR_ARGUMENT,
                    "a paragraph has no span, or an option out of range");
    }
    smalti_paragraph *paragraph = composer->paragraph;
    paragraph->options = options;
    if (!ARRAY_START(&paragraph->spans, span_count) || !ARRAY_START(&paragraph->graphemes, 2) ||
        !ARRAY_START(&paragraph->lines, 1)) {
        return FAIL_MEMORY(composer->error);
    }
    for (size_t i = 0; i < span_count; i++) {
        TRY(add_span(composer, &spans[i]));
    }
    TRY(analyze_text(composer, spans));
    TRY(shape_text(composer));
    TRY(break_lines(composer));
    TRY(place_lines(composer));
    return list_pieces(composer);
}

smalti_paragraph *smalti_paragraph_create(smalti_font_set *fonts, const smalti_span *spans,
                                          size_t span_count,
                                          const smalti_paragraph_options *options,
                                          smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_error unread;
    Composer composer = {calloc(1, sizeof(smalti_paragraph)), fonts,
                         .error = error ? error : &unread};
    smalti_status status =
        compose(&composer, spans, span_count, options ? *options : (smalti_paragraph_options){0});
    ARRAY_FREE(&composer.characters);
    ARRAY_FREE(&composer.shaped);
    if (status != SMALTI_OK) {
        smalti_paragraph_destroy(composer.paragraph);
        return NULL;
    }
    return composer.paragraph;
}

void smalti_paragraph_destroy(smalti_paragraph *paragraph) {
    if (!paragraph) {
        return;
    }
    for (size_t i = 0; i < paragraph->fonts.count; i++) {
        smalti_font_release(paragraph->fonts.items[i]);
    }
    ARRAY_FREE(&paragraph->spans);
    ARRAY_FREE(&paragraph->fonts);
    ARRAY_FREE(&paragraph->graphemes);
    ARRAY_FREE(&paragraph->lines);
    ARRAY_FREE(&paragraph->cells);
    ARRAY_FREE(&paragraph->clusters);
    ARRAY_FREE(&paragraph->glyphs);
    ARRAY_FREE(&paragraph->pieces);
    free(paragraph);
}

smalti_rect smalti_paragraph_box(const smalti_paragraph *paragraph) {
    return paragraph->box;
}

size_t smalti_paragraph_line_count(const smalti_paragraph *paragraph) {
    return paragraph->lines.count;
}

const smalti_line *smalti_paragraph_line(const smalti_paragraph *paragraph, size_t index) {
    return index < paragraph->lines.count ? &paragraph->lines.items[index].about : NULL;
}

size_t smalti_paragraph_cluster_count(const smalti_paragraph *paragraph) {
    return paragraph->clusters.count;
}

const smalti_cluster *smalti_paragraph_cluster(const smalti_paragraph *paragraph, size_t index) {
    return index < paragraph->clusters.count ? &paragraph->clusters.items[index] : NULL;
}
