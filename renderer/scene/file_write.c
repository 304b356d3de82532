// Writes a scene file: turns a scene's draws back into the commands that made them.
#include <zlib.h>

#include "base/float_mode.h"
#include "base/output_file.h"
#include "base/stack.h"
#include "scene/encode.h"
#include "scene/file_format.h"

enum {
    BUFFER_BYTES = 1 << 16
};

// A Store is a map here: the word after a key is its number, or 0 while it has none.
typedef struct {
    const char *name;
    smalti_write_function *write;
    void *context;
    ByteArray buffer, payload;
    uint64_t size;
    uLong checksum;
    Store by_address, by_content;
    uint32_t counts[TABLE_COUNT];
    smalti_transform transform; // That of the file at this point.
    smalti_path path;
    StackGuard stack;
    smalti_error *error;
} Writer;

static smalti_status send_bytes(Writer *writer, const uint8_t *bytes, size_t size) {
    writer->size += size;
    if (writer->size > MOST_FILE_BYTES - FILE_CHECKSUM_BYTES) {
        return FAIL_FILE_SIZE(writer->error);
    }
    writer->checksum = crc32_z(writer->checksum, bytes, size);
    return writer->write(writer->context, bytes, size) ? SMALTI_OK
                                                       : fail_to_write(writer->name, writer->error);
}

static smalti_status flush(Writer *writer) {
    size_t size = writer->buffer.count;
    writer->buffer.count = 0;
    return size > 0 ? send_bytes(writer, writer->buffer.items, size) : SMALTI_OK;
}

static smalti_status write_bytes(Writer *writer, const void *bytes, size_t size) {
    if (writer->buffer.count + size > BUFFER_BYTES) {
        TRY(flush(writer));
    }
    if (size > BUFFER_BYTES) {
        return send_bytes(writer, bytes, size);
    }
    Coder coder = {.output = &writer->buffer};
    put_bytes(&coder, bytes, size);
    return coder.status == SMALTI_OK ? SMALTI_OK : FAIL_MEMORY(writer->error);
}

// The record's last `later_size` bytes are left for the caller to write.
static smalti_status write_record_start(Writer *writer, Tag tag, const Coder *payload,
                                        size_t later_size) {
    Coder head = {.output = &writer->buffer};
    put_varint(&head, tag);
    put_varint(&head, (uint32_t)(payload->output->count + later_size));
    if (payload->status != SMALTI_OK || head.status != SMALTI_OK) {
        return FAIL_MEMORY(writer->error);
    }
    return write_bytes(writer, payload->output->items, payload->output->count);
}

static smalti_status write_record(Writer *writer, Tag tag, const Coder *payload) {
    return write_record_start(writer, tag, payload, 0);
}

// A record that holds only numbers.
static smalti_status write_numbers(Writer *writer, Tag tag, const uint32_t *numbers, size_t count) {
    Coder payload = coder_into(&writer->payload);
    for (size_t i = 0; i < count; i++) {
        put_varint(&payload, numbers[i]);
    }
    return write_record(writer, tag, &payload);
}

// Gives the place of the key's number among the map's words.
static smalti_status find_key(Writer *writer, Store *map, const void *key, size_t size,
                              uint32_t *place) {
    size_t word_count = 0;
    TRY(store_begin_bytes(map, key, size, &word_count, writer->error));
    *place = store_index(map, word_count) + (uint32_t)word_count;
    if (*place == map->words.count) {
        uint32_t *number = NULL;
        TRY(store_begin(map, 1, &number, writer->error));
        *number = 0;
        store_keep(map, 1);
    }
    return SMALTI_OK;
}

// Writes the definition unless an equal one is in the file.
static smalti_status define(Writer *writer, Table table, Tag tag, Coder *payload,
                            uint32_t *number) {
    put_bytes(payload, &(uint8_t){(uint8_t)tag}, 1);
    if (payload->status != SMALTI_OK) {
        return FAIL_MEMORY(writer->error);
    }
    uint32_t place = 0;
    TRY(find_key(writer, &writer->by_content, writer->payload.items, writer->payload.count--,
                 &place));
    uint32_t *known = &writer->by_content.words.items[place];
    if (*known == 0) {
        *known = ++writer->counts[table];
        TRY(write_record(writer, tag, payload));
    }
    *number = *known;
    return SMALTI_OK;
}

// An image or a scene, or one of a scene's records.
typedef struct {
    const void *owner;
    uint32_t offset;
    uint32_t kind; // Of a paint.
} Subject;

typedef smalti_status Definer(Writer *writer, Subject subject, uint32_t *number);

static Definer define_path, define_image, define_paint, define_pen, define_filter, define_scene;

// Defines the subject on its first use.
static smalti_status number_of(Writer *writer, Table table, Subject subject, uint32_t *number) {
    static Definer *const definers[] = {
        [TABLE_PATHS] = define_path,     [TABLE_IMAGES] = define_image,
        [TABLE_PAINTS] = define_paint,   [TABLE_PENS] = define_pen,
        [TABLE_FILTERS] = define_filter, [TABLE_SCENES] = define_scene};
    const uint64_t key[] = {(uintptr_t)subject.owner,
                            (uint64_t)subject.offset << 32 | subject.kind << 8 | table};
    uint32_t place = 0;
    TRY(find_key(writer, &writer->by_address, key, sizeof key, &place));
    *number = writer->by_address.words.items[place];
    if (*number == 0) {
        TRY(definers[table](writer, subject, number));
        writer->by_address.words.items[place] = *number;
    }
    return SMALTI_OK;
}

static smalti_status number_of_scene(Writer *writer, const smalti_scene *scene, uint32_t *number) {
    return number_of(writer, TABLE_SCENES, (Subject){.owner = scene}, number);
}

static const uint32_t *record_of(Subject subject) {
    return ((const smalti_scene *)subject.owner)->words.items + subject.offset;
}

static void put_source(Coder *payload, const smalti_scene *scene, uint32_t source) {
    put_bytes(payload, scene->sources.items + source + 1, scene->sources.items[source]);
}

static smalti_status define_path(Writer *writer, Subject subject, uint32_t *number) {
    smalti_path *path = &writer->path;
    decode_path(record_of(subject), path);
    if (path->status != SMALTI_OK) {
        return FAIL_MEMORY(writer->error);
    }
    Coder payload = coder_into(&writer->payload);
    put_varint(&payload, (uint32_t)path->verbs.count);
    put_bytes(&payload, path->verbs.items, path->verbs.count);
    for (size_t i = 0; i < path->points.count; i++) {
        const float point[] = {(float)path->points.items[i].x, (float)path->points.items[i].y};
        put_bytes(&payload, point, sizeof point);
    }
    return define(writer, TABLE_PATHS, TAG_PATH, &payload, number);
}

static smalti_status define_image(Writer *writer, Subject subject, uint32_t *number) {
    const smalti_image *image = subject.owner;
    if (image_is_texture(image)) {
        return FAIL(writer->error, SMALTI_ERROR_ARGUMENT,
                    "the scene draws a caller's own texture, which a scene file cannot hold");
    }
    size_t size = level_words(image->top) * sizeof *image->words;
    Coder payload = coder_into(&writer->payload);
    put_varint(&payload, smalti_image_width(image));
    put_varint(&payload, smalti_image_height(image));
    TRY(write_record_start(writer, TAG_IMAGE, &payload, size));
    *number = ++writer->counts[TABLE_IMAGES];
    return write_bytes(writer, image->words, size);
}

static smalti_status define_image_paint(Writer *writer, Subject subject, uint32_t *number) {
    const smalti_scene *scene = subject.owner;
    const uint32_t *record = record_of(subject);
    const ImageSlot *slot = &scene->slots.items[record[IMAGE_SLOT]];
    uint32_t picture = 0;
    TRY(slot->image ? number_of(writer, TABLE_IMAGES, (Subject){.owner = slot->image}, &picture)
                    : number_of_scene(writer, slot->pattern, &picture));
    Coder payload = coder_into(&writer->payload);
    put_varint(&payload, picture);
    put_source(&payload, scene, record[IMAGE_PAINT_WORDS]);
    return define(writer, TABLE_PAINTS, slot->image ? TAG_IMAGE_PAINT : TAG_PATTERN, &payload,
                  number);
}

static smalti_status define_paint(Writer *writer, Subject subject, uint32_t *number) {
    if (subject.kind == PAINT_IMAGE) {
        return define_image_paint(writer, subject, number);
    }
    const uint32_t *record = record_of(subject);
    Coder payload = coder_into(&writer->payload);
    if (subject.kind == PAINT_COLOR) {
        put_bytes(&payload, record, sizeof(smalti_color));
        return define(writer, TABLE_PAINTS, TAG_COLOR, &payload, number);
    }
    put_source(&payload, subject.owner, record[gradient_words(record[GRADIENT_STOP_COUNT])]);
    return define(writer, TABLE_PAINTS, TAG_GRADIENT, &payload, number);
}

static smalti_status define_pen(Writer *writer, Subject subject, uint32_t *number) {
    const uint32_t *record = record_of(subject);
    uint32_t style = record[STROKE_STYLE];
    float width = 2 * bits_float(record[STROKE_HALF_WIDTH]);
    Coder payload = coder_into(&writer->payload);
    put_bytes(&payload, &width, sizeof width);
    put_bytes(&payload, &record[STROKE_MITER_LIMIT], sizeof(float));
    put_varint(&payload, style & STYLE_CAP_MASK);
    put_varint(&payload, (style & ~STYLE_IN_PIXELS) >> STYLE_JOIN_SHIFT);
    put_varint(&payload, (style & STYLE_IN_PIXELS) != 0);
    if (record[STROKE_PATTERN] != 0) {
        put_source(&payload, subject.owner, record[STROKE_WORDS]);
    } else {
        code_dashes(&payload, &(Dashes){0});
    }
    return define(writer, TABLE_PENS, TAG_PEN, &payload, number);
}

// The subject's offset is that of its instance. Its scenes are in the file already, so finding
// their numbers leaves the payload alone.
static smalti_status define_filter(Writer *writer, Subject subject, uint32_t *number) {
    const smalti_scene *scene = subject.owner;
    const Instance *filter = &scene->instances.items[subject.offset];
    const FilterNode *nodes = scene->nodes.items + filter->first_node;
    Coder payload = coder_into(&writer->payload);
    put_source(&payload, scene, filter->source);
    for (uint32_t i = NODE_SOURCE + 1; i < filter->node_count; i++) {
        if (nodes[i].scene) {
            uint32_t image = 0;
            TRY(number_of_scene(writer, nodes[i].scene, &image));
            put_varint(&payload, image);
        }
    }
    return define(writer, TABLE_FILTERS, TAG_FILTER, &payload, number);
}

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

static smalti_status write_content(Writer *writer, const smalti_scene *scene);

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

static smalti_status write_content(Writer *writer, const smalti_scene *scene) {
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

static smalti_status define_inner_scenes(Writer *writer, const smalti_scene *scene);

static smalti_status define_scenes_of(Writer *writer, const smalti_scene *scene,
                                      const Instance *instance) {
    uint32_t number = 0;
    if (instance->scene) {
        return number_of_scene(writer, instance->scene, &number);
    }
    const FilterNode *nodes = scene->nodes.items + instance->first_node;
    for (uint32_t i = NODE_SOURCE; i < instance->node_count; i++) {
        if (nodes[i].scene) {
            TRY(i == NODE_SOURCE ? define_inner_scenes(writer, nodes[i].scene)
                                 : number_of_scene(writer, nodes[i].scene, &number));
        }
    }
    return SMALTI_OK;
}

// Scenes are not nested in the file, so those that one uses come before it.
static smalti_status define_inner_scenes(Writer *writer, const smalti_scene *scene) {
    TRY(check_stack(&writer->stack, writer->error));
    for (size_t i = 0; i < scene->slots.count; i++) {
        uint32_t number = 0;
        if (scene->slots.items[i].pattern) {
            TRY(number_of_scene(writer, scene->slots.items[i].pattern, &number));
        }
    }
    for (size_t i = 0; i < scene->instances.count; i++) {
        TRY(define_scenes_of(writer, scene, &scene->instances.items[i]));
    }
    return SMALTI_OK;
}

static smalti_status define_scene(Writer *writer, Subject subject, uint32_t *number) {
    const smalti_scene *scene = subject.owner;
    TRY(define_inner_scenes(writer, scene));
    Coder payload = coder_into(&writer->payload);
    put_bytes(&payload, &(smalti_point){scene->width, scene->height}, sizeof(smalti_point));
    TRY(write_record(writer, TAG_SCENE, &payload));
    writer->transform = IDENTITY_TRANSFORM;
    *number = ++writer->counts[TABLE_SCENES];
    return write_content(writer, scene);
}

static smalti_status write_all(Writer *writer, const smalti_scene *scene) {
    const uint32_t version = 1; // The lowest that has all the records written here.
    uint32_t number = 0;
    TRY(write_bytes(writer, FILE_SIGNATURE, SMALTI_SCENE_SIGNATURE_SIZE));
    TRY(write_bytes(writer, &version, sizeof version));
    TRY(number_of_scene(writer, scene, &number));
    TRY(flush(writer));
    uint32_t checksum = (uint32_t)writer->checksum;
    return writer->write(writer->context, &checksum, sizeof checksum)
               ? SMALTI_OK
               : fail_to_write(writer->name, writer->error);
}

static smalti_status write_scene(const smalti_scene *scene, Writer writer) {
    USE_DEFAULT_FLOAT_MODE();
    writer.stack = stack_guard();
    smalti_status status = write_all(&writer, scene);
    ARRAY_FREE(&writer.buffer);
    ARRAY_FREE(&writer.payload);
    store_free(&writer.by_address);
    store_free(&writer.by_content);
    path_free_arrays(&writer.path);
    return status;
}

smalti_status smalti_scene_stream_file(const smalti_scene *scene, smalti_write_function *write,
                                       void *context, smalti_error *error) {
    if (!scene || !write) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the scene or the write function is NULL");
    }
    return write_scene(scene, (Writer){"the scene file", write, context, .error = error});
}

smalti_status smalti_scene_write_file(const smalti_scene *scene, const char *path,
                                      smalti_error *error) {
    if (!scene || !path) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the scene or the path is NULL");
    }
    OutputFile file;
    TRY(output_file_open(&file, path, error));
    smalti_status status =
        write_scene(scene, (Writer){path, output_file_write, &file, .error = error});
    return output_file_close(&file, status, error);
}
