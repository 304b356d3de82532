// Finds and reads the definitions of a scene file.
#include "scene/encode.h"
#include "scene/file_player.h"

static smalti_status fail_undefined(const Player *player) {
    return malformed(player, "a record refers to something that is not defined before it");
}

smalti_status find_definition(Player *player, Table table, uint32_t number,
                              Definition **definition) {
    if (number == 0 || number > player->tables[table].count) {
        return fail_undefined(player);
    }
    *definition = &player->tables[table].items[number - 1];
    return SMALTI_OK;
}

// A definition is read when it is used, and by then the tables may hold what comes after it.
static smalti_status find_picture(Player *player, Table table, uint32_t number, const Coder *fields,
                                  Definition **picture) {
    TRY(find_definition(player, table, number, picture));
    bool is_whole = (*picture)->image || (*picture)->scene;
    return is_whole && (*picture)->record < fields->next ? SMALTI_OK : fail_undefined(player);
}

smalti_status find_ended_scene(Player *player, uint32_t number, const Coder *fields,
                               smalti_scene **scene) {
    Definition *definition = NULL;
    TRY(find_picture(player, TABLE_SCENES, number, fields, &definition));
    *scene = definition->scene;
    return SMALTI_OK;
}

static smalti_status expand(Player *player, Definition *definition, Coder *fields) {
    definition->is_checked = true;
    *fields = (Coder){.next = definition->bytes,
                      .end = definition->bytes + definition->size,
                      .arena = &player->arena};
    return spend(player, definition->size);
}

smalti_status expand_path(Player *player, Definition *definition) {
    Coder fields;
    TRY(expand(player, definition, &fields));
    uint32_t count = take_varint(&fields);
    const uint8_t *verbs = skip_bytes(&fields, count);
    smalti_path_clear(&player->path);
    for (uint32_t i = 0; verbs && i < count; i++) {
        bool is_open = i > 0 && verbs[i - 1] != VERB_CLOSE;
        coder_expect(&fields, verbs[i] <= VERB_CLOSE && (is_open || verbs[i] == VERB_MOVE));
        const uint8_t *points = skip_bytes(&fields, 2 * verb_point_count(verbs[i]) * sizeof(float));
        if (!points) {
            break;
        }
        path_add_floats(&player->path, verbs[i], points);
    }
    return check_fields(player, &fields);
}

static smalti_status expand_color(Player *player, Coder *fields, Draw *draw) {
    smalti_color color = {0};
    CODE_PLAIN(fields, color);
    TRY(check_fields(player, fields));
    return encode_premultiplied(player->canvas, color, draw);
}

smalti_status expand_paint(Player *player, Definition *definition, Draw *draw) {
    Coder fields;
    TRY(expand(player, definition, &fields));
    if (definition->tag == TAG_COLOR) {
        return expand_color(player, &fields, draw);
    }
    uint32_t number = definition->tag == TAG_GRADIENT ? 0 : take_varint(&fields);
    PaintPlace place = {0};
    smalti_gradient gradient = {0};
    smalti_image_paint image = {0};
    smalti_pattern_paint pattern = {0};
    smalti_paint paint = {.transform = &place.to_scene, .opacity = &place.opacity};
    code_place(&fields, &place);
    if (definition->tag == TAG_GRADIENT) {
        code_gradient(&fields, &gradient);
        paint.gradient = &gradient;
    } else if (definition->tag == TAG_PATTERN) {
        TRY(find_ended_scene(player, number, &fields, &pattern.cell));
        paint.pattern = &pattern;
    } else {
        Definition *pixels = NULL;
        TRY(find_picture(player, TABLE_IMAGES, number, &fields, &pixels));
        code_image_paint(&fields, &image);
        image.image = pixels->image;
        paint.image = &image;
    }
    TRY(check_fields(player, &fields));
    player->canvas->state.transform = IDENTITY_TRANSFORM;
    return encode_paint(player->canvas, &paint, draw);
}

smalti_status expand_pen(Player *player, uint32_t number, float *width, smalti_stroke *stroke) {
    Definition *pen = NULL;
    Coder fields;
    TRY(find_definition(player, TABLE_PENS, number, &pen));
    TRY(expand(player, pen, &fields));
    float miter_limit = 0;
    Dashes dashes = {0};
    CODE_PLAIN(&fields, *width);
    CODE_PLAIN(&fields, miter_limit);
    stroke->cap = take_varint(&fields);
    stroke->join = take_varint(&fields);
    stroke->units = take_flag(&fields) ? SMALTI_STROKE_PIXELS : SMALTI_STROKE_PATH_UNITS;
    code_dashes(&fields, &dashes);
    coder_expect(&fields, miter_limit >= 1);
    stroke->miter_limit = (double)miter_limit;
    stroke->dashes = dashes.lengths;
    stroke->dash_count = dashes.count;
    stroke->dash_offset = dashes.offset;
    TRY(check_fields(player, &fields));
    return check_stroke(player->canvas, (double)*width, stroke);
}

smalti_status expand_filter(Player *player, uint32_t number, smalti_filter *filter) {
    Definition *definition = NULL;
    Coder fields;
    TRY(find_definition(player, TABLE_FILTERS, number, &definition));
    TRY(expand(player, definition, &fields));
    code_filter(&fields, filter);
    uint64_t cost = 0;
    for (size_t i = 0; fields.status == SMALTI_OK && i < filter->primitive_count; i++) {
        smalti_primitive *primitive = (smalti_primitive *)&filter->primitives[i];
        if (primitive->kind == SMALTI_PRIMITIVE_IMAGE) {
            TRY(find_ended_scene(player, take_varint(&fields), &fields, &primitive->image.scene));
        }
        cost += primitive->kind == SMALTI_PRIMITIVE_MERGE ? primitive->merge.input_count + 1 : 1;
    }
    TRY(check_fields(player, &fields));
    return spend(player, (cost + 1) * PRIMITIVE_COST);
}

// Makes the checks that a use of the definition would, and draws nothing.
static smalti_status check_definition(Player *player, Table table, uint32_t number) {
    Definition *definition = &player->tables[table].items[number - 1];
    smalti_filter filter = {0};
    player->record = definition->record;
    smalti_canvas_reset(player->canvas, 1, 1);
    switch (table) {
    case TABLE_PATHS:
        TRY(expand_path(player, definition));
        return check_path(player->canvas, &player->path);
    case TABLE_PAINTS:
        return expand_paint(player, definition, &(Draw){0});
    case TABLE_PENS:
        return expand_pen(player, number, &(float){0}, &(smalti_stroke){0});
    case TABLE_FILTERS:
        TRY(expand_filter(player, number, &filter));
        return canvas_begin_filter(player->canvas, &filter);
    default:
        return SMALTI_OK;
    }
}

smalti_status check_unused_definitions(Player *player) {
    for (Table table = 0; table < TABLE_COUNT; table++) {
        for (uint32_t i = 0; i < player->tables[table].count; i++) {
            if (!player->tables[table].items[i].is_checked) {
                TRY(check_definition(player, table, i + 1));
                arena_free(&player->arena);
            }
        }
    }
    return SMALTI_OK;
}
