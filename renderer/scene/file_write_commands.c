// Turns a scene's draws back into the commands that made them.
#include "scene/file_writer.h"

static smalti_status set_transform(Writer *writer, smalti_transform transform) {
    const smalti_transform *old = &writer->transform;
    bool only_moves = transform.a == old->a && transform.b == old->b && transform.c == old->c &&
                      transform.d == old->d;
    if (only_moves && transform.e == old->e && transform.f == old->f) {
        return SMALTI_OK;
    }
    writer->transform = transform;
    Coder payload = coder_into(&writer->payload);
    if (only_moves) {
        put_bytes(&payload, &(smalti_point){transform.e, transform.f}, sizeof(smalti_point));
    } else {
        CODE_PLAIN(&payload, transform);
    }
    return write_record(writer, only_moves ? TAG_ORIGIN : TAG_TRANSFORM, &payload);
}

// Sets the draw's transform, and gives the two numbers of its shape: its path and its coverage.
static smalti_status prepare_shape(Writer *writer, const smalti_scene *scene, const Draw *draw,
                                   uint32_t numbers[2]) {
    numbers[1] = (draw->flags & DRAW_EVEN_ODD ? COVERAGE_EVEN_ODD : 0u) |
                 (draw->flags & DRAW_ALIASED ? COVERAGE_ALIASED : 0u);
    TRY(set_transform(writer, decode_transform(scene->words.items + draw->transform)));
    return number_of(writer, TABLE_PATHS, (Subject){scene, draw->path, 0}, &numbers[0]);
}

static smalti_status write_painting(Writer *writer, const smalti_scene *scene, const Draw *draw) {
    uint32_t kind = draw->flags & DRAW_PAINT_MASK;
    if (kind == PAINT_BLURRED_RECT) {
        Coder payload = coder_into(&writer->payload);
        put_source(&payload, scene, scene->words.items[draw->paint + BLUR_WORDS]);
        return write_record(writer, TAG_BLURRED_RECT, &payload);
    }
    uint32_t numbers[4] = {0};
    TRY(prepare_shape(writer, scene, draw, numbers));
    TRY(number_of(writer, TABLE_PAINTS, (Subject){scene, draw->paint, kind}, &numbers[2]));
    if (draw->stroke == 0) {
        return write_numbers(writer, TAG_FILL, numbers, 3);
    }
    TRY(number_of(writer, TABLE_PENS, (Subject){scene, draw->stroke, 0}, &numbers[3]));
    return write_numbers(writer, TAG_STROKE, numbers, 4);
}

// Where the writing of a scene, or of a filtered layer's content, has got to.
typedef struct {
    const smalti_scene *scene;
    uint32_t draw, instance;
    uint32_t *closings; // For each draw that begins a layer, the one that ends it.
} Cursor;

static const FilterNode *filter_source(const smalti_scene *scene, const Instance *filter) {
    return &scene->nodes.items[filter->first_node + NODE_SOURCE];
}

// The instance that comes before the draw at `position`, if one is left.
static const Instance *instance_at(const Cursor *cursor, uint32_t position) {
    const smalti_scene *scene = cursor->scene;
    bool is_there = cursor->instance < scene->instances.count &&
                    scene->instances.items[cursor->instance].position == position;
    return is_there ? &scene->instances.items[cursor->instance] : NULL;
}

static smalti_status take_filter(Writer *writer, Cursor *cursor, uint32_t *number) {
    return number_of(writer, TABLE_FILTERS, (Subject){cursor->scene, cursor->instance++, 0},
                     number);
}

// A backdrop is the first thing in its layer.
static smalti_status write_layer(Writer *writer, Cursor *cursor) {
    const smalti_scene *scene = cursor->scene;
    const Draw *closing = &scene->draws.items[cursor->closings[cursor->draw]];
    const uint32_t *record = scene->words.items + closing->paint;
    if (record[LAYER_MASK] != SMALTI_MASK_ALPHA) {
        return write_numbers(writer, TAG_BEGIN_MASK, &record[LAYER_MASK], 1);
    }
    uint32_t numbers[5] = {record[LAYER_BLEND], record[LAYER_OPERATOR]};
    if (closing->path != 0) {
        TRY(prepare_shape(writer, scene, closing, &numbers[2]));
    }
    const Instance *first = instance_at(cursor, cursor->draw + 1);
    bool has_backdrop =
        first && !first->scene && filter_source(scene, first)->operation == OPERATION_BACKDROP;
    if (has_backdrop) {
        TRY(take_filter(writer, cursor, &numbers[4]));
    }
    Coder payload = coder_into(&writer->payload);
    put_bytes(&payload, &record[LAYER_OPACITY], sizeof(float));
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        put_varint(&payload, numbers[i]);
    }
    if (has_backdrop) {
        put_bytes(&payload, &first->transform, sizeof first->transform);
    }
    return write_record(writer, TAG_BEGIN_LAYER, &payload);
}

static smalti_status write_draw(Writer *writer, Cursor *cursor) {
    const Draw *draw = &cursor->scene->draws.items[cursor->draw];
    uint32_t shape[2] = {0};
    switch (draw->flags & DRAW_ACTION_MASK) {
    case ACTION_PAINT:
        return write_painting(writer, cursor->scene, draw);
    case ACTION_BEGIN_CLIP:
        TRY(prepare_shape(writer, cursor->scene, draw, shape));
        return write_numbers(writer, TAG_BEGIN_CLIP, shape, COUNT_OF(shape));
    case ACTION_BEGIN_LAYER:
        return write_layer(writer, cursor);
    default:
        return write_numbers(writer, TAG_END, NULL, 0);
    }
}

static smalti_status write_instance(Writer *writer, Cursor *cursor, const Instance *instance) {
    uint32_t number = 0;
    TRY(set_transform(writer, instance->transform));
    if (instance->scene) {
        cursor->instance++;
        TRY(number_of_scene(writer, instance->scene, &number));
        return write_numbers(writer, TAG_DRAW_SCENE, &number, 1);
    }
    TRY(take_filter(writer, cursor, &number));
    TRY(write_numbers(writer, TAG_BEGIN_FILTER, &number, 1));
    return write_content(writer, filter_source(cursor->scene, instance)->scene);
}

// While a layer is open, its entry holds the layer around it.
static void pair_layers(const smalti_scene *scene, uint32_t *closings) {
    uint32_t open = 0;
    for (uint32_t i = 0; i < scene->draws.count; i++) {
        uint32_t action = scene->draws.items[i].flags & DRAW_ACTION_MASK;
        if (action == ACTION_BEGIN_LAYER) {
            closings[i] = open;
            open = i;
        } else if (action == ACTION_END_LAYER) {
            uint32_t outer = closings[open];
            closings[open] = i;
            open = outer;
        }
    }
}

static smalti_status write_commands(Writer *writer, Cursor *cursor) {
    for (;; cursor->draw++) {
        for (const Instance *instance = NULL; (instance = instance_at(cursor, cursor->draw));) {
            TRY(write_instance(writer, cursor, instance));
        }
        if (cursor->draw == cursor->scene->draws.count) {
            return write_numbers(writer, TAG_END, NULL, 0);
        }
        TRY(write_draw(writer, cursor));
    }
}

smalti_status write_content(Writer *writer, const smalti_scene *scene) {
    TRY(check_stack(&writer->stack, writer->error));
    Cursor cursor = {scene, .closings = calloc(scene->draws.count + 1, sizeof(uint32_t))};
    if (!cursor.closings) {
        return FAIL_MEMORY(writer->error);
    }
    pair_layers(scene, cursor.closings);
    smalti_status status = write_commands(writer, &cursor);
    free(cursor.closings);
    return status;
}
