#include "svg/markup_limits.h"

#include "path/path_data.h"
#include "svg/input_limits.h"

enum {
    // Abridging can take four times a document's size, so a larger one is first counted alone.
    MOST_UNCOUNTED_MIB = 48
};

typedef struct {
    ShapeTally *shapes;
    size_t counted_again; // Of their total: what is not lifted is tallied as Expat delivers it.
} EarlyTally;

static Place place_in(Span source, const char *at) {
    return (Place){(uint32_t)(at - source.at) + 1};
}

static size_t count_points(Span text, size_t most) {
    double pair[2];
    size_t count = 0;
    while (count < most && take_numbers(&text, pair, 2) == 2) {
        count++;
    }
    return count;
}

// A command takes a byte or more, so most shapes are passed by their lengths.
static bool needs_counting(const ShapeTally *shapes, Span text) {
    return span_length(text) > MAX_PATH_COMMANDS ||
           span_length(shapes->source) > MAX_DOCUMENT_COMMANDS;
}

bool check_shape_size(smalti_svg *svg, size_t command_count, Place place) {
    if (command_count > MAX_PATH_COMMANDS) {
        svg_fail_count(svg, place, "commands or points in one shape", MAX_PATH_COMMANDS);
    }
    return !svg_failed(svg);
}

bool tally_shape(ShapeTally *shapes, Span text, bool is_points, Place place) {
    if (!needs_counting(shapes, text)) {
        return true;
    }
    size_t count = (is_points ? count_points : count_path_commands)(text, MAX_PATH_COMMANDS + 1);
    shapes->total += count;
    if (check_shape_size(shapes->svg, count, place) && shapes->total > MAX_DOCUMENT_COMMANDS) {
        svg_fail_count(shapes->svg, place, "commands and points in shapes", MAX_DOCUMENT_COMMANDS);
    }
    return !svg_failed(shapes->svg);
}

bool check_path_data(smalti_svg *svg, Span text, Place place) {
    return span_length(text) <= MAX_PATH_COMMANDS ||
           check_shape_size(svg, count_path_commands(text, MAX_PATH_COMMANDS + 1), place);
}

// A value that is not lifted has at least as many commands once Expat has read it.
static void tally_as_written(void *context, const WrittenAttribute *attribute) {
    EarlyTally *early = context;
    ShapeTally *shapes = early->shapes;
    ValueKind kind = value_kind(attribute);
    if (kind != VALUE_OTHER && needs_counting(shapes, attribute->value) &&
        !svg_failed(shapes->svg)) {
        size_t before = shapes->total;
        tally_shape(shapes, attribute->value, kind == VALUE_POINTS,
                    place_in(shapes->source, attribute->value.at));
        early->counted_again += is_lifted(attribute) ? 0 : shapes->total - before;
    }
}

static bool check_counts(smalti_svg *svg, Span source, MarkupCounts counts) {
    if (counts.crowded_tag) {
        svg_fail_count(svg, place_in(source, counts.crowded_tag), COUNTED_ATTRIBUTES,
                       MAX_ATTRIBUTES);
        return false;
    }
    return svg_is_within(svg, (Place){0}, LIMIT_ELEMENTS,
                         svg->element_count + counts.element_count);
}

static bool is_large(Span source) {
    return span_length(source) > MIB(MOST_UNCOUNTED_MIB);
}

// The depth of a small document is left to Expat, which can tell it from tags that do not match.
bool check_before_abridging(ShapeTally *shapes) {
    smalti_svg *svg = shapes->svg;
    Span source = shapes->source;
    if (span_length(source) > MIB(MAX_DOCUMENT_MIB)) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_LIMIT,
                 "the document's size is past the fixed limit of %d MiB", MAX_DOCUMENT_MIB);
    } else if (is_large(source)) {
        EarlyTally early = {shapes, .counted_again = 0};
        MarkupCounts counts = walk_markup(source, tally_as_written, &early);
        shapes->total -= early.counted_again;
        if (check_counts(svg, source, counts) && starts_like_markup(source) && counts.deepest_tag) {
            svg_is_within(svg, place_in(source, counts.deepest_tag), LIMIT_NESTING, counts.depth);
        }
    }
    return !svg_failed(svg);
}

bool check_after_abridging(ShapeTally *shapes, const Abridgement *abridgement) {
    if (is_large(shapes->source)) {
        return true;
    }
    bool is_within = check_counts(shapes->svg, shapes->source, abridgement->counts);
    size_t count = needs_counting(shapes, shapes->source) ? abridgement->lifted.count : 0;
    for (size_t i = 0; i < count && is_within; i++) {
        const LiftedValue *value = &abridgement->lifted.items[i];
        is_within = !(value->is_path_data || value->is_points) ||
                    tally_shape(shapes, lifted_text(abridgement, value), value->is_points,
                                (Place){value->start + 1});
    }
    return is_within;
}
