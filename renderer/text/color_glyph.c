// Colour glyphs: the paint graphs and layers of a COLR table, and PNG bitmaps.
#include "base/elementary.h"
#include "scene/canvas.h"
#include "text/color_paint.h"

#include FT_COLOR_H

// In ems: what a fill covers when no glyph bounds it.
#define WHOLE_GLYPH ((smalti_rect){-2, -3, 6, 5})

enum {
    MOST_BITMAP_PIXELS = 1 << 20,
    BITMAP_PIXELS_PER_WORK = 256
};

// A glyph's outline waits here until a fill uses it, so that it seldom has to become a clip.
typedef struct {
    const smalti_path *shape;   // NULL for none.
    smalti_transform transform; // From the node's units to the canvas's.
} Brush;

// In the order of the table's composite modes, whose operators come before its blend modes.
static const smalti_operator operators[] = {SMALTI_OPERATOR_CLEAR,
                                            SMALTI_OPERATOR_COPY,
                                            SMALTI_OPERATOR_DESTINATION,
                                            SMALTI_OPERATOR_SOURCE_OVER,
                                            SMALTI_OPERATOR_DESTINATION_OVER,
                                            SMALTI_OPERATOR_SOURCE_IN,
                                            SMALTI_OPERATOR_DESTINATION_IN,
                                            SMALTI_OPERATOR_SOURCE_OUT,
                                            SMALTI_OPERATOR_DESTINATION_OUT,
                                            SMALTI_OPERATOR_SOURCE_ATOP,
                                            SMALTI_OPERATOR_DESTINATION_ATOP,
                                            SMALTI_OPERATOR_XOR,
                                            SMALTI_OPERATOR_PLUS};

static const smalti_blend blends[] = {
    SMALTI_BLEND_SCREEN,     SMALTI_BLEND_OVERLAY,     SMALTI_BLEND_DARKEN,
    SMALTI_BLEND_LIGHTEN,    SMALTI_BLEND_COLOR_DODGE, SMALTI_BLEND_COLOR_BURN,
    SMALTI_BLEND_HARD_LIGHT, SMALTI_BLEND_SOFT_LIGHT,  SMALTI_BLEND_DIFFERENCE,
    SMALTI_BLEND_EXCLUSION,  SMALTI_BLEND_MULTIPLY,    SMALTI_BLEND_HUE,
    SMALTI_BLEND_SATURATION, SMALTI_BLEND_COLOR,       SMALTI_BLEND_LUMINOSITY};

static smalti_status paint_node(ColorPainter *painter, Cursor node, Brush brush);

static smalti_transform units_to_ems(const smalti_font *font) {
    return smalti_transform_scaling(1 / font->em, -1 / font->em);
}

static smalti_status paint_layers(ColorPainter *painter, Cursor fields, Brush brush) {
    uint32_t count = take_unsigned(&fields, 1);
    uint64_t first = take_unsigned(&fields, 4);
    for (uint32_t i = 0; i < count; i++) {
        TRY(paint_node(painter, find_layer(painter->font, first + i), brush));
    }
    return SMALTI_OK;
}

static smalti_status paint_glyph(ColorPainter *painter, Cursor child, uint32_t glyph, Brush brush) {
    smalti_canvas *canvas = painter->canvas;
    smalti_font *font = painter->font;
    Brush inner = {.transform = units_to_ems(font)};
    TRY(font_path(font, glyph, &inner.shape, &canvas->error));
    smalti_canvas_save(canvas);
    if (brush.shape) {
        smalti_canvas_clip(canvas, brush.shape);
    }
    smalti_canvas_transform(canvas, brush.transform);
    smalti_canvas_scale(canvas, font->em, -font->em);
    TRY(paint_node(painter, child, inner));
    smalti_canvas_restore(canvas);
    return SMALTI_OK;
}

static smalti_status paint_composite(ColorPainter *painter, Cursor source, size_t mode,
                                     Cursor backdrop, Brush brush) {
    smalti_layer layer = {.composite = mode < COUNT_OF(operators) ? operators[mode]
                                                                  : SMALTI_OPERATOR_SOURCE_OVER};
    if (mode >= COUNT_OF(operators) && mode < COUNT_OF(operators) + COUNT_OF(blends)) {
        layer.blend = blends[mode - COUNT_OF(operators)];
    }
    smalti_canvas_begin_layer(painter->canvas, 1, &(smalti_layer){.clip = brush.shape});
    brush.shape = NULL;
    TRY(paint_node(painter, backdrop, brush));
    smalti_canvas_begin_layer(painter->canvas, 1, &layer);
    TRY(paint_node(painter, source, brush));
    smalti_canvas_end_layer(painter->canvas);
    smalti_canvas_end_layer(painter->canvas);
    return SMALTI_OK;
}

static smalti_transform read_matrix(Cursor matrix) {
    double entries[6];
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        entries[i] = take_signed(&matrix, 4) / 65536;
    }
    return (smalti_transform){entries[0], entries[1], entries[2],
                              entries[3], entries[4], entries[5]};
}

// Each of these has four formats, of which the last two have a centre. Angles are in half turns.
static smalti_transform read_centred_transform(uint32_t format, Cursor fields) {
    double first = take_2_14(&fields);
    bool has_two = format < NODE_UNIFORM_SCALE || format >= NODE_SKEW;
    double second = has_two ? take_2_14(&fields) : first;
    smalti_transform transform = format < NODE_ROTATE ? smalti_transform_scaling(first, second)
                                 : format < NODE_SKEW
                                     ? smalti_transform_rotation(first * PI)
                                     : smalti_transform_skew(-first * PI, second * PI);
    smalti_point center = format % 4 >= 2 ? take_point(&fields) : (smalti_point){0, 0};
    smalti_point moved = transform_point(&transform, center);
    transform.e = center.x - moved.x;
    transform.f = center.y - moved.y;
    return transform;
}

static smalti_transform read_transform(uint32_t format, Cursor fields, Cursor node) {
    if (format >= NODE_SCALE) {
        return read_centred_transform(format, fields);
    }
    if (format >= NODE_TRANSLATE) {
        smalti_point shift = take_point(&fields);
        return smalti_transform_translation(shift.x, shift.y);
    }
    return read_matrix(take_offset_from(&fields, 3, node));
}

static smalti_status paint_graph(ColorPainter *painter, uint32_t glyph, Brush brush) {
    Cursor root;
    smalti_rect box;
    if (!find_graph(painter->font, glyph, &root)) {
        return fail_graph(painter);
    }
    smalti_canvas *canvas = painter->canvas;
    smalti_canvas_save(canvas);
    if (find_clip_box(painter->font, glyph, &box)) {
        smalti_transform outer = canvas->state.transform;
        smalti_canvas_transform(canvas, brush.transform);
        smalti_canvas_clip_rect(canvas, box);
        smalti_canvas_set_transform(canvas, outer);
    }
    TRY(paint_node(painter, root, brush));
    smalti_canvas_restore(canvas);
    return SMALTI_OK;
}

static smalti_status paint_content(ColorPainter *painter, Cursor node, Brush brush) {
    Cursor fields = node;
    uint32_t format = take_unsigned(&fields, 1);
    if (format < NODE_LAYERS || format > NODE_COMPOSITE) {
        return fail_graph(painter);
    }
    if (format == NODE_LAYERS) {
        return paint_layers(painter, fields, brush);
    }
    if (format < NODE_GLYPH) {
        return fill_with_node(painter, node,
                              brush.shape ? brush.shape
                                          : canvas_rect_path(painter->canvas, WHOLE_GLYPH),
                              &brush.transform);
    }
    if (format == NODE_COLOR_GLYPH) {
        return paint_graph(painter, take_unsigned(&fields, 2), brush);
    }
    Cursor child = take_offset_from(&fields, 3, node);
    if (format == NODE_GLYPH) {
        return paint_glyph(painter, child, take_unsigned(&fields, 2), brush);
    }
    if (format == NODE_COMPOSITE) {
        size_t mode = take_unsigned(&fields, 1);
        return paint_composite(painter, child, mode, take_offset_from(&fields, 3, node), brush);
    }
    brush.transform =
        smalti_transform_multiply(brush.transform, read_transform(format, fields, node));
    return paint_node(painter, child, brush);
}

static smalti_status paint_node(ColorPainter *painter, Cursor node, Brush brush) {
    TRY(painter->canvas->error.status);
    if (++painter->depth > MOST_GRAPH_DEPTH || ++painter->work > MOST_GRAPH_WORK) {
        return fail_graph(painter);
    }
    TRY(check_stack(&painter->stack, &painter->canvas->error));
    TRY(paint_content(painter, node, brush));
    painter->depth--;
    return painter->canvas->error.status;
}

static bool has_layers(const smalti_font *font, uint32_t glyph) {
    return hb_ot_color_glyph_get_layers(hb_font_get_face(font->shaper), glyph, 0, NULL, NULL) > 0;
}

static smalti_status draw_layers(ColorPainter *painter, uint32_t glyph) {
    smalti_canvas *canvas = painter->canvas;
    FT_LayerIterator layers = {0};
    FT_UInt layer = 0;
    FT_UInt color = 0;
    while (FT_Get_Color_Glyph_Layer(painter->font->face, glyph, &layer, &color, &layers)) {
        if (++painter->work > MOST_GRAPH_WORK) {
            return fail_graph(painter);
        }
        const smalti_path *path = NULL;
        TRY(font_path(painter->font, layer, &path, &canvas->error));
        smalti_canvas_fill(canvas, path, &(smalti_paint){.color = palette_color(painter, color)});
        TRY(canvas->error.status);
    }
    return SMALTI_OK;
}

static smalti_status decode_bitmap(smalti_font *font, uint32_t glyph, smalti_error *error) {
    if (!font->bitmaps) {
        font->bitmaps = calloc(font->glyph_count, sizeof(smalti_image *));
    }
    if (!font->bitmaps) {
        return FAIL_MEMORY(error);
    }
    if (font->bitmaps[glyph]) {
        return SMALTI_OK;
    }
    hb_blob_t *png = hb_ot_color_glyph_reference_png(font->shaper, glyph);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(png, &size);
    smalti_error fault = {0};
    font->bitmaps[glyph] = smalti_image_load(
        bytes, size, &(smalti_limits){.image_pixels = MOST_BITMAP_PIXELS}, &fault);
    hb_blob_destroy(png);
    if (fault.status == SMALTI_OK) {
        return SMALTI_OK;
    }
    return font_fail(font, fault.status == SMALTI_ERROR_MEMORY ? FT_Err_Out_Of_Memory : 0,
                     fault.status == SMALTI_ERROR_LIMIT ? "a glyph's bitmap has over 2^20 pixels"
                                                        : fault.message,
                     error);
}

static smalti_status draw_bitmap(ColorPainter *painter, uint32_t glyph) {
    smalti_canvas *canvas = painter->canvas;
    smalti_font *font = painter->font;
    TRY(decode_bitmap(font, glyph, &canvas->error));
    painter->work += (int)(smalti_image_width(font->bitmaps[glyph]) *
                           smalti_image_height(font->bitmaps[glyph]) / BITMAP_PIXELS_PER_WORK);
    hb_glyph_extents_t box = {0};
    hb_font_get_glyph_extents(font->shaper, glyph, &box);
    smalti_rect rect = {box.x_bearing, box.y_bearing, box.width, box.height};
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = font->bitmaps[glyph]},
                             smalti_transform_rect(units_to_ems(font), rect));
    return canvas->error.status;
}

static bool has_bitmap(const smalti_font *font, uint32_t glyph) {
    hb_blob_t *png = hb_ot_color_glyph_reference_png(font->shaper, glyph);
    bool found = hb_blob_get_length(png) > 0;
    hb_blob_destroy(png);
    return found;
}

bool is_color_glyph(const smalti_font *font, uint32_t glyph) {
    Cursor root;
    return glyph < font->glyph_count &&
           (find_graph(font, glyph, &root) || has_layers(font, glyph) || has_bitmap(font, glyph));
}

smalti_status draw_color_glyph(smalti_canvas *canvas, smalti_font *font, uint32_t glyph,
                               smalti_color foreground) {
    ColorPainter painter = {canvas, font, .foreground = foreground, .stack = stack_guard()};
    Cursor root;
    if (find_graph(font, glyph, &root)) {
        TRY(paint_graph(&painter, glyph, (Brush){.transform = units_to_ems(font)}));
    } else {
        TRY((has_layers(font, glyph) ? draw_layers : draw_bitmap)(&painter, glyph));
    }
    uint64_t *work = &canvas->scene.summary.color_glyph_work;
    *work += (uint64_t)painter.work;
    return *work <= MOST_SCENE_WORK
               ? SMALTI_OK
               : CANVAS_FAIL(
                     canvas, SMALTI_ERROR_LIMIT,
                     "the scene's colour glyphs are past the limit of 2^24 nodes and stops");
}
