// A command takes a byte or more, so ordinary documents are passed by their lengths, unread.
#include "svg/path_size.h"

#include "path/path_data.h"
#include "svg/input_limits.h"

static size_t count_points(Span text, size_t most) {
    double pair[2];
    size_t count = 0;
    while (count < most && take_numbers(&text, pair, 2) == 2) {
        count++;
    }
    return count;
}

bool tally_shape(ShapeTally *tally, Span text, bool is_points, Place place) {
    if (span_length(text) <= MAX_PATH_COMMANDS && tally->document_bytes <= MAX_DOCUMENT_COMMANDS) {
        return true;
    }
    size_t count = (is_points ? count_points : count_path_commands)(text, MAX_PATH_COMMANDS + 1);
    tally->total += count;
    if (count > MAX_PATH_COMMANDS) {
        svg_fail_count(tally->svg, place, "commands or points in one shape", MAX_PATH_COMMANDS);
    } else if (tally->total > MAX_DOCUMENT_COMMANDS) {
        svg_fail_count(tally->svg, place, "commands and points in shapes", MAX_DOCUMENT_COMMANDS);
    }
    return !svg_failed(tally->svg);
}

bool tally_lifted_shapes(ShapeTally *tally, const Abridgement *abridgement) {
    if (tally->document_bytes <= MAX_PATH_COMMANDS) {
        return true;
    }
    for (size_t i = 0; i < abridgement->lifted.count; i++) {
        const LiftedValue *value = &abridgement->lifted.items[i];
        if ((value->is_path_data || value->is_points) &&
            !tally_shape(tally, lifted_text(abridgement, value), value->is_points,
                         (Place){value->start + 1})) {
            return false;
        }
    }
    return true;
}
