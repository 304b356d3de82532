// Pictures and scenes on their way to files and back.
#include <string.h>

#include "base/output_file.h"
#include "tour.h"

smalti_status visit_png_stream(Visit *visit) {
    smalti_canvas_reset(visit->canvas, CROWD_SIDE, CROWD_SIDE);
    draw_crowd(visit->canvas, 260);
    TRY(keep_scene(visit));
    return smalti_scene_stream_png(visit->scene, add_to_digest, &visit->digest,
                                   &(smalti_png_options){.renderer = visit->renderer},
                                   visit->error);
}

static void note_text(void *digest, smalti_png_text text) {
    add_to_digest(digest, text.text, strlen(text.text));
}

static smalti_status note_png_file(Visit *visit) {
    smalti_bitmap_free(&visit->bitmap);
    TRY(smalti_bitmap_read_png(visit->file, NULL, &visit->bitmap, visit->error));
    add_to_digest(&visit->digest, visit->bitmap.pixels,
                  4 * (size_t)visit->bitmap.width * visit->bitmap.height);
    return smalti_png_read_texts(visit->file, note_text, &visit->digest, visit->error);
}

// The canvas's height is not whole, so the picture is first compressed with alpha, and then again.
smalti_status visit_png_file(Visit *visit) {
    smalti_png_options options = {.renderer = visit->renderer,
                                  .compression = SMALTI_COMPRESSION_SMALL,
                                  .texts = &(smalti_png_text){"Title", "caf\xc3\xa9"},
                                  .text_count = 1};
    smalti_canvas_fill_rect(visit->canvas, (smalti_rect){0, 0, 99, 99}, NULL);
    draw_crowd(visit->canvas, 2);
    TRY(keep_scene(visit));
    TRY(smalti_scene_write_png(visit->scene, visit->file, &options, visit->error));
    TRY(note_png_file(visit));
    TRY(smalti_bitmap_write_png(&visit->bitmap, visit->file, NULL, visit->error));
    TRY(note_png_file(visit));
    return smalti_bitmap_compare(&visit->bitmap, &visit->bitmap, NULL, NULL, &visit->marked,
                                 visit->error);
}

// Three grey pixels with a gamma of 0.7, for which libpng computes a table in floating point.
smalti_status visit_image_file(Visit *visit) {
    static const char png[] =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x03\x00"
        "\x00\x00\x01\x08\x00\x00\x00\x00\x3e\x8b\x4b\x68\x00\x00\x00\x04\x67\x41\x4d\x41\x00"
        "\x01\x11\x70\x89\x3b\x58\x56\x00\x00\x00\x0c\x49\x44\x41\x54\x78\x9c\x63\xd0\x68\x38"
        "\x01\x00\x02\x44\x01\x71\x25\x7d\x92\x3e\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60"
        "\x82";
    NEED(visit->image = smalti_image_load(png, sizeof png - 1, NULL, visit->error));
    smalti_canvas_draw_image(visit->canvas, &(smalti_image_paint){.image = visit->image},
                             (smalti_rect){0.3, 0.1, 50.7, 30.3});
    TRY(note_picture(visit));
    TRY(write_whole_file(visit->file, png, sizeof png - 1, visit->error));
    return note_png_file(visit);
}

smalti_status visit_scene_file(Visit *visit) {
    TRY(visit_effects(visit));
    TRY(smalti_scene_stream_file(visit->scene, add_to_digest, &visit->digest, visit->error));
    TRY(smalti_scene_write_file(visit->scene, visit->file, visit->error));
    smalti_scene_release(visit->scene);
    NEED(visit->scene = smalti_scene_load_file(visit->file, NULL, visit->error));
    smalti_canvas_draw_scene(visit->canvas, visit->scene);
    return note_picture(visit);
}
