// The colours and gradients of a COLR table. Lengths are in the font's units, with y up.
#ifndef SMALTI_TEXT_COLOR_PAINT_H
#define SMALTI_TEXT_COLOR_PAINT_H

#include "base/stack.h"
#include "text/color_table.h"

// The formats of a graph's nodes. From SOLID to SWEEP and from TRANSFORM to SKEW, the next number
// is the variable form, which is drawn at its default values.
typedef enum {
    NODE_LAYERS = 1,
    NODE_SOLID = 2,
    NODE_LINEAR = 4,
    NODE_RADIAL = 6,
    NODE_SWEEP = 8,
    NODE_GLYPH = 10,
    NODE_COLOR_GLYPH = 11,
    NODE_TRANSFORM = 12,
    NODE_TRANSLATE = 14,
    NODE_SCALE = 16,
    NODE_UNIFORM_SCALE = 20,
    NODE_ROTATE = 24,
    NODE_SKEW = 28,
    NODE_COMPOSITE = 32
} NodeFormat;

// A graph may have cycles, or share nodes so that it unfolds without end.
enum {
    MOST_GRAPH_DEPTH = 64,
    MOST_GRAPH_WORK = 20000,  // Nodes and stops.
    MOST_SCENE_WORK = 1 << 24 // Of all the colour glyphs of one recording.
};

// The drawing of one colour glyph.
typedef struct {
    smalti_canvas *canvas;
    smalti_font *font;
    smalti_color foreground;
    int depth, work;
    StackGuard stack;
} ColorPainter;

smalti_status fail_graph(const ColorPainter *painter);
smalti_color palette_color(const ColorPainter *painter, uint32_t index);

// Fills `shape` with a solid or gradient node, whose space `transform` maps to the canvas's.
smalti_status fill_with_node(ColorPainter *painter, Cursor node, const smalti_path *shape,
                             const smalti_transform *transform);

#endif
