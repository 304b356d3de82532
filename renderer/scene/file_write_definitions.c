// Numbers the paths, images, paints, pens, filters and scenes of a file, and writes each once.
#include "scene/file_writer.h"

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

typedef smalti_status Definer(Writer *writer, Subject subject, uint32_t *number);

static Definer define_path, define_image, define_paint, define_pen, define_filter, define_scene;

smalti_status number_of(Writer *writer, Table table, Subject subject, uint32_t *number) {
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

smalti_status number_of_scene(Writer *writer, const smalti_scene *scene, uint32_t *number) {
    return number_of(writer, TABLE_SCENES, (Subject){.owner = scene}, number);
}

static const uint32_t *record_of(Subject subject) {
    return ((const smalti_scene *)subject.owner)->words.items + subject.offset;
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
