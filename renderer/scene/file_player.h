// What is known while a scene file is played. Each failure is described in the canvas's error.
#ifndef SMALTI_SCENE_FILE_PLAYER_H
#define SMALTI_SCENE_FILE_PLAYER_H

#include "base/limit_table.h"
#include "scene/canvas.h"
#include "scene/file_format.h"

// A definition is expanded again for each scene that uses it, and dashes for each stroke. These
// keep a small file from asking for endless time or memory.
enum {
    EXPANSION_PER_FILE_BYTE = 64,
    SEGMENTS_PER_DRAW = 512, // What counts as one more against the limit on expansion.
    RECORDING_COST = 4096,
    PRIMITIVE_COST = 1024
};

// A path or a paint keeps what it was last encoded as, and in which recording.
typedef struct {
    const uint8_t *record; // For a scene, the one that ends it.
    const uint8_t *bytes;
    uint32_t size;
    Tag tag;
    bool is_checked;
    uint32_t recording;
    uint32_t offset, flags;
    smalti_image *image;
    smalti_scene *scene; // NULL until it has ended.
} Definition;

typedef struct {
    smalti_canvas *canvas; // Its error is that of the whole replay.
    const uint8_t *record; // The one that is played, and so at fault after a failure.
    ARRAY(Definition) tables[TABLE_COUNT];
    bool is_in_scene;
    smalti_transform transform;
    // A number for the scene, and one for each filtered layer that is open in it.
    uint32_t recordings[SMALTI_MAX_FILTER_DEPTH + 1];
    uint32_t recording_count;
    const smalti_limits *limits;
    uint64_t file_bytes, budget, image_pixels;
    smalti_path path;
    Arena arena; // For the lists of one record.
} Player;

static inline smalti_status malformed(const Player *player, const char *fault) {
    return CANVAS_FAIL(player->canvas, SMALTI_ERROR_INPUT, "%s", fault);
}

static inline smalti_status check_fields(const Player *player, const Coder *fields) {
    if (fields->status == SMALTI_ERROR_MEMORY) {
        return FAIL_MEMORY(&player->canvas->error);
    }
    if (fields->status == SMALTI_ERROR_LIMIT) {
        return CANVAS_FAIL(player->canvas, SMALTI_ERROR_LIMIT,
                           "a filter is past the limit of %u primitives",
                           SMALTI_MAX_FILTER_PRIMITIVES);
    }
    return fields->status == SMALTI_OK && coder_remaining(fields) == 0
               ? SMALTI_OK
               : malformed(player, "a record has the wrong length, or a value out of range");
}

static inline smalti_status spend(Player *player, uint64_t bytes) {
    if (bytes > player->budget) {
        return fail_limit(player->limits, LIMIT_INFLATED_BYTES, &player->canvas->error);
    }
    player->budget -= bytes;
    return SMALTI_OK;
}

smalti_status find_definition(Player *player, Table table, uint32_t number,
                              Definition **definition);

// `fields` are those that hold the number.
smalti_status find_ended_scene(Player *player, uint32_t number, const Coder *fields,
                               smalti_scene **scene);

// These read a definition for one use. A path goes to the player's, and lists to its arena.
smalti_status expand_path(Player *player, Definition *definition);
smalti_status expand_paint(Player *player, Definition *definition, Draw *draw);
smalti_status expand_pen(Player *player, uint32_t number, float *width, smalti_stroke *stroke);
smalti_status expand_filter(Player *player, uint32_t number, smalti_filter *filter);

// Drops what the canvas holds.
smalti_status check_unused_definitions(Player *player);

#endif
