/** Where in a picture the work lies. */
#ifndef SMALTI_TILE_COST_H
#define SMALTI_TILE_COST_H

#include <smalti/render.h>

SMALTI_BEGIN_DECLARATIONS

/** Tiles have this many pixels on a side, and start at the whole picture's corner. */
#define SMALTI_TILE_SIDE 16u

/** What lies under an opaque draw that covers the tile is left out, as the GPU skips it. */
typedef struct smalti_tile_cost {
    uint32_t draws; /**< Those that touch the tile, with the starts and ends of clips and layers. */
    uint32_t edges; /**< The straight pieces of their outlines that lie in it. */
    uint64_t reserved[1];
} smalti_tile_cost;

/** Counts the work of a render, and draws nothing. `costs` gets one entry for each tile that the
 *  region touches, row by row, and has room for `capacity`. A filter's result counts as one draw.
 *  The renderer must be a GPU's. */
SMALTI_API smalti_status smalti_renderer_tile_costs(smalti_renderer *renderer,
                                                    const smalti_scene *scene,
                                                    const smalti_render_options *options,
                                                    smalti_tile_cost *costs, size_t capacity,
                                                    smalti_error *error);

SMALTI_END_DECLARATIONS

#endif
