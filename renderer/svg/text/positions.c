// Places each chunk's clusters: shifts, textLength, the anchor, baselines, and the path.
#include "svg/text/layout.h"

typedef struct {
    Placed *first, *end;
    size_t first_letter, end_letter;
} Chunk;

static ListKind along_list(const Layout *layout) {
    return layout->is_vertical ? LIST_Y : LIST_X;
}

static smalti_point in_line_frame(const Layout *layout, double x, double y) {
    return layout->is_vertical ? (smalti_point){y, -x} : (smalti_point){x, y};
}

static const Part *usable_path(const Part *part) {
    return is_drawn(part) ? part->path : NULL;
}

// On a path, a position across the line counts for nothing.
static bool starts_chunk(const Layout *layout, size_t index) {
    const Letter *letter = &layout->letters.items[index];
    if (usable_path(letter->part) != usable_path(letter[-1].part)) {
        return true;
    }
    return letter->part->path ? letter_has(letter, along_list(layout))
                              : letter_has(letter, LIST_X) || letter_has(letter, LIST_Y);
}

static void move_to_chunk(Layout *layout, size_t index) {
    const Letter *letter = &layout->letters.items[index];
    const Part *path = letter->part->path;
    smalti_point given = in_line_frame(layout, letter->values[LIST_X], letter->values[LIST_Y]);
    if (path && path->ruler && path->first == index) {
        layout->pen = (smalti_point){0, 0};
    }
    if (letter_has(letter, along_list(layout))) {
        layout->pen.x = given.x;
    }
    if (!path && letter_has(letter, layout->is_vertical ? LIST_X : LIST_Y)) {
        layout->pen.y = given.y;
    }
}

static bool is_in(const Placed *placed, const Part *part) {
    return placed->letter >= part->first && placed->letter < part->end;
}

// Letter spacing after the last cluster is not part of the text's length.
static double trailing_spacing(const Placed *last) {
    return last->cluster->spacing * last->stretch;
}

static void fit_to_length(const Chunk *chunk, const Part *part, double wanted) {
    double length = 0;
    size_t count = 0;
    Placed *last = NULL;
    for (Placed *placed = chunk->first; placed < chunk->end; placed++) {
        if (is_in(placed, part)) {
            length += placed_width(placed) + placed->gap;
            last = placed;
            count++;
        }
    }
    if (!last) {
        return;
    }
    length -= trailing_spacing(last);
    bool stretches =
        node_attribute_is(part->instance.node, ATTRIBUTE_LENGTH_ADJUST, "spacingAndGlyphs");
    for (Placed *placed = chunk->first; placed <= last; placed++) {
        if (is_in(placed, part) && stretches && length > 0) {
            placed->stretch *= wanted / length;
            placed->gap *= wanted / length;
        } else if (is_in(placed, part) && !stretches && placed != last) {
            placed->gap += (wanted - length) / (double)(count - 1);
        }
    }
}

// An element is fitted at its last letter, so after those inside it.
static void apply_text_lengths(const Layout *layout, const Chunk *chunk) {
    Axis axis = layout->is_vertical ? AXIS_Y : AXIS_X;
    for (size_t i = chunk->first_letter; i < chunk->end_letter; i++) {
        for (const Part *part = layout->letters.items[i].part;
             part && part->end == i + 1 && part->first >= chunk->first_letter;
             part = part->parent) {
            double wanted = 0;
            if (find_size(&part->instance, ATTRIBUTE_TEXT_LENGTH, axis, &wanted) &&
                painter_spend(layout->painter, part->instance.node,
                              (size_t)(chunk->end - chunk->first) / 64)) {
                fit_to_length(chunk, part, wanted);
            }
        }
    }
}

static void shift_pen(Layout *layout, size_t first, size_t end) {
    for (const Letter *letter = layout->letters.items + first; first < end; first++, letter++) {
        smalti_point shift =
            in_line_frame(layout, letter->values[LIST_DX], letter->values[LIST_DY]);
        layout->pen.x += shift.x;
        layout->pen.y += shift.y;
    }
}

// The shifts of a cluster's later characters move what follows it.
static void advance_pen(Layout *layout, const Chunk *chunk) {
    for (Placed *placed = chunk->first; placed < chunk->end; placed++) {
        size_t end = placed->letter + placed->cluster->end - placed->cluster->start;
        shift_pen(layout, placed->letter, placed->letter + 1);
        placed->along = layout->pen.x;
        placed->across = layout->pen.y;
        shift_pen(layout, placed->letter + 1, MIN(end, chunk->end_letter));
        layout->pen.x += placed_width(placed) + placed->gap;
    }
}

static double anchor_shift(const Layout *layout, const Chunk *chunk) {
    const TextStyle *text = &layout->letters.items[chunk->first_letter].part->style.text;
    double share = text->anchor / (double)ANCHOR_END;
    double length = layout->pen.x - trailing_spacing(chunk->end - 1) - chunk->first->along;
    return -length * (text->right_to_left ? 1 - share : share);
}

// How far below the line the element's alphabetic baseline lies.
static double baseline_offset(const Layout *layout, const Part *part) {
    const smalti_font_metrics *metrics = part->look.metrics;
    double central = (metrics->ascent - metrics->descent) / 2;
    const double heights[] = {[BASELINE_AUTO] = layout->is_vertical ? central : 0,
                              [BASELINE_TOP] = metrics->ascent,
                              [BASELINE_HANGING] = 0.8 * metrics->ascent,
                              [BASELINE_MATHEMATICAL] = 0.5 * metrics->ascent,
                              [BASELINE_CENTRAL] = central,
                              [BASELINE_MIDDLE] = metrics->x_height / 2,
                              [BASELINE_BOTTOM] = -metrics->descent};
    uint8_t alignment = part->style.own_text.alignment_baseline;
    double offset =
        heights[alignment > BASELINE_OF_PARENT ? alignment : part->style.text.dominant_baseline] *
        part->look.style.size;
    for (const Part *shifted = part; shifted->parent; shifted = shifted->parent) {
        double size = shifted->style.font_size.value;
        const double rises[] = {[SHIFT_LENGTH] = shifted->shift,
                                [SHIFT_SUBSCRIPT] = -metrics->subscript_offset * size,
                                [SHIFT_SUPERSCRIPT] = metrics->superscript_offset * size};
        offset -= rises[shifted->style.own_text.shift.kind];
    }
    return offset;
}

static void settle_cluster(const Layout *layout, Placed *placed, double baseline) {
    smalti_transform frame =
        layout->is_vertical ? (smalti_transform){0, 1, -1, 0, 0, 0} : smalti_transform_identity();
    double along = placed->along;
    if (placed->part->path) {
        double half = (placed_width(placed) - trailing_spacing(placed)) / 2;
        placed->is_hidden = !frame_on_path(placed->part->path, along + half, &frame);
        along = -half;
    }
    smalti_transform local = {placed->stretch, 0, 0, 1, 0, 0};
    double angle = layout->letters.items[placed->letter].values[LIST_ROTATE];
    if (angle != 0) {
        local = smalti_transform_multiply(smalti_transform_rotation(radians_of(angle)), local);
    }
    local.e += along;
    local.f += placed->across + baseline;
    placed->placement = smalti_transform_multiply(frame, local);
}

// Text after a path goes on from where the last cluster on it ends.
static void leave_path(Layout *layout, const Placed *last) {
    if (!last->is_hidden) {
        smalti_point end =
            smalti_transform_point(last->placement, (smalti_point){last->cluster->width, 0});
        layout->pen = in_line_frame(layout, end.x, end.y);
    }
}

static void place_chunk(Layout *layout, const Chunk *chunk) {
    apply_text_lengths(layout, chunk);
    advance_pen(layout, chunk);
    double shift = anchor_shift(layout, chunk);
    double baseline = 0;
    for (Placed *placed = chunk->first; placed < chunk->end; placed++) {
        if (placed == chunk->first || placed->part != placed[-1].part) {
            baseline = baseline_offset(layout, placed->part);
        }
        placed->along += shift;
        settle_cluster(layout, placed, baseline);
    }
    const Part *path = chunk->first->part->path;
    if (path && path->end <= chunk->end_letter) {
        leave_path(layout, chunk->end - 1);
    }
}

bool place_text(Layout *layout) {
    for (size_t first = 0, end = 1; first < layout->letters.count; first = end++) {
        while (end < layout->letters.count && !starts_chunk(layout, end)) {
            end++;
        }
        size_t before = layout->placed.count;
        move_to_chunk(layout, first);
        if (!shape_chunk(layout, first, end)) {
            return false;
        }
        if (layout->placed.count > before) {
            Placed *placed = layout->placed.items;
            place_chunk(layout,
                        &(Chunk){placed + before, placed + layout->placed.count, first, end});
        }
    }
    return !svg_failed(layout->painter->svg);
}
