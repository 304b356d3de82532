// Lists what a paragraph draws, in order: lines under and over, runs of glyphs, lines through.
#include <math.h>

#include "base/float_mode.h"
#include "scene/outline.h"
#include "text/paragraph.h"

smalti_rect smalti_decoration_rect(const smalti_font *font, double size,
                                   smalti_decoration decoration) {
    USE_DEFAULT_FLOAT_MODE();
    const smalti_font_metrics *metrics = &font->metrics;
    double thickness = metrics->underline_thickness;
    double middle =
        decoration == SMALTI_DECORATION_UNDERLINE ? metrics->underline_offset : -metrics->ascent;
    if (decoration == SMALTI_DECORATION_LINE_THROUGH) {
        thickness = metrics->strikeout_thickness;
        middle = -metrics->strikeout_offset;
    }
    return (smalti_rect){0, (middle - thickness / 2) * size, 0, thickness * size};
}

// Neighbouring clusters of a span share one rectangle, which leaves no seam between them.
static bool add_decorations(smalti_paragraph *paragraph, smalti_decoration decoration) {
    const smalti_cluster *end = paragraph->clusters.items + paragraph->clusters.count;
    for (const smalti_cluster *first = paragraph->clusters.items, *last = first; first < end;
         first = ++last) {
        const SpanStyle *span = &paragraph->spans.items[first->span];
        if (!(span->style.decorations & decoration)) {
            continue;
        }
        while (last + 1 < end && last[1].span == first->span && last[1].line == first->line) {
            last++;
        }
        const smalti_line *line = &paragraph->lines.items[first->line].about;
        smalti_rect rect = smalti_decoration_rect(span->font, span->style.size, decoration);
        Piece piece = {span->paint,
                       .line = {fmax(first->x, line->box.x),
                                fmin(last->x + last->width, line->box.x + line->box.width),
                                rect.y + line->baseline, rect.height}};
        if (!ARRAY_PUSH(&paragraph->pieces, piece)) {
            return false;
        }
    }
    return true;
}

static bool continues_run(const smalti_cluster *first, const smalti_cluster *next) {
    return next->span == first->span && next->glyphs.font == first->glyphs.font &&
           next->glyphs.transform == first->glyphs.transform;
}

static bool add_runs(smalti_paragraph *paragraph) {
    const smalti_cluster *end = paragraph->clusters.items + paragraph->clusters.count;
    for (const smalti_cluster *first = paragraph->clusters.items, *next = first + 1; first < end;
         first = next++) {
        smalti_glyph_run run = first->glyphs;
        for (; next < end && continues_run(first, next); next++) {
            run.count += next->glyphs.count;
        }
        Piece piece = {
            paragraph->spans.items[first->span].paint, run.font,
            .run = {run.size, run.transform, (uint32_t)run.count, (uint16_t)run.fit, false}};
        if (!ARRAY_PUSH(&paragraph->pieces, piece)) {
            return false;
        }
    }
    return true;
}

smalti_status list_pieces(Composer *composer) {
    smalti_paragraph *paragraph = composer->paragraph;
    bool is_listed = ARRAY_START(&paragraph->pieces, 1) &&
                     add_decorations(paragraph, SMALTI_DECORATION_UNDERLINE) &&
                     add_decorations(paragraph, SMALTI_DECORATION_OVERLINE) &&
                     add_runs(paragraph) &&
                     add_decorations(paragraph, SMALTI_DECORATION_LINE_THROUGH);
    return is_listed ? SMALTI_OK : FAIL_MEMORY(composer->error);
}

// The unfitted strike, if it has the outlines of all these glyphs. Drawing tells of a failure.
static const Strike *load_outlines(smalti_font *font, const smalti_glyph *glyphs, size_t count) {
    Strike *strike = NULL;
    smalti_outline *outline = NULL;
    smalti_status status = font_strike(font, (Fitting){0}, &strike, NULL);
    for (size_t i = 0; status == SMALTI_OK && i < count; i++) {
        status = strike_outline(font, strike, glyphs[i].id, &outline, NULL);
    }
    return status == SMALTI_OK ? strike : NULL;
}

// Moves the run's glyphs down to `kept`, as outlines if it can. Empty ones are then left out.
static void resolve_run(Piece *piece, const smalti_glyph *glyphs, smalti_glyph *kept) {
    smalti_font *font = piece->font;
    size_t count = piece->run.glyph_count;
    bool is_plain = !font->has_color && !piece->run.transform && piece->run.fit == 0;
    pthread_mutex_lock(&font->lock);
    const Strike *strike = is_plain ? load_outlines(font, glyphs, count) : NULL;
    memmove(kept, glyphs, count * sizeof *kept);
    piece->run.has_outlines = strike != NULL;
    piece->run.glyph_count = strike ? 0 : piece->run.glyph_count;
    for (size_t i = 0; strike && i < count; i++) {
        smalti_placed_outline placed = {strike->outlines[kept[i].id], kept[i].x, kept[i].y};
        if (!placed.outline->is_empty) {
            memcpy(&kept[piece->run.glyph_count++], &placed, sizeof placed);
        }
    }
    pthread_mutex_unlock(&font->lock);
}

void resolve_outlines(smalti_paragraph *paragraph) {
    const smalti_glyph *next = paragraph->glyphs.items;
    paragraph->glyphs.count = 0;
    for (size_t i = 0; i < paragraph->pieces.count; i++) {
        Piece *piece = &paragraph->pieces.items[i];
        if (piece->font) {
            size_t count = piece->run.glyph_count;
            resolve_run(piece, next, paragraph->glyphs.items + paragraph->glyphs.count);
            next += count;
            paragraph->glyphs.count += piece->run.glyph_count;
        }
    }
}
