// A command takes a byte or more, so ordinary documents are passed by their lengths, unread.
#include "svg/path_size.h"

#include "path/path_data.h"
#include "svg/input_limits.h"

static size_t shape_bytes(const LiftedValue *value) {
    return value->is_path_data || value->is_points ? value->length : 0;
}

static size_t count_points(Span text, size_t most) {
    double pair[2];
    size_t count = 0;
    while (count < most && take_numbers(&text, pair, 2) == 2) {
        count++;
    }
    return count;
}

static size_t count_commands(const Abridgement *abridgement, const LiftedValue *value) {
    return (value->is_points ? count_points : count_path_commands)(lifted_text(abridgement, value),
                                                                   MAX_PATH_COMMANDS + 1);
}

static void check_count(smalti_svg *svg, const LiftedValue *value, size_t count, int limit,
                        const char *what) {
    if (count > (size_t)limit) {
        svg_fail_count(svg, (Place){value->start + 1}, what, limit);
    }
}

static size_t total_shape_bytes(const Abridgement *abridgement) {
    size_t total = 0;
    for (size_t i = 0; i < abridgement->lifted.count; i++) {
        total += shape_bytes(&abridgement->lifted.items[i]);
    }
    return total;
}

bool check_path_sizes(smalti_svg *svg, const Abridgement *abridgement) {
    if (span_length(abridgement->source) <= MAX_PATH_COMMANDS) {
        return true;
    }
    bool counts_every_shape = total_shape_bytes(abridgement) > MAX_DOCUMENT_COMMANDS;
    size_t total = 0;
    for (size_t i = 0; i < abridgement->lifted.count && !svg_failed(svg); i++) {
        const LiftedValue *value = &abridgement->lifted.items[i];
        if (shape_bytes(value) > (counts_every_shape ? 0 : MAX_PATH_COMMANDS)) {
            size_t count = count_commands(abridgement, value);
            total += count;
            check_count(svg, value, count, MAX_PATH_COMMANDS, "commands or points in one shape");
            check_count(svg, value, total, MAX_DOCUMENT_COMMANDS, "commands and points in shapes");
        }
    }
    return !svg_failed(svg);
}
