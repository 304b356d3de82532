// A paragraph or a string, drawn into a canvas or added to a path.
#include "base/float_mode.h"
#include "scene/canvas.h"
#include "text/paragraph.h"

// One of the canvas, the path and the box is set.
typedef struct {
    smalti_canvas *canvas;
    smalti_path *path;
    smalti_point origin;
    const smalti_paint *paint;
    smalti_rect *box; // For a string that is measured.
} Target;

static void add_decoration(const Target *target, const Piece *piece, const smalti_paint *paint) {
    double left = piece->line.left + target->origin.x;
    double right = piece->line.right + target->origin.x;
    smalti_rect rect = {left, piece->line.top + target->origin.y, right - left, piece->line.height};
    if (right <= left) {
        return;
    }
    if (target->path) {
        smalti_path_rect(target->path, rect);
    } else {
        smalti_canvas_fill_rect(target->canvas, rect, paint);
    }
}

static void add_outlines(const Target *target, const Piece *piece,
                         const smalti_placed_outline *outlines, const smalti_paint *paint) {
    double size = piece->run.size;
    smalti_transform shape = {size, 0, 0, size, target->origin.x, target->origin.y};
    if (target->path) {
        for (size_t i = 0; i < piece->run.glyph_count; i++) {
            shape.e = target->origin.x + outlines[i].x;
            shape.f = target->origin.y + outlines[i].y;
            smalti_path_append(target->path, &outlines[i].outline->path, &shape);
        }
    } else if (canvas_is_sound(target->canvas)) {
        canvas_fill_outlines(target->canvas, outlines, piece->run.glyph_count, &shape, paint);
    }
}

static void add_glyphs(const Target *target, const Piece *piece, const smalti_glyph *glyphs,
                       const smalti_paint *paint) {
    smalti_transform moved = piece->run.transform ? *piece->run.transform : IDENTITY_TRANSFORM;
    moved.e = target->origin.x;
    moved.f = target->origin.y;
    smalti_glyph_run run = {piece->font, piece->run.size,      glyphs, piece->run.glyph_count,
                            &moved,      .fit = piece->run.fit};
    if (target->path) {
        smalti_path_glyphs(target->path, &run);
    } else {
        canvas_fill_glyphs(target->canvas, &run, paint);
    }
}

static void add_pieces(const Target *target, const ShapedText *shaped) {
    const char *glyphs = shaped->glyphs;
    for (size_t i = 0; i < shaped->piece_count; i++) {
        const Piece *piece = &shaped->pieces[i];
        const smalti_paint *paint = piece->paint ? piece->paint : target->paint;
        if (!piece->font) {
            add_decoration(target, piece, paint);
            continue;
        }
        if (piece->run.has_outlines) {
            add_outlines(target, piece, (const void *)glyphs, paint);
        } else {
            add_glyphs(target, piece, (const void *)glyphs, paint);
        }
        glyphs += piece->run.glyph_count * sizeof(smalti_glyph);
    }
}

static ShapedText shaped_text_of(const smalti_paragraph *paragraph) {
    const smalti_line *first = &paragraph->lines.items[0].about;
    const smalti_line *last = &ARRAY_LAST(&paragraph->lines).about;
    return (ShapedText){paragraph->pieces.items,
                        paragraph->glyphs.items,
                        paragraph->pieces.count,
                        paragraph->glyphs.count,
                        first->baseline,
                        {0, -first->ascent, paragraph->box.width,
                         first->ascent + (last->baseline - first->baseline) + last->descent}};
}

static void add_paragraph(const Target *target, const smalti_paragraph *paragraph) {
    USE_DEFAULT_FLOAT_MODE();
    ShapedText shaped = shaped_text_of(paragraph);
    add_pieces(target, &shaped);
}

void smalti_canvas_fill_paragraph(smalti_canvas *canvas, const smalti_paragraph *paragraph,
                                  double x, double y, const smalti_paint *paint) {
    if (canvas_is_sound(canvas) && !paragraph) {
        (void)CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "the paragraph to draw is NULL");
    }
    if (canvas_is_sound(canvas) && paragraph) {
        add_paragraph(&(Target){canvas, .origin = {x, y}, .paint = paint}, paragraph);
    }
}

void smalti_path_paragraph(smalti_path *path, const smalti_paragraph *paragraph, double x,
                           double y) {
    if (path && paragraph) {
        add_paragraph(&(Target){.path = path, .origin = {x, y}}, paragraph);
    } else if (path) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
    }
}

static void use_string(Target *target, const ShapedText *shaped) {
    if (target->box) {
        *target->box = shaped->box;
    } else {
        target->origin.y -= shaped->baseline;
        add_pieces(target, shaped);
    }
}

static bool use_cached_string(Target *target, StringCache *cache, const StringKey *key) {
    ShapedText shaped;
    pthread_mutex_lock(&cache->lock);
    bool is_found = string_cache_find(cache, key, &shaped);
    if (is_found) {
        use_string(target, &shaped);
    }
    pthread_mutex_unlock(&cache->lock);
    return is_found;
}

__attribute__((noinline)) static bool shape_string(Target target, smalti_font_set *fonts,
                                                   const StringKey *key, const char *end,
                                                   smalti_error *error) {
    smalti_paragraph *paragraph = smalti_paragraph_create(
        fonts, &(smalti_span){.text = key->text, .end = end, .style = key->style}, 1,
        &(smalti_paragraph_options){.align = SMALTI_ALIGN_LEFT}, error);
    if (!paragraph || !fonts) {
        return false;
    }
    resolve_outlines(paragraph);
    ShapedText shaped = shaped_text_of(paragraph);
    use_string(&target, &shaped);
    pthread_mutex_lock(&fonts->strings.lock);
    string_cache_keep(&fonts->strings, key, &shaped);
    pthread_mutex_unlock(&fonts->strings.lock);
    smalti_paragraph_destroy(paragraph);
    return true;
}

// Returns false if the string cannot be shaped.
static bool add_string(Target *target, smalti_font_set *fonts, const char *text, const char *end,
                       const smalti_text_style *style, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    static const smalti_text_style plain = {.size = 0};
    size_t length = !text ? 0 : end ? (size_t)(end - text) : strlen(text);
    StringKey key = {text, length, style ? style : &plain, 0};
    for (const smalti_font_set *set = fonts; set; set = set->options.parent) {
        key.font_additions += set->additions;
    }
    return (fonts && use_cached_string(target, &fonts->strings, &key)) ||
           shape_string(*target, fonts, &key, end, error);
}

// With all calls inlined, the branches for paths and boxes drop out.
__attribute__((flatten)) void smalti_canvas_fill_text(smalti_canvas *canvas, smalti_font_set *fonts,
                                                      const char *text, const char *end, double x,
                                                      double y, const smalti_text_style *style,
                                                      const smalti_paint *paint) {
    if (canvas_is_sound(canvas)) {
        add_string(&(Target){canvas, .origin = {x, y}, .paint = paint}, fonts, text, end, style,
                   &canvas->error);
    }
}

void smalti_path_text(smalti_path *path, smalti_font_set *fonts, const char *text, const char *end,
                      double x, double y, const smalti_text_style *style) {
    smalti_error error = {0};
    if (path) {
        add_string(&(Target){.path = path, .origin = {x, y}}, fonts, text, end, style, &error);
    }
    if (error.status != SMALTI_OK) {
        path_fail(path, error.status);
    }
}

smalti_status smalti_text_measure(smalti_font_set *fonts, const char *text, const char *end,
                                  const smalti_text_style *style, smalti_rect *box,
                                  smalti_error *error) {
    smalti_error unread;
    error = error ? error : &unread;
    if (!box) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the box to measure into is NULL");
    }
    return add_string(&(Target){.box = box}, fonts, text, end, style, error) ? SMALTI_OK
                                                                             : error->status;
}
