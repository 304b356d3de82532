// Fonts, strings and paragraphs.
#include <string.h>

#include "tour.h"

#define INTER PROJECT_FOLDER "/assets/fonts/Inter.ttf"

smalti_status visit_font(Visit *visit) {
    smalti_font_options options = {.variations = "wght=612.5", .bold = true, .oblique = true};
    NEED(visit->font = smalti_font_load_file(INTER, &options, visit->error));
    smalti_glyph glyph = {smalti_font_glyph(visit->font, 'g'), 3.3, 20.7};
    smalti_glyph_run run = {.font = visit->font,
                            .size = 17.3,
                            .glyphs = &glyph,
                            .count = 1,
                            .fit = SMALTI_GLYPH_FIT_HINT | SMALTI_GLYPH_FIT_CONTRAST};
    NOTE(*smalti_font_get_metrics(visit->font));
    NOTE(smalti_font_advance(visit->font, glyph.id));
    NOTE(smalti_decoration_rect(visit->font, 17.3, SMALTI_DECORATION_UNDERLINE));
    smalti_canvas_fill_glyphs(visit->canvas, &run, NULL);
    smalti_path_glyphs(visit->path, &run);
    smalti_canvas_stroke(visit->canvas, visit->path, 0.3, NULL, NULL);
    return note_picture(visit);
}

static void note_face(void *context, const smalti_face *face) {
    Visit *visit = context;
    NOTE(face->most_weight);
}

smalti_status open_visit_fonts(Visit *visit) {
    static const char *const paths[] = {TEST_FONT("scripts/hebrew.ttf"), TEST_FONT("colors.ttf"),
                                        INTER};
    smalti_font_set_options options = {.no_system_fonts = true, .default_family = "Colors"};
    NEED(visit->fonts = smalti_font_set_create(&options, visit->error));
    for (size_t i = 0; i < LENGTH(paths); i++) {
        TRY(smalti_font_set_add_path(visit->fonts, paths[i], visit->error));
    }
    return smalti_font_set_list(visit->fonts, note_face, visit, visit->error);
}

// In Turkish the small letter of I is not i.
smalti_status visit_strings(Visit *visit) {
    smalti_text_style style = {.font = {.family = "inter", .weight = 450.5}, .size = 13.7};
    smalti_rect box;
    TRY(open_visit_fonts(visit));
    NEED(visit->font = smalti_font_set_match(visit->fonts, &style.font, visit->error));
    const char *family = smalti_font_family(visit->font);
    add_to_digest(&visit->digest, family, strlen(family));
    TRY(smalti_text_measure(visit->fonts, "Wave", NULL, &style, &box, visit->error));
    NOTE(box);
    smalti_canvas_fill_text(visit->canvas, visit->fonts, "Wave", NULL, 1.3, 15.1, &style, NULL);
    smalti_canvas_fill_text(visit->canvas, visit->fonts, "ABCD", NULL, 1.3, 35.1, NULL, NULL);
    smalti_path_text(visit->path, visit->fonts, "fi", NULL, 40.7, 15.1, &style);
    smalti_canvas_fill(visit->canvas, visit->path, NULL);
    return note_picture(visit);
}

smalti_status visit_paragraph(Visit *visit) {
    smalti_text_style style = {.font.family = "Inter",
                               .size = 9.3,
                               .letter_spacing = 0.1,
                               .decorations = SMALTI_DECORATION_UNDERLINE};
    smalti_span spans[] = {{.text = "at \xd7\x9c\xd7\x95 ", .style = &style},
                           {.text = "a tat at a tat at a tat", .style = &style}};
    smalti_paragraph_options options = {
        .width = 40.7, .align = SMALTI_ALIGN_JUSTIFY, .max_lines = 2, .ellipsis = true};
    TRY(open_visit_fonts(visit));
    NEED(visit->paragraph =
             smalti_paragraph_create(visit->fonts, spans, LENGTH(spans), &options, visit->error));
    smalti_rect selection = {0};
    NOTE(smalti_paragraph_box(visit->paragraph));
    NOTE(smalti_paragraph_caret(visit->paragraph, (smalti_text_position){.offset = 5}));
    NOTE(smalti_paragraph_position_at(visit->paragraph, (smalti_point){17.3, 14.1}).offset);
    NOTE(smalti_paragraph_selection(visit->paragraph, 1, 9, &selection, 1));
    NOTE(selection);
    smalti_canvas_fill_paragraph(visit->canvas, visit->paragraph, 0.3, 0.7, NULL);
    smalti_path_paragraph(visit->path, visit->paragraph, 20.1, 10.3);
    smalti_canvas_fill(visit->canvas, visit->path, NULL);
    return note_picture(visit);
}
