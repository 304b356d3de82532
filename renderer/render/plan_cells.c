// Gives each pattern that can be seen a cell: a pass at the resolution of the picture.
#include "base/elementary.h"
#include "render/planning.h"

// A larger cell is drawn smaller, and stretched.
#define LARGEST_CELL_SIDE 8192.0
#define LARGEST_CELL_PIXELS 0x1p23
#define MOST_CELL_PIXELS (UINT64_C(1) << 28)

// As many pixels as the cell spans in the picture, so that its size follows from the view alone.
static smalti_point cell_span(smalti_transform cell_to_pixels) {
    return (smalti_point){ceil(length_of(cell_to_pixels.a, cell_to_pixels.b) - 1e-3),
                          ceil(length_of(cell_to_pixels.c, cell_to_pixels.d) - 1e-3)};
}

static smalti_region cell_size(smalti_point span) {
    double width = clamp_double(span.x, 1, LARGEST_CELL_SIDE);
    double height = clamp_double(span.y, 1, LARGEST_CELL_SIDE);
    double shrink = MIN(sqrt(LARGEST_CELL_PIXELS / (width * height)), 1);
    return (smalti_region){0, 0, (uint32_t)(width * shrink), (uint32_t)(height * shrink)};
}

static smalti_status note_stretching(Planner *planner, smalti_point span) {
    planner->stretched_cells++;
    return planner->needs_exact_patterns
               ? FAIL(&planner->error, SMALTI_ERROR_LIMIT,
                      "a pattern's cell of %.0f x %.0f pixels is past the limit of 2^23 pixels and "
                      "8192 on a side, and would be stretched",
                      span.x, span.y)
               : SMALTI_OK;
}

static smalti_status find_cell(Planner *planner, const smalti_scene *pattern, smalti_point span,
                               FrameImage *image) {
    smalti_region size = cell_size(span);
    if (size.width < span.x || size.height < span.y) {
        TRY(note_stretching(planner, span));
    }
    MemoKey key = {.subject = pattern,
                   .map = smalti_transform_scaling(size.width / pattern->width,
                                                   size.height / pattern->height)};
    const Memo *known = memo_find(&planner->memos, &key);
    if (known) {
        *image = sample_result(planner, known->result);
        return SMALTI_OK;
    }
    planner->cell_pixels += MAX(region_pixels(size), 64 * 64);
    if (planner->cell_pixels > MOST_CELL_PIXELS) {
        return FAIL(&planner->error, SMALTI_ERROR_LIMIT,
                    "the patterns' cells are past the size limit of 2^28 pixels");
    }
    Extent area = {0, 0, size.width, size.height};
    Result cell =
        result_alone(planner, plan_pass(planner, pattern, whole_scene(pattern), &key.map, area));
    TRY(planner->error.status);
    *image = sample_result(planner, cell);
    return memo_keep(&planner->memos, &key, area, &cell) ? SMALTI_OK : FAIL_MEMORY(&planner->error);
}

// The test that the backends make. It is kept out of the stack frames of the recursion.
__attribute__((noinline)) static bool draw_is_seen(const Run *run, const Draw *draw) {
    return !box_is_empty(place_draw(run->scene->words.items, *draw, run->view).box);
}

smalti_status add_cells(Planner *planner, const Run *run, uint32_t end_draw,
                        const smalti_transform *map) {
    const smalti_scene *scene = run->scene;
    Frame *frame = &planner->plan.frame;
    for (size_t i = run->first; i < end_draw; i++) {
        const Draw *draw = &scene->draws.items[i];
        if ((draw->flags & DRAW_PAINT_MASK) != PAINT_IMAGE) {
            continue;
        }
        uint32_t index = scene->words.items[draw->paint + IMAGE_SLOT];
        const ImageSlot *slot = &scene->slots.items[index];
        FrameImage cell = frame->images.items[run->first_image + index];
        if (slot->pattern && cell.offset == NO_IMAGE && draw_is_seen(run, draw)) {
            smalti_point span = cell_span(smalti_transform_multiply(*map, slot->cell_map));
            TRY(find_cell(planner, slot->pattern, span, &cell));
            frame->images.items[run->first_image + index] = cell;
        }
    }
    return SMALTI_OK;
}
