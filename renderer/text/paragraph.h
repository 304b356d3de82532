// A paragraph, and the steps that make one: analysis, shaping, line breaking and placing.
#ifndef SMALTI_TEXT_PARAGRAPH_H
#define SMALTI_TEXT_PARAGRAPH_H

#include <fribidi.h>
#include <smalti/paragraph.h>

#include "text/font_set.h"

typedef struct {
    smalti_text_style style; // Its strings last only while the paragraph is made.
    const smalti_paint *paint;
    smalti_font *font; // The match for its style.
} SpanStyle;

// What a reader takes for one character. Carets, fonts and directions change only between these.
typedef struct {
    size_t offset, first_character, span;
    smalti_font *font;
    hb_script_t script;
    FriBidiCharType type;
    FriBidiLevel level;
    bool in_right_to_left_text; // The direction between the line feeds around it.
    bool is_upright, is_line_feed, is_ellipsis;
    bool is_separator; // Of words.
    bool may_hang;     // Past the end of a line.
    bool may_break_after;
    bool starts_run; // It is shaped apart from what comes before it.

    // The first grapheme of a cluster has its glyphs, and all share its width equally.
    bool starts_cluster;
    size_t first_glyph, glyph_count; // Placed from this grapheme's left edge.
    double advance;                  // With the spacing.
    double spacing;
} Grapheme;

// A grapheme's place in its line.
typedef struct {
    size_t start, end;
    double x, width;
    bool right_to_left, is_line_feed;
} Cell;

typedef struct {
    smalti_line about;
    size_t first, end; // Graphemes. Their cells have the same indices, from left to right.
    double hanging;    // The width of the spaces at which it was wrapped.
    bool was_wrapped;
} Line;

struct smalti_paragraph {
    smalti_paragraph_options options;
    ARRAY(SpanStyle) spans;
    ARRAY(smalti_font *) fonts; // Its references.
    ARRAY(Grapheme) graphemes;  // One more lies past the count, at the end of the text.
    ARRAY(Line) lines;
    ARRAY(Cell) cells;
    ARRAY(smalti_cluster) clusters;
    ARRAY(smalti_glyph) glyphs;
    ARRAY(Piece) pieces;
    smalti_rect box;
};

// Gives an array its first room, and none to spare: text that is placed letter by letter has a
// paragraph for each.
#define ARRAY_START(array, room)                                                                   \
    (((array)->items = reallocarray(NULL, room, sizeof(__typeof__(*(array)->items)))) &&           \
     ((array)->capacity = (room), true))

// What is needed only until a paragraph is made.
typedef struct {
    smalti_paragraph *paragraph;
    smalti_font_set *fonts;
    ARRAY(uint32_t) characters;
    size_t attached_count; // Of marks and invisible characters at their end.
    ARRAY(smalti_glyph) shaped;
    smalti_error *error;
} Composer;

static inline const SpanStyle *span_of_grapheme(const smalti_paragraph *paragraph,
                                                const Grapheme *grapheme) {
    return &paragraph->spans.items[grapheme->span];
}

// Finds and keeps the font for some characters of a span.
smalti_status font_for(Composer *composer, size_t span, const uint32_t *characters, size_t count,
                       smalti_font **font);

// Makes the graphemes, with all that can be known before shaping.
smalti_status analyze_text(Composer *composer, const smalti_span *spans);
smalti_status shape_text(Composer *composer);

// Makes the lines, with their graphemes and widths.
smalti_status break_lines(Composer *composer);
smalti_status place_lines(Composer *composer);
smalti_status list_pieces(Composer *composer);

// Puts outlines in the place of the glyphs of plain runs, which are then drawn with no look-up and
// no lock. That spoils the clusters, so it is only for a paragraph that no caller sees.
void resolve_outlines(smalti_paragraph *paragraph);

#endif
