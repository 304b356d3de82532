// Stacks and aligns the lines, and puts the graphemes of each in their order on the screen.
#include <math.h>

#include "text/paragraph.h"

static const smalti_transform turn_upright = {0, -1, 1, 0, 0, 0};

// FriBidi's view of the graphemes of one line.
typedef struct {
    FriBidiCharType *types;
    FriBidiLevel *levels;
    FriBidiStrIndex *order;
} Reordering;

// How far a line reaches from its baseline, with its leading.
typedef struct {
    double above, below;
} Reach;

static void include_font(Line *line, Reach *reach, const smalti_font *font, double size,
                         double line_height) {
    const smalti_font_metrics *metrics = &font->metrics;
    double leading =
        line_height > 0 ? line_height - metrics->ascent - metrics->descent : metrics->line_gap;
    line->about.ascent = fmax(line->about.ascent, metrics->ascent * size);
    line->about.descent = fmax(line->about.descent, metrics->descent * size);
    reach->above = fmax(reach->above, (metrics->ascent + leading / 2) * size);
    reach->below = fmax(reach->below, (metrics->descent + leading / 2) * size);
}

// As in CSS, a fallback font makes a line taller only where no line height is given.
static void stack_line(const smalti_paragraph *paragraph, Line *line, double top) {
    double line_height = paragraph->options.line_height;
    Reach reach = {-HUGE_VAL, -HUGE_VAL};
    for (size_t i = line->first; i < MAX(line->end, line->first + 1); i++) {
        const Grapheme *grapheme = &paragraph->graphemes.items[i];
        const SpanStyle *span = span_of_grapheme(paragraph, grapheme);
        include_font(line, &reach, span->font, span->style.size, line_height);
        if (grapheme->font && grapheme->font != span->font && line_height == 0) {
            include_font(line, &reach, grapheme->font, span->style.size, 0);
        }
    }
    line->about.box.y = top;
    line->about.box.height = reach.above + reach.below;
    line->about.baseline = top + reach.above;
}

static void justify_line(smalti_paragraph *paragraph, Line *line, double room) {
    Grapheme *graphemes = paragraph->graphemes.items;
    size_t end = line->end;
    while (end > line->first && graphemes[end - 1].may_hang) {
        end--;
    }
    size_t count = 0;
    for (size_t i = line->first; i < end; i++) {
        count += graphemes[i].is_separator;
    }
    double spare = room - line->about.box.width;
    for (size_t i = line->first; spare > 0 && i < end; i++) {
        if (graphemes[i].is_separator) {
            graphemes[i].advance += spare / (double)count;
            graphemes[i].spacing += spare / (double)count;
            line->about.box.width = room;
        }
    }
}

static void align_line(smalti_paragraph *paragraph, Line *line, double room) {
    static const double shares[][2] = {
        [SMALTI_ALIGN_START] = {0, 1},      [SMALTI_ALIGN_END] = {1, 0},
        [SMALTI_ALIGN_LEFT] = {0, 0},       [SMALTI_ALIGN_RIGHT] = {1, 1},
        [SMALTI_ALIGN_CENTER] = {0.5, 0.5}, [SMALTI_ALIGN_JUSTIFY] = {0, 1}};
    smalti_align align = paragraph->options.align;
    if (align == SMALTI_ALIGN_JUSTIFY && line->was_wrapped) {
        justify_line(paragraph, line, room);
    }
    line->about.box.x = shares[align][line->about.right_to_left] * (room - line->about.box.width);
}

static bool reorder_line(const smalti_paragraph *paragraph, const Line *line,
                         const Reordering *reordering) {
    FriBidiStrIndex count = (FriBidiStrIndex)(line->end - line->first);
    const Grapheme *graphemes = paragraph->graphemes.items + line->first;
    for (FriBidiStrIndex i = 0; i < count; i++) {
        reordering->types[i] = graphemes[i].type;
        reordering->levels[i] = graphemes[i].level;
        reordering->order[i] = i;
    }
    FriBidiParType direction = line->about.right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    return fribidi_reorder_line(0, reordering->types, count, 0, direction, reordering->levels, NULL,
                                reordering->order) != 0;
}

static void add_cluster(const Composer *composer, const Line *line, const Grapheme *first,
                        const Cell *cell) {
    smalti_paragraph *paragraph = composer->paragraph;
    const smalti_text_style *style = &span_of_grapheme(paragraph, first)->style;
    smalti_cluster cluster = {.start = cell->start,
                              .end = cell->end,
                              .span = first->span,
                              .line = (size_t)(line - paragraph->lines.items),
                              .x = cell->x,
                              .width = cell->width,
                              .spacing = first->spacing,
                              .right_to_left = cell->right_to_left};
    for (const Grapheme *next = first + 1; !first->is_ellipsis && !next->starts_cluster; next++) {
        cluster.end = next[1].offset;
        cluster.width += next->advance;
        cluster.x -= cell->right_to_left ? next->advance : 0;
    }
    cluster.glyphs = (smalti_glyph_run){.font = first->font,
                                        .size = style->size,
                                        .glyphs = paragraph->glyphs.items + paragraph->glyphs.count,
                                        .count = first->glyph_count,
                                        .transform = first->is_upright ? &turn_upright : NULL,
                                        .fit = style->fit};
    for (size_t i = 0; i < first->glyph_count; i++) {
        smalti_glyph glyph = composer->shaped.items[first->first_glyph + i];
        paragraph->glyphs.items[paragraph->glyphs.count++] =
            (smalti_glyph){glyph.id, cell->x + glyph.x, line->about.baseline + glyph.y};
    }
    paragraph->clusters.items[paragraph->clusters.count++] = cluster;
}

static void add_cells(const Composer *composer, const Line *line, const Reordering *reordering) {
    smalti_paragraph *paragraph = composer->paragraph;
    double x = line->about.box.x - (line->about.right_to_left ? line->hanging : 0);
    for (size_t i = 0; i < line->end - line->first; i++) {
        size_t index = (size_t)reordering->order[i];
        const Grapheme *grapheme = &paragraph->graphemes.items[line->first + index];
        Cell *cell = &paragraph->cells.items[paragraph->cells.count++];
        *cell = (Cell){.start = grapheme->offset,
                       .end = grapheme->is_ellipsis ? grapheme->offset : grapheme[1].offset,
                       .x = x,
                       .width = grapheme->advance,
                       .right_to_left = reordering->levels[index] % 2,
                       .is_line_feed = grapheme->is_line_feed};
        if (grapheme->starts_cluster) {
            add_cluster(composer, line, grapheme, cell);
        }
        x += cell->width;
    }
}

static bool place_each_line(const Composer *composer, const Reordering *reordering) {
    smalti_paragraph *paragraph = composer->paragraph;
    double room = paragraph->options.width;
    for (size_t i = 0; paragraph->options.width == 0 && i < paragraph->lines.count; i++) {
        room = fmax(room, paragraph->lines.items[i].about.box.width);
    }
    double left = HUGE_VAL;
    double right = -HUGE_VAL;
    double top = 0;
    for (size_t i = 0; i < paragraph->lines.count; i++) {
        Line *line = &paragraph->lines.items[i];
        stack_line(paragraph, line, top);
        align_line(paragraph, line, room);
        if (!reorder_line(paragraph, line, reordering)) {
            return false;
        }
        add_cells(composer, line, reordering);
        left = fmin(left, line->about.box.x);
        right = fmax(right, line->about.box.x + line->about.box.width);
        top += line->about.box.height;
    }
    paragraph->box = (smalti_rect){left, 0, right - left, top};
    return true;
}

smalti_status place_lines(Composer *composer) {
    smalti_paragraph *paragraph = composer->paragraph;
    size_t count = paragraph->graphemes.count + 1;
    Reordering reordering = {calloc(count, sizeof *reordering.types),
                             calloc(count, sizeof *reordering.levels),
                             calloc(count, sizeof *reordering.order)};
    bool placed = reordering.types && reordering.levels && reordering.order &&
                  ARRAY_START(&paragraph->cells, count) &&
                  ARRAY_START(&paragraph->clusters, count) &&
                  ARRAY_START(&paragraph->glyphs, composer->shaped.count + 1) &&
                  place_each_line(composer, &reordering);
    free(reordering.types);
    free(reordering.levels);
    free(reordering.order);
    return placed ? SMALTI_OK : FAIL_MEMORY(composer->error);
}
