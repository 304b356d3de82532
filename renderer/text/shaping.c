// Shapes each run of graphemes that have one font, size, script and direction.
#include <string.h>

#include "text/characters.h"
#include "text/paragraph.h"

enum {
    MOST_FEATURES = 64,
    SPACES_IN_A_TAB = 4
};

typedef struct {
    Composer *composer;
    hb_buffer_t *buffer;
    Grapheme *first, *end;
    const SpanStyle *span;
} Run;

static bool same_text(const char *a, const char *b) {
    return a == b || strcmp(a ? a : "", b ? b : "") == 0;
}

static bool shape_together(const smalti_paragraph *paragraph, const Grapheme *a,
                           const Grapheme *b) {
    const smalti_text_style *one = &span_of_grapheme(paragraph, a)->style;
    const smalti_text_style *other = &span_of_grapheme(paragraph, b)->style;
    return !b->starts_run && a->font == b->font && a->script == b->script && a->level == b->level &&
           a->is_upright == b->is_upright && !a->is_line_feed && !b->is_line_feed &&
           one->size == other->size && (one->letter_spacing == 0) == (other->letter_spacing == 0) &&
           same_text(one->features, other->features) && same_text(one->language, other->language);
}

static smalti_status read_features(const Run *run, hb_feature_t *features, unsigned *count) {
    bool is_spaced = run->span->style.letter_spacing != 0 && !is_cursive_script(run->first->script);
    const char *lists[] = {is_spaced ? "-liga,-clig" : NULL, run->span->style.features};
    const char *item = NULL;
    int length = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        while (take_setting(&lists[i], &item, &length)) {
            if (*count == MOST_FEATURES ||
                !hb_feature_from_string(item, length, &features[(*count)++])) {
                return FAIL(run->composer->error, SMALTI_ERROR_ARGUMENT,
                            "\"%.*s\" is not an OpenType feature, or is one too many", length,
                            item);
            }
        }
    }
    return SMALTI_OK;
}

// Each character's cluster is the index of its grapheme in the run.
static void fill_buffer(const Run *run) {
    const Composer *composer = run->composer;
    size_t start = run->first->first_character;
    hb_buffer_clear_contents(run->buffer);
    hb_buffer_add_utf32(run->buffer, composer->characters.items, (int)composer->characters.count,
                        (unsigned)start, (int)(run->end->first_character - start));
    unsigned count = 0;
    hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(run->buffer, &count);
    for (unsigned i = 0, grapheme = 0; i < count; i++) {
        grapheme += start + i == run->first[grapheme + 1].first_character;
        infos[i].cluster = grapheme;
        uint32_t character = infos[i].codepoint;
        if (character < ' ' || (character >= 0x7f && character < 0xa0) || is_line_feed(character)) {
            infos[i].codepoint = character == '\t' ? ' ' : ZERO_WIDTH_SPACE;
        }
    }
    hb_direction_t direction = run->first->level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR;
    const char *language = run->span->style.language;
    hb_buffer_set_direction(run->buffer, run->first->is_upright ? HB_DIRECTION_TTB : direction);
    hb_buffer_set_script(run->buffer, run->first->script);
    hb_buffer_set_language(run->buffer, hb_language_from_string(language ? language : "und", -1));
}

static smalti_status collect_glyphs(const Run *run) {
    Composer *composer = run->composer;
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(run->buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(run->buffer, NULL);
    if (!hb_buffer_allocation_successful(run->buffer) || !ARRAY_RESERVE(&composer->shaped, count)) {
        return FAIL_MEMORY(composer->error);
    }
    double size = run->span->style.size;
    double scale = size / run->first->font->em;
    const smalti_font_metrics *metrics = &run->span->font->metrics;
    double middle = (metrics->descent - metrics->ascent) / 2 * size;
    for (unsigned i = 0; i < count; i++) {
        Grapheme *grapheme = &run->first[infos[i].cluster];
        if (!grapheme->starts_cluster) {
            grapheme->starts_cluster = true;
            grapheme->first_glyph = composer->shaped.count;
        }
        smalti_point shift = {positions[i].x_offset * scale, -(positions[i].y_offset * scale)};
        if (grapheme->is_upright) {
            shift = (smalti_point){shift.y, middle - shift.x};
        }
        composer->shaped.items[composer->shaped.count++] =
            (smalti_glyph){infos[i].codepoint, grapheme->advance + shift.x, shift.y};
        grapheme->glyph_count++;
        grapheme->advance += grapheme->is_upright ? -(positions[i].y_advance * scale)
                                                  : positions[i].x_advance * scale;
    }
    return SMALTI_OK;
}

static double spacing_of(const Composer *composer, const Grapheme *grapheme) {
    const smalti_text_style *style = &span_of_grapheme(composer->paragraph, grapheme)->style;
    uint32_t character = composer->characters.items[grapheme->first_character];
    if (character == '\t') {
        return (SPACES_IN_A_TAB - 1) * grapheme->advance;
    }
    bool is_spaced = !is_invisible(character) && !is_cursive_script(script_of(character));
    return (is_spaced ? style->letter_spacing : 0) +
           (grapheme->is_separator ? style->word_spacing : 0);
}

// A ligature's graphemes get equal parts of it, so that a caret can stand between them.
static void share_cluster(const Composer *composer, Grapheme *first, size_t count) {
    double width = first->advance;
    first->spacing = spacing_of(composer, first);
    for (size_t i = 0; i < count; i++) {
        first[i].advance = (width + first->spacing) / (double)count;
    }
    for (size_t i = 0; first->level % 2 && i < first->glyph_count; i++) {
        composer->shaped.items[first->first_glyph + i].x -= first->advance * (double)(count - 1);
    }
}

static smalti_status shape_run(const Run *run) {
    hb_feature_t features[MOST_FEATURES];
    unsigned feature_count = 0;
    TRY(read_features(run, features, &feature_count));
    fill_buffer(run);
    if (!hb_shape_full(run->first->font->shaper, run->buffer, features, feature_count, NULL)) {
        return FAIL_MEMORY(run->composer->error);
    }
    TRY(collect_glyphs(run));
    run->first->starts_cluster = true;
    for (Grapheme *first = run->first, *end = first + 1; first < run->end; first = end++) {
        while (end < run->end && !end->starts_cluster) {
            end++;
        }
        share_cluster(run->composer, first, (size_t)(end - first));
    }
    return SMALTI_OK;
}

smalti_status shape_text(Composer *composer) {
    const smalti_paragraph *paragraph = composer->paragraph;
    Grapheme *last = paragraph->graphemes.items + paragraph->graphemes.count;
    Run run = {composer, hb_buffer_create(), .end = paragraph->graphemes.items};
    smalti_status status =
        hb_buffer_allocation_successful(run.buffer) ? SMALTI_OK : FAIL_MEMORY(composer->error);
    while (status == SMALTI_OK && run.end < last) {
        run.first = run.end++;
        run.span = span_of_grapheme(paragraph, run.first);
        while (run.end < last && shape_together(paragraph, run.first, run.end)) {
            run.end++;
        }
        status = shape_run(&run);
    }
    hb_buffer_destroy(run.buffer);
    return status;
}
