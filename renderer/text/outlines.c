// A font's outlines as paths: thickened, slanted or fitted to pixels where that is asked for.
#include "text/font.h"

#include FT_OUTLINE_H

// In ems, as wide as a stem grows.
#define BOLD_STRENGTH (1.0 / 28)
#define OBLIQUE_SLOPE 0.25

// In pixels. Stems of large text are dark enough, so this fades to nothing at the given size.
#define CONTRAST_STRENGTH 0.25
#define CONTRAST_FULL_SIZE 14.0
#define CONTRAST_LAST_SIZE 36.0

// FreeType's coordinates are integers, so they are enlarged before it halves or thickens them.
#define SUBDIVISION 16

typedef struct {
    smalti_path *path;
    double em, slope;
    bool is_open;
} Tracer;

static smalti_point trace_point(const Tracer *tracer, const FT_Vector *point) {
    double height = (double)point->y / tracer->em;
    return (smalti_point){(double)point->x / tracer->em + tracer->slope * height, -height};
}

static void end_contour(Tracer *tracer) {
    if (tracer->is_open) {
        smalti_path_close(tracer->path);
    }
}

static int trace_move(const FT_Vector *to, void *context) {
    Tracer *tracer = context;
    end_contour(tracer);
    tracer->is_open = true;
    smalti_point end = trace_point(tracer, to);
    smalti_path_move_to(tracer->path, end.x, end.y);
    return 0;
}

static int trace_line(const FT_Vector *to, void *context) {
    const Tracer *tracer = context;
    smalti_point end = trace_point(tracer, to);
    smalti_path_line_to(tracer->path, end.x, end.y);
    return 0;
}

static int trace_quad(const FT_Vector *through, const FT_Vector *to, void *context) {
    const Tracer *tracer = context;
    smalti_point control = trace_point(tracer, through);
    smalti_point end = trace_point(tracer, to);
    smalti_path_quad_to(tracer->path, control.x, control.y, end.x, end.y);
    return 0;
}

static int trace_cubic(const FT_Vector *leaving, const FT_Vector *arriving, const FT_Vector *to,
                       void *context) {
    const Tracer *tracer = context;
    smalti_point first = trace_point(tracer, leaving);
    smalti_point second = trace_point(tracer, arriving);
    smalti_point end = trace_point(tracer, to);
    smalti_path_cubic_to(tracer->path, first.x, first.y, second.x, second.y, end.x, end.y);
    return 0;
}

static double contrast_in_ems(Fitting fitting) {
    if (!(fitting.fit & SMALTI_GLYPH_FIT_CONTRAST)) {
        return 0;
    }
    double size = fitting.size_64ths / 64.0;
    double share = (CONTRAST_LAST_SIZE - size) / (CONTRAST_LAST_SIZE - CONTRAST_FULL_SIZE);
    return MIN(CONTRAST_STRENGTH * MAX(MIN(share, 1), 0) / size, BOLD_STRENGTH);
}

// Hinted heights are whole pixels, so they are left as they are.
static void thicken(FT_Outline *outline, double strength, bool is_hinted) {
    FT_Pos half = (FT_Pos)(strength / 2);
    FT_Pos half_height = is_hinted ? 0 : half;
    if (half > 0 && FT_Outline_EmboldenXY(outline, 2 * half, 2 * half_height) == 0) {
        FT_Outline_Translate(outline, -half, -half_height);
    }
}

// Each contour keeps its first point. FreeType 2.12's own function moves it to the end, and a
// contour that then starts on a cubic's control point cannot be decomposed.
static void reverse_contours(FT_Outline *outline) {
    for (int contour = 0, first = 0; contour < outline->n_contours; contour++) {
        for (int low = first + 1, high = outline->contours[contour]; low < high; low++, high--) {
            FT_Vector point = outline->points[low];
            outline->points[low] = outline->points[high];
            outline->points[high] = point;
            __typeof__(*outline->tags) tag = outline->tags[low];
            outline->tags[low] = outline->tags[high];
            outline->tags[high] = tag;
        }
        first = outline->contours[contour] + 1;
    }
}

static FT_Error trace_glyph(smalti_font *font, Fitting fitting, uint32_t glyph, smalti_path *path) {
    static const FT_Outline_Funcs functions = {trace_move,  trace_line, trace_quad,
                                               trace_cubic, 0,          0};
    static const FT_Matrix enlargement = {SUBDIVISION << 16, 0, 0, SUBDIVISION << 16};
    bool is_hinted = fitting.fit & SMALTI_GLYPH_FIT_HINT;
    FT_Error code = is_hinted ? FT_Set_Char_Size(font->face, 0, fitting.size_64ths, 72, 72) : 0;
    FT_Int32 flags = is_hinted ? FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP : FT_LOAD_NO_SCALE;
    code = code != 0 ? code : FT_Load_Glyph(font->face, glyph, flags);
    if (code != 0) {
        return code;
    }
    Tracer tracer = {path, SUBDIVISION * (is_hinted ? fitting.size_64ths : font->em),
                     font->options.oblique ? OBLIQUE_SLOPE : 0, false};
    FT_Outline *outline = &font->face->glyph->outline;
    FT_Outline_Transform(outline, &enlargement);
    thicken(outline,
            tracer.em * ((font->options.bold ? BOLD_STRENGTH : 0) + contrast_in_ems(fitting)),
            is_hinted);
    // In one path with other glyphs and lines, opposite windings would cancel.
    if (outline->flags & FT_OUTLINE_REVERSE_FILL) {
        reverse_contours(outline);
    }
    code = FT_Outline_Decompose(outline, &functions, &tracer);
    end_contour(&tracer);
    return code;
}

smalti_status strike_outline(smalti_font *font, Strike *strike, uint32_t glyph,
                             smalti_outline **outline, smalti_error *error) {
    if (glyph >= font->glyph_count) {
        return FAIL(error, SMALTI_ERROR_INPUT, "the font %s has no glyph %u", font->source->name,
                    glyph);
    }
    *outline = strike->outlines[glyph];
    if (*outline) {
        return SMALTI_OK;
    }
    smalti_path *path = smalti_path_create();
    FT_Error code =
        FT_IS_SCALABLE(font->face) ? trace_glyph(font, strike->fitting, glyph, path) : 0;
    *outline = strike->outlines[glyph] = code == 0 ? smalti_outline_create(path, NULL) : NULL;
    smalti_path_destroy(path);
    if (code != 0) {
        return font_fail(font, code, "a glyph cannot be read", error);
    }
    return *outline ? SMALTI_OK : FAIL_MEMORY(error);
}

void strike_free(const smalti_font *font, Strike *strike) {
    for (size_t i = 0; strike->outlines && i < font->glyph_count; i++) {
        smalti_outline_release(strike->outlines[i]);
    }
    free(strike->outlines);
    strike->outlines = NULL;
}

// The first strike is the unfitted one. The others are replaced in turn.
static Strike *find_strike(smalti_font *font, Fitting fitting) {
    for (size_t i = 0; i < STRIKE_COUNT; i++) {
        Fitting held = font->strikes[i].fitting;
        if (held.size_64ths == fitting.size_64ths && held.fit == fitting.fit) {
            return &font->strikes[i];
        }
    }
    Strike *strike = &font->strikes[1 + font->next_strike++ % (STRIKE_COUNT - 1)];
    strike_free(font, strike);
    strike->fitting = fitting;
    return strike;
}

smalti_status font_strike(smalti_font *font, Fitting fitting, Strike **strike,
                          smalti_error *error) {
    *strike = find_strike(font, fitting);
    if (!(*strike)->outlines) {
        (*strike)->outlines = calloc(font->glyph_count, sizeof(smalti_outline *));
    }
    return (*strike)->outlines ? SMALTI_OK : FAIL_MEMORY(error);
}

smalti_status font_path(smalti_font *font, uint32_t glyph, const smalti_path **path,
                        smalti_error *error) {
    Strike *strike = NULL;
    smalti_outline *outline = NULL;
    TRY(font_strike(font, (Fitting){0}, &strike, error));
    TRY(strike_outline(font, strike, glyph, &outline, error));
    *path = smalti_outline_path(outline);
    return SMALTI_OK;
}
