// Plays a scene file's records into a canvas, which checks every value as it does a program's.
#include "scene/file_replay.h"

#include "base/float_mode.h"
#include "scene/encode.h"
#include "scene/file_player.h"

static uint32_t current_recording(const Player *player) {
    return player->recordings[player->canvas->suspended.count];
}

static smalti_status count_recording(Player *player) {
    TRY(player->canvas->error.status);
    player->recordings[player->canvas->suspended.count] = ++player->recording_count;
    return spend(player, RECORDING_COST);
}

typedef struct {
    uint32_t path, coverage;
} ShapeFields;

static ShapeFields take_shape(Coder *fields) {
    uint32_t path = take_varint(fields);
    uint32_t coverage = take_varint(fields);
    coder_expect(fields, coverage <= (COVERAGE_EVEN_ODD | COVERAGE_ALIASED));
    return (ShapeFields){path, coverage};
}

// Sets the canvas's fill rule and anti-aliasing too.
static smalti_status encode_shape(Player *player, ShapeFields shape, EncodedPath *encoded) {
    smalti_canvas *canvas = player->canvas;
    canvas->state.fill_flags = (shape.coverage & COVERAGE_EVEN_ODD ? DRAW_EVEN_ODD : 0) |
                               (shape.coverage & COVERAGE_ALIASED ? DRAW_ALIASED : 0);
    Definition *path = NULL;
    TRY(find_definition(player, TABLE_PATHS, shape.path, &path));
    if (!gain_suits_stored_points(transform_gain(&player->transform))) {
        TRY(expand_path(player, path));
        return encode_path(canvas, &player->path, &player->transform, encoded);
    }
    if (path->recording != current_recording(player)) {
        TRY(expand_path(player, path));
        TRY(store_path(canvas, &player->path, &path->offset));
        path->recording = current_recording(player);
    }
    return place_path(canvas, path->offset, &player->transform, encoded);
}

// What a fill and a stroke share.
static smalti_status encode_painting(Player *player, ShapeFields shape, uint32_t paint_number,
                                     EncodedPath *path, Draw *draw) {
    Definition *paint = NULL;
    TRY(find_definition(player, TABLE_PAINTS, paint_number, &paint));
    if (paint->recording != current_recording(player)) {
        TRY(expand_paint(player, paint, draw));
        paint->recording = current_recording(player);
        paint->offset = draw->paint;
        paint->flags = draw->flags;
    }
    TRY(encode_shape(player, shape, path));
    *draw = (Draw){paint->flags | player->canvas->state.fill_flags, .paint = paint->offset};
    return SMALTI_OK;
}

static smalti_status play_fill(Player *player, Coder *fields) {
    ShapeFields shape = take_shape(fields);
    uint32_t paint = take_varint(fields);
    TRY(check_fields(player, fields));
    EncodedPath path;
    Draw draw = {0};
    TRY(encode_painting(player, shape, paint, &path, &draw));
    return canvas_add_fill(player->canvas, draw, &path);
}

static smalti_status play_stroke(Player *player, Coder *fields) {
    ShapeFields shape = take_shape(fields);
    uint32_t paint = take_varint(fields);
    uint32_t pen = take_varint(fields);
    TRY(check_fields(player, fields));
    float width = 0;
    smalti_stroke stroke = {0};
    EncodedPath path;
    Draw draw = {0};
    TRY(expand_pen(player, pen, &width, &stroke));
    TRY(encode_painting(player, shape, paint, &path, &draw));
    if (stroke.dash_count > 0) {
        TRY(spend(player, (uint64_t)path.segment_count * DASHING_WORDS * sizeof(uint32_t)));
    }
    return canvas_add_stroke(player->canvas, draw, &path, (double)width, &stroke);
}

static smalti_status play_blurred_rect(Player *player, Coder *fields) {
    BlurredRect blurred = {0};
    code_blurred_rect(fields, &blurred);
    TRY(check_fields(player, fields));
    smalti_canvas_set_transform(player->canvas, blurred.transform);
    smalti_canvas_draw_blurred_rect(player->canvas, blurred.rect, blurred.radius, blurred.sigma,
                                    blurred.color);
    return player->canvas->error.status;
}

static smalti_status play_draw_scene(Player *player, Coder *fields) {
    uint32_t number = take_varint(fields);
    smalti_scene *scene = NULL;
    TRY(check_fields(player, fields));
    TRY(find_ended_scene(player, number, fields, &scene));
    player->canvas->state.transform = player->transform;
    smalti_canvas_draw_scene(player->canvas, scene);
    return player->canvas->error.status;
}

static smalti_status play_clip(Player *player, Coder *fields) {
    ShapeFields shape = take_shape(fields);
    EncodedPath path;
    TRY(check_fields(player, fields));
    TRY(encode_shape(player, shape, &path));
    TRY(canvas_push_state(player->canvas, false));
    return canvas_add_clip(player->canvas, &path);
}

static smalti_status play_layer(Player *player, Coder *fields) {
    smalti_canvas *canvas = player->canvas;
    float opacity = 0;
    smalti_layer layer = {0};
    smalti_transform backdrop_transform = IDENTITY_TRANSFORM;
    CODE_PLAIN(fields, opacity);
    layer.blend = take_varint(fields);
    layer.composite = take_varint(fields);
    ShapeFields shape = take_shape(fields);
    uint32_t backdrop_number = take_varint(fields);
    if (backdrop_number != 0) {
        CODE_PLAIN(fields, backdrop_transform);
    }
    coder_expect(fields, transform_is_finite(&backdrop_transform));
    TRY(check_fields(player, fields));
    EncodedPath clip;
    smalti_filter backdrop = {0};
    if (shape.path != 0) {
        TRY(encode_shape(player, shape, &clip));
    }
    if (backdrop_number != 0) {
        // The open clips are ended and begun again.
        TRY(spend(player, canvas->saved.count * 2 * sizeof(Draw)));
        TRY(expand_filter(player, backdrop_number, &backdrop));
        layer.backdrop = &backdrop;
    }
    canvas->state.transform = backdrop_transform;
    return canvas_begin_layer(canvas, opacity, &layer, SMALTI_MASK_ALPHA,
                              shape.path != 0 ? &clip : NULL);
}

static smalti_status play_mask(Player *player, Coder *fields) {
    smalti_mask mask = take_varint(fields);
    TRY(check_fields(player, fields));
    smalti_canvas_begin_mask(player->canvas, mask);
    return player->canvas->error.status;
}

static smalti_status play_filter(Player *player, Coder *fields) {
    uint32_t number = take_varint(fields);
    smalti_filter filter = {0};
    TRY(check_fields(player, fields));
    TRY(expand_filter(player, number, &filter));
    player->canvas->state.transform = player->transform;
    smalti_canvas_begin_layer(player->canvas, 1, &(smalti_layer){.filter = &filter});
    return count_recording(player);
}

// A scene by reference costs a few bytes here, and all its draws in a render.
static smalti_status check_expansion(const Player *player) {
    const Summary *summary = &player->canvas->scene.summary;
    uint64_t draws = summary->draw_count + summary->segment_count / SEGMENTS_PER_DRAW;
    return check_limit(player->limits, LIMIT_EXPANSION, draws - MIN(draws, player->file_bytes),
                       &player->canvas->error);
}

static smalti_status play_end(Player *player, Coder *fields) {
    smalti_canvas *canvas = player->canvas;
    TRY(check_fields(player, fields));
    if (canvas->saved.count > 0) {
        return canvas_pop_state(canvas, ARRAY_LAST(&canvas->saved).is_layer);
    }
    TRY(check_expansion(player));
    player->is_in_scene = false;
    Definition *scene = &ARRAY_LAST(&player->tables[TABLE_SCENES]);
    scene->record = player->record;
    return canvas_take_scene(canvas, &scene->scene);
}

static smalti_status play_origin(Player *player, Coder *fields) {
    CODE_PLAIN(fields, player->transform.e);
    CODE_PLAIN(fields, player->transform.f);
    coder_expect(fields, transform_is_finite(&player->transform));
    return check_fields(player, fields);
}

static smalti_status play_transform(Player *player, Coder *fields) {
    CODE_PLAIN(fields, player->transform);
    coder_expect(fields, transform_is_finite(&player->transform));
    return check_fields(player, fields);
}

static smalti_status play_image(Player *player, Coder *fields) {
    uint32_t width = take_varint(fields);
    uint32_t height = take_varint(fields);
    size_t size = coder_remaining(fields);
    coder_expect(fields, size % 4 == 0 && size / 4 == (uint64_t)width * height);
    const uint8_t *pixels = skip_bytes(fields, size);
    TRY(check_fields(player, fields));
    player->image_pixels += size / 4;
    TRY(check_limit(player->limits, LIMIT_IMAGE_PIXELS, player->image_pixels,
                    &player->canvas->error));
    ARRAY_LAST(&player->tables[TABLE_IMAGES]).image = smalti_image_create(
        width, height, pixels, &(smalti_pixel_layout){.alpha = SMALTI_ALPHA_PREMULTIPLIED},
        &player->canvas->error);
    return player->canvas->error.status;
}

static smalti_status play_scene(Player *player, Coder *fields) {
    smalti_point size = {0};
    CODE_PLAIN(fields, size);
    TRY(check_fields(player, fields));
    if (player->is_in_scene) {
        return malformed(player, "a scene begins inside another");
    }
    player->is_in_scene = true;
    player->transform = IDENTITY_TRANSFORM;
    smalti_canvas_reset(player->canvas, size.x, size.y);
    return count_recording(player);
}

// A definition with no function is read when it is used.
static const struct {
    bool is_definition;
    Table table;
    smalti_status (*play)(Player *player, Coder *fields);
} records[] = {
    [TAG_PATH] = {true, TABLE_PATHS, NULL},
    [TAG_IMAGE] = {true, TABLE_IMAGES, play_image},
    [TAG_COLOR] = {true, TABLE_PAINTS, NULL},
    [TAG_GRADIENT] = {true, TABLE_PAINTS, NULL},
    [TAG_IMAGE_PAINT] = {true, TABLE_PAINTS, NULL},
    [TAG_PATTERN] = {true, TABLE_PAINTS, NULL},
    [TAG_PEN] = {true, TABLE_PENS, NULL},
    [TAG_FILTER] = {true, TABLE_FILTERS, NULL},
    [TAG_SCENE] = {true, TABLE_SCENES, play_scene},
    [TAG_END] = {.play = play_end},
    [TAG_TRANSFORM] = {.play = play_transform},
    [TAG_ORIGIN] = {.play = play_origin},
    [TAG_FILL] = {.play = play_fill},
    [TAG_STROKE] = {.play = play_stroke},
    [TAG_BLURRED_RECT] = {.play = play_blurred_rect},
    [TAG_DRAW_SCENE] = {.play = play_draw_scene},
    [TAG_BEGIN_CLIP] = {.play = play_clip},
    [TAG_BEGIN_LAYER] = {.play = play_layer},
    [TAG_BEGIN_MASK] = {.play = play_mask},
    [TAG_BEGIN_FILTER] = {.play = play_filter},
};

static smalti_status play_record(Player *player, Coder *file) {
    uint32_t tag = take_varint(file);
    uint32_t size = take_varint(file);
    const uint8_t *bytes = skip_bytes(file, size);
    if (!bytes) {
        return malformed(player, "a record runs past the end");
    }
    if (tag >= FIRST_NOTE_TAG) {
        return SMALTI_OK;
    }
    if (tag >= COUNT_OF(records) || (!records[tag].is_definition && !records[tag].play)) {
        return CANVAS_FAIL(player->canvas, SMALTI_ERROR_INPUT, "no record has the tag %u", tag);
    }
    if (!records[tag].is_definition && !player->is_in_scene) {
        return malformed(player, "a command lies outside every scene");
    }
    Definition definition = {player->record, bytes, size, tag,
                             .is_checked = records[tag].play != NULL};
    if (records[tag].is_definition &&
        !ARRAY_PUSH(&player->tables[records[tag].table], definition)) {
        return FAIL_MEMORY(&player->canvas->error);
    }
    Coder fields = {.next = bytes, .end = bytes + size, .arena = &player->arena};
    return records[tag].play ? records[tag].play(player, &fields) : SMALTI_OK;
}

static smalti_status play_records(Player *player, Coder *file) {
    for (player->record = file->next; coder_remaining(file) > 0; player->record = file->next) {
        TRY(play_record(player, file));
        arena_free(&player->arena);
    }
    return player->is_in_scene || player->tables[TABLE_SCENES].count == 0
               ? malformed(player, "the file ends before its scene does")
               : check_unused_definitions(player);
}

static void free_player(Player *player) {
    for (Table table = 0; table < TABLE_COUNT; table++) {
        for (size_t i = 0; i < player->tables[table].count; i++) {
            smalti_image_release(player->tables[table].items[i].image);
            smalti_scene_release(player->tables[table].items[i].scene);
        }
        ARRAY_FREE(&player->tables[table]);
    }
    smalti_canvas_destroy(player->canvas);
    path_free_arrays(&player->path);
    arena_free(&player->arena);
}

// A bad argument to the canvas is the file's fault.
static void describe_failure(const smalti_error *cause, size_t place, smalti_error *error) {
    if (cause->status == SMALTI_ERROR_MEMORY) {
        (void)FAIL_MEMORY(error);
        return;
    }
    bool is_limit = cause->status == SMALTI_ERROR_LIMIT;
    describe_error(error, is_limit ? SMALTI_ERROR_LIMIT : SMALTI_ERROR_INPUT,
                   "the scene file is %s at byte %zu: %s", is_limit ? "refused" : "malformed",
                   place, cause->message);
}

smalti_scene *replay_records(const uint8_t *file, size_t start, size_t end,
                             const smalti_limits *limits, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Player player = {.canvas = smalti_canvas_create(1, 1),
                     .limits = limits,
                     .file_bytes = end,
                     .budget = limit_value(limits, LIMIT_INFLATED_BYTES) +
                               (uint64_t)end * EXPANSION_PER_FILE_BYTE};
    if (!player.canvas) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    smalti_scene *scene = NULL;
    if (play_records(&player, &(Coder){.next = file + start, .end = file + end}) == SMALTI_OK) {
        scene = smalti_scene_retain(ARRAY_LAST(&player.tables[TABLE_SCENES]).scene);
    } else {
        describe_failure(&player.canvas->error, (size_t)(player.record - file), error);
    }
    free_player(&player);
    return scene;
}
