// Opening a font, and what it says of itself.
#include "text/font.h"

#include <errno.h>
#include <hb-ft.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include FT_TRUETYPE_TABLES_H
#include <unistd.h>
#include FT_MULTIPLE_MASTERS_H

#include "base/float_mode.h"

enum {
    MOST_AXES = 64
};

FontSource *font_source_create(const char *name, const void *bytes, size_t size) {
    size_t name_size = strlen(name) + 1;
    FontSource *source = malloc(sizeof *source + name_size + size);
    if (source) {
        counted_init(&source->counted);
        memcpy(source->name, name, name_size);
        source->bytes = bytes ? memcpy(source->name + name_size, bytes, size) : NULL;
        source->size = size;
    }
    return source;
}

void font_source_release(FontSource *source) {
    if (source && counted_release(&source->counted)) {
        counted_forget(&source->counted);
    }
}

smalti_status font_fail(const smalti_font *font, FT_Error code, const char *fault,
                        smalti_error *error) {
    if (FT_ERROR_BASE(code) == FT_Err_Out_Of_Memory) {
        return FAIL_MEMORY(error);
    }
    return FAIL(error, SMALTI_ERROR_INPUT, "the font %s is damaged: %s", font->source->name, fault);
}

bool take_setting(const char **list, const char **item, int *length) {
    if (!*list) {
        return false;
    }
    *item = *list + strspn(*list, ", ");
    size_t size = strcspn(*item, ",");
    *list = *item + size;
    *length = (int)MIN(size, (size_t)INT_MAX);
    return size > 0;
}

// FreeType would wait for ever on a pipe, and does not say why a file cannot be read.
static smalti_status check_file(const char *path, smalti_error *error) {
    struct stat file;
    if (stat(path, &file) != 0 || access(path, R_OK) != 0) {
        return FAIL(error, SMALTI_ERROR_IO, "cannot read the font %s: %s", path, strerror(errno));
    }
    return S_ISREG(file.st_mode) ? SMALTI_OK
                                 : FAIL(error, SMALTI_ERROR_IO, "the font %s is not a file", path);
}

static smalti_status open_face(smalti_font *font, smalti_error *error) {
    const FontSource *source = font->source;
    if (!source->bytes) {
        TRY(check_file(source->name, error));
    }
    errno = 0; // FreeType does not tell of a driver that it had no memory for.
    if (FT_Init_FreeType(&font->library) != 0) {
        return FAIL_MEMORY(error);
    }
    FT_Long index = font->options.index;
    FT_Error code = source->bytes ? FT_New_Memory_Face(font->library, source->bytes,
                                                       (FT_Long)source->size, index, &font->face)
                                  : FT_New_Face(font->library, source->name, index, &font->face);
    if (code != 0 || !FT_IS_SFNT(font->face) || font->face->num_glyphs < 1) {
        return font_fail(font, errno == ENOMEM ? FT_Err_Out_Of_Memory : code,
                         index == 0 ? "it cannot be read as TrueType, OpenType, WOFF or WOFF2"
                                    : "it has no readable face of that index",
                         error);
    }
    hb_face_t *face = hb_ft_face_create(font->face, NULL);
    font->shaper = hb_font_create(face);
    font->em = hb_face_get_upem(face);
    font->glyph_count = (uint32_t)font->face->num_glyphs;
    font->color_table = hb_face_reference_table(face, HB_TAG('C', 'O', 'L', 'R'));
    font->has_color = hb_blob_get_length(font->color_table) > 0 || hb_ot_color_has_png(face);
    bool is_sound = face != hb_face_get_empty() && font->shaper != hb_font_get_empty();
    hb_face_destroy(face);
    if (!is_sound) {
        return FAIL_MEMORY(error);
    }
    return FT_IS_SCALABLE(font->face) || font->has_color
               ? SMALTI_OK
               : font_fail(font, 0, "it has neither outlines nor colour glyphs", error);
}

static smalti_status set_variations(smalti_font *font, const char *list, smalti_error *error) {
    hb_variation_t variations[MOST_AXES];
    unsigned count = 0;
    const char *item = NULL;
    for (int length = 0; take_setting(&list, &item, &length); count++) {
        if (count == MOST_AXES || !hb_variation_from_string(item, length, &variations[count])) {
            return FAIL(error, SMALTI_ERROR_ARGUMENT, "\"%.*s\" is not the value of a font's axis",
                        length, item);
        }
    }
    if (count == 0 || !FT_HAS_MULTIPLE_MASTERS(font->face)) {
        return SMALTI_OK;
    }
    hb_font_set_variations(font->shaper, variations, count);
    const int *normalized = hb_font_get_var_coords_normalized(font->shaper, &count);
    FT_Fixed coordinates[MOST_AXES];
    count = MIN(count, (unsigned)MOST_AXES);
    for (unsigned i = 0; i < count; i++) {
        coordinates[i] = (FT_Fixed)normalized[i] * 4; // From 2.14 to 16.16.
    }
    FT_Error code = FT_Set_Var_Blend_Coordinates(font->face, count, coordinates);
    return code > 0 ? font_fail(font, code, "its axes cannot be set", error) : SMALTI_OK;
}

static double metric_or(const smalti_font *font, hb_ot_metrics_tag_t tag, double fallback) {
    hb_position_t value = 0;
    hb_ot_metrics_get_position(font->shaper, tag, &value);
    return value == 0 ? fallback : value / font->em;
}

static double letter_height_or(const smalti_font *font, uint32_t letter, double fallback) {
    uint32_t glyph = smalti_font_glyph(font, letter);
    hb_glyph_extents_t extents;
    return glyph != 0 && hb_font_get_glyph_extents(font->shaper, glyph, &extents)
               ? extents.y_bearing / font->em
               : fallback;
}

static void read_metrics(smalti_font *font) {
    smalti_font_metrics *metrics = &font->metrics;
    hb_font_extents_t extents;
    hb_font_get_extents_for_direction(font->shaper, HB_DIRECTION_LTR, &extents);
    metrics->ascent = extents.ascender / font->em;
    metrics->descent = -extents.descender / font->em;
    metrics->line_gap = extents.line_gap / font->em;
    metrics->x_height = metric_or(font, HB_OT_METRICS_TAG_X_HEIGHT, 0);
    metrics->cap_height = metric_or(font, HB_OT_METRICS_TAG_CAP_HEIGHT, 0);
    if (metrics->x_height == 0 || metrics->cap_height == 0) {
        metrics->x_height = letter_height_or(font, 'x', 0.5);
        metrics->cap_height = letter_height_or(font, 'H', 0.7);
    }
    metrics->underline_thickness = metric_or(font, HB_OT_METRICS_TAG_UNDERLINE_SIZE, 0.05);
    metrics->underline_offset = -metric_or(font, HB_OT_METRICS_TAG_UNDERLINE_OFFSET, -0.1);
    metrics->strikeout_thickness =
        metric_or(font, HB_OT_METRICS_TAG_STRIKEOUT_SIZE, metrics->underline_thickness);
    metrics->strikeout_offset =
        metric_or(font, HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, metrics->x_height / 2);
    metrics->subscript_offset = metric_or(font, HB_OT_METRICS_TAG_SUBSCRIPT_EM_Y_OFFSET, 0.2);
    metrics->superscript_offset = metric_or(font, HB_OT_METRICS_TAG_SUPERSCRIPT_EM_Y_OFFSET, 0.35);
}

static void read_version(smalti_font *font) {
    const TT_Header *head = FT_Get_Sfnt_Table(font->face, FT_SFNT_HEAD);
    uint64_t revision = head ? (uint32_t)head->Font_Revision : 0; // In 16.16 fixed point.
    uint32_t thousandths = (uint32_t)((revision * 1000 + 0x8000) >> 16);
    (void)snprintf(font->version, sizeof font->version, "%u.%03u (%08x)", thousandths / 1000,
                   thousandths % 1000, head ? (uint32_t)head->CheckSum_Adjust : 0);
}

static smalti_status set_up_font(smalti_font *font, const char *variations, smalti_error *error) {
    TRY(open_face(font, error));
    TRY(set_variations(font, variations, error));
    hb_font_make_immutable(font->shaper);
    read_metrics(font);
    read_version(font);
    return SMALTI_OK;
}

smalti_status font_open(FontSource *source, const smalti_font_options *options, smalti_font **font,
                        smalti_error *error) {
    if (!RESERVED_IS_ZERO(options) || options->index > UINT16_MAX) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a font's index is past 65535, or a reserved word is not zero");
    }
    smalti_font *opened = source ? calloc(1, sizeof *opened) : NULL;
    if (!opened) {
        return FAIL_MEMORY(error);
    }
    counted_init(&opened->counted);
    counted_retain(&source->counted);
    pthread_mutex_init(&opened->lock, NULL);
    opened->source = source;
    opened->options = *options;
    opened->options.variations = NULL;
    smalti_status status = set_up_font(opened, options->variations, error);
    if (status == SMALTI_OK) {
        *font = opened;
    } else {
        smalti_font_release(opened);
    }
    return status;
}

static smalti_font *load_source(FontSource *source, const smalti_font_options *options,
                                smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_font *font = NULL;
    font_open(source, options ? options : &(smalti_font_options){0}, &font, error);
    font_source_release(source);
    return font;
}

smalti_font *smalti_font_load_file(const char *path, const smalti_font_options *options,
                                   smalti_error *error) {
    return load_source(font_source_create(path ? path : "", NULL, 0), options, error);
}

smalti_font *smalti_font_load(const void *bytes, size_t size, const smalti_font_options *options,
                              smalti_error *error) {
    return load_source(font_source_create("in memory", bytes ? bytes : "", bytes ? size : 0),
                       options, error);
}

smalti_font *smalti_font_retain(smalti_font *font) {
    if (font) {
        counted_retain(&font->counted);
    }
    return font;
}

void smalti_font_release(smalti_font *font) {
    if (!font || !counted_release(&font->counted)) {
        return;
    }
    for (size_t i = 0; i < STRIKE_COUNT; i++) {
        strike_free(font, &font->strikes[i]);
    }
    for (size_t i = 0; font->bitmaps && i < font->glyph_count; i++) {
        smalti_image_release(font->bitmaps[i]);
    }
    free(font->bitmaps);
    ARRAY_FREE(&font->stops);
    pthread_mutex_destroy(&font->lock);
    hb_blob_destroy(font->color_table);
    hb_font_destroy(font->shaper);
    FT_Done_FreeType(font->library);
    font_source_release(font->source);
    counted_forget(&font->counted);
}

const char *smalti_font_family(const smalti_font *font) {
    return font->face->family_name ? font->face->family_name : "";
}

const char *smalti_font_style_name(const smalti_font *font) {
    return font->face->style_name ? font->face->style_name : "";
}

const char *smalti_font_file(const smalti_font *font) {
    return font->source->name;
}

const char *smalti_font_version(const smalti_font *font) {
    return font->version;
}

const smalti_font_metrics *smalti_font_get_metrics(const smalti_font *font) {
    return &font->metrics;
}

uint32_t smalti_font_glyph(const smalti_font *font, uint32_t code_point) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font->shaper, code_point, &glyph) ? glyph : 0;
}

double smalti_font_advance(const smalti_font *font, uint32_t glyph) {
    USE_DEFAULT_FLOAT_MODE();
    return hb_font_get_glyph_h_advance(font->shaper, glyph) / font->em;
}
