// Shapes a chunk of text as a paragraph of one line.
#include "svg/text/layout.h"

// Where a span of the paragraph came from. A control character has no part.
typedef struct {
    Part *part;
    size_t letter, offset;
} SpanSource;

typedef struct {
    Layout *layout;
    ARRAY(smalti_span) spans;
    ARRAY(SpanSource) sources;
    size_t length;
} Chunk;

// The characters that do what each unicode-bidi does: left to right, right to left, and the end.
static const uint16_t bidi_controls[][3] = {[BIDI_EMBED] = {0x202a, 0x202b, 0x202c},
                                            [BIDI_ISOLATE] = {0x2066, 0x2067, 0x2069},
                                            [BIDI_OVERRIDE] = {0x202d, 0x202e, 0x202c},
                                            [BIDI_PLAIN_TEXT] = {0x2068, 0x2068, 0x2069}};

static bool add_span(Chunk *chunk, smalti_span span, Part *part, size_t letter) {
    SpanSource source = {part, letter, chunk->length};
    chunk->length += (size_t)(span.end - span.text);
    return svg_allocated(chunk->layout->painter->svg, span.text &&
                                                          ARRAY_PUSH(&chunk->spans, span) &&
                                                          ARRAY_PUSH(&chunk->sources, source));
}

static bool add_control(Chunk *chunk, const Part *embedding, bool is_end, const Part *beside) {
    if (!embedding) {
        return true;
    }
    const Style *style = &embedding->style;
    unsigned control = bidi_controls[style->own_text.bidi][is_end ? 2 : style->text.right_to_left];
    const unsigned char utf8[] = {0xe2, (unsigned char)(0x80 | (control >> 6 & 0x3f)),
                                  (unsigned char)(0x80 | (control & 0x3f))};
    char *text = arena_allocate(&chunk->layout->arena, sizeof utf8);
    smalti_span span = {text ? memcpy(text, utf8, sizeof utf8) : NULL,
                        text ? text + sizeof utf8 : NULL, .style = &beside->look.style};
    return add_span(chunk, span, NULL, 0);
}

static bool add_spans(Chunk *chunk, size_t first, size_t end) {
    const Layout *layout = chunk->layout;
    const Part *embedding = NULL;
    for (size_t next = first + 1; first < end; first = next++) {
        Part *part = layout->letters.items[first].part;
        while (next < end && layout->letters.items[next].part == part) {
            next++;
        }
        if (part->style.font_size.value == 0 || !is_drawn(part)) {
            continue;
        }
        smalti_span span = {layout->text.items + first, layout->text.items + next,
                            .style = &part->look.style};
        if (!resolve_look(layout, part) ||
            (embedding != part->embedding && !(add_control(chunk, embedding, true, part) &&
                                               add_control(chunk, part->embedding, false, part))) ||
            !add_span(chunk, span, part, first)) {
            return false;
        }
        embedding = part->embedding;
    }
    return true;
}

static bool add_clusters(const Chunk *chunk, const smalti_paragraph *paragraph) {
    Layout *layout = chunk->layout;
    size_t count = smalti_paragraph_cluster_count(paragraph);
    if (!svg_allocated(layout->painter->svg, ARRAY_RESERVE(&layout->placed, count))) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const smalti_cluster *cluster = smalti_paragraph_cluster(paragraph, i);
        const SpanSource *source = &chunk->sources.items[cluster->span];
        if (source->part) {
            layout->placed.items[layout->placed.count++] =
                (Placed){cluster,
                         source->part,
                         source->letter + cluster->start - source->offset,
                         source->letter,
                         smalti_paragraph_line(paragraph, cluster->line)->baseline,
                         .stretch = 1};
        }
    }
    return true;
}

static bool shape_spans(const Chunk *chunk) {
    Layout *layout = chunk->layout;
    smalti_svg *svg = layout->painter->svg;
    const Part *text = layout->parts.items[0];
    smalti_paragraph_options options = {.direction = text->style.text.right_to_left
                                                         ? SMALTI_DIRECTION_RIGHT_TO_LEFT
                                                         : SMALTI_DIRECTION_LEFT_TO_RIGHT};
    if (!svg_allocated(svg, ARRAY_RESERVE(&layout->paragraphs, 1))) {
        return false;
    }
    smalti_error error;
    smalti_paragraph *paragraph =
        smalti_paragraph_create(ARRAY_LAST(&chunk->sources).part->look.fonts, chunk->spans.items,
                                chunk->spans.count, &options, &error);
    if (!paragraph) {
        report_text_failure(svg, text->instance.node, &error);
        return false;
    }
    layout->paragraphs.items[layout->paragraphs.count++] = paragraph;
    return add_clusters(chunk, paragraph);
}

bool shape_chunk(Layout *layout, size_t first, size_t end) {
    Chunk chunk = {.layout = layout};
    bool shaped = add_spans(&chunk, first, end) && (chunk.spans.count == 0 || shape_spans(&chunk));
    ARRAY_FREE(&chunk.spans);
    ARRAY_FREE(&chunk.sources);
    return shaped;
}
