// Our writer is checked by libpng, which does all the reading.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "image/decode.h"
#include "image/png_encoder.h"
#include "scratch.h"
#include "support/random.h"

enum {
    COLOR_TYPE_OFFSET = 25
};

static const char path[] = "picture.png";

static smalti_bitmap noise(uint32_t width, uint32_t height) {
    smalti_bitmap bitmap = {width, height, malloc(4 * (size_t)width * height)};
    random_bytes(&(Random){width}, bitmap.pixels, 4 * (size_t)width * height);
    return bitmap;
}

// Bands of rows that each favour another filter.
static smalti_bitmap slopes(uint32_t width, uint32_t height) {
    smalti_bitmap bitmap = noise(width, height);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            size_t values[] = {x * x, y * y * 7, x * x + y * y * 3, (x * y) / 5, x % 2};
            memset(bitmap_pixel(&bitmap, x, y), (int)(values[y / 4 % LENGTH(values)] & 255), 4);
        }
    }
    return bitmap;
}

static bool write_to_stream(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

static void encode(smalti_bitmap bitmap, smalti_compression compression, uint32_t rows_at_once) {
    FILE *stream = fopen(path, "wb");
    PngEncoder *encoder = png_encoder_create(bitmap.width, bitmap.height,
                                             &(smalti_png_options){.compression = compression},
                                             (PngSink){write_to_stream, stream, path});
    for (uint32_t y = 0; y < bitmap.height; y += rows_at_once) {
        assert_int_equal(
            png_encoder_add_rows(encoder, bitmap_pixel(&bitmap, 0, y), rows_at_once, NULL),
            SMALTI_OK);
    }
    png_encoder_destroy(encoder);
    assert_int_equal(fclose(stream), 0);
}

static void assert_file_holds(smalti_bitmap expected) {
    smalti_bitmap actual;
    assert_int_equal(smalti_bitmap_read_png(path, &actual, NULL), SMALTI_OK);
    assert_int_equal(actual.width, expected.width);
    assert_int_equal(actual.height, expected.height);
    assert_true(memcmp(actual.pixels, expected.pixels, 4 * (size_t)actual.width * actual.height) ==
                0);
    smalti_bitmap_free(&actual);
}

static int color_type_of_file(void) {
    uint8_t header[COLOR_TYPE_OFFSET + 1];
    FILE *stream = fopen(path, "rb");
    assert_int_equal(fread(header, sizeof header, 1, stream), 1);
    assert_int_equal(fclose(stream), 0);
    return header[COLOR_TYPE_OFFSET];
}

static off_t size_of_file(void) {
    struct stat file;
    assert_int_equal(stat(path, &file), 0);
    return file.st_size;
}

TEST(pixels_survive_any_shape_compression_and_strip_height) {
    static const uint32_t shapes[][3] = {{1, 1, 1},     {3, 2, 2},       {1, 70000, 70000},
                                         {70001, 3, 3}, {301, 600, 600}, {301, 600, 200},
                                         {33, 40, 1}};
    for (size_t i = 0; i < 4 * LENGTH(shapes); i++) {
        const uint32_t *shape = shapes[i / 4];
        smalti_bitmap bitmap = (i & 1 ? noise : slopes)(shape[0], shape[1]);
        encode(bitmap, i & 2 ? SMALTI_COMPRESSION_SMALL : SMALTI_COMPRESSION_FAST, shape[2]);
        assert_file_holds(bitmap);
        smalti_bitmap_free(&bitmap);
    }
}

TEST(alpha_is_dropped_only_if_every_pixel_is_known_to_be_opaque) {
    smalti_bitmap bitmap = slopes(37, 20);
    for (size_t i = 0; i < 37 * 20; i++) {
        bitmap.pixels[4 * i + 3] = 255;
    }
    for (int small = 0; small < 2; small++) {
        encode(bitmap, (smalti_compression)small, 20);
        assert_int_equal(color_type_of_file(), 2);
        assert_file_holds(bitmap);
    }
    bitmap_pixel(&bitmap, 36, 19)[3] = 254;
    for (uint32_t rows_at_once = 10; rows_at_once <= 20; rows_at_once += 10) {
        encode(bitmap, SMALTI_COMPRESSION_FAST, rows_at_once);
        assert_int_equal(color_type_of_file(), 6);
        assert_file_holds(bitmap);
    }
    smalti_bitmap_free(&bitmap);
}

TEST(small_is_smaller_than_fast) {
    smalti_bitmap bitmap = slopes(300, 300);
    encode(bitmap, SMALTI_COMPRESSION_FAST, 300);
    off_t fast_size = size_of_file();
    encode(bitmap, SMALTI_COMPRESSION_SMALL, 300);
    assert_true(size_of_file() < fast_size);
    smalti_bitmap_free(&bitmap);
}

static smalti_scene *disc_scene(double side) {
    smalti_canvas *canvas = smalti_canvas_create(side, side);
    smalti_path *disc = smalti_path_create();
    smalti_path_circle(disc, (smalti_point){side / 2, side / 2}, side / 2);
    smalti_canvas_fill(canvas, disc, &(smalti_paint){.color = smalti_rgba(0x2b6cb0, 0.5f)});
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    smalti_path_destroy(disc);
    smalti_canvas_destroy(canvas);
    return scene;
}

static void assert_file_equals_render(double side, smalti_region region) {
    smalti_scene *scene = disc_scene(side);
    smalti_renderer *renderer = smalti_renderer_create(NULL, NULL);
    smalti_render_options options = {.region = region};
    smalti_bitmap expected = {region.width, region.height,
                              malloc(4 * (size_t)region.width * region.height)};
    assert_int_equal(smalti_render(renderer, scene, &options, expected.pixels, NULL, NULL),
                     SMALTI_OK);
    assert_int_equal(
        smalti_scene_write_png(scene, path, &(smalti_png_options){.render = &options}, NULL),
        SMALTI_OK);
    assert_file_holds(expected);
    smalti_bitmap_free(&expected);
    smalti_renderer_destroy(renderer);
    smalti_scene_release(scene);
}

TEST(a_scene_is_written_as_it_renders) {
    assert_file_equals_render(50, (smalti_region){0, 0, 50, 50});
}

TEST(a_region_of_more_than_one_strip_has_no_seam) {
    assert_file_equals_render(4300, (smalti_region){7, 13, 4200, 4100});
}

static bool refuse_to_write(void *context, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    ++*(int *)context;
    errno = ENOSPC;
    return false;
}

TEST(a_failed_write_ends_the_stream_with_its_cause) {
    smalti_scene *scene = disc_scene(8);
    int calls = 0;
    smalti_error error;
    assert_int_equal(smalti_scene_stream_png(scene, refuse_to_write, &calls, NULL, &error),
                     SMALTI_ERROR_IO);
    assert_int_equal(calls, 1);
    assert_non_null(strstr(error.message, strerror(ENOSPC)));
    smalti_scene_release(scene);
}

TEST(bad_arguments_are_refused_before_a_file_is_made) {
    smalti_scene *scene = disc_scene(8);
    const smalti_png_options bad_options[] = {
        {.compression = (smalti_compression)2},
        {.reserved[3] = 1},
        {.render = &(smalti_render_options){.region = {4, 4, 8, 8}}}};
    for (size_t i = 0; i < LENGTH(bad_options); i++) {
        assert_int_equal(smalti_scene_write_png(scene, path, &bad_options[i], NULL),
                         SMALTI_ERROR_ARGUMENT);
    }
    assert_int_equal(smalti_scene_write_png(NULL, path, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_scene_write_png(scene, NULL, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_scene_stream_png(scene, NULL, NULL, NULL, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_bitmap_write_png(&(smalti_bitmap){0}, path, NULL, NULL),
                     SMALTI_ERROR_ARGUMENT);
    assert_int_equal(count_scratch_files(), 0);
    smalti_scene_release(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(pixels_survive_any_shape_compression_and_strip_height),
        SCRATCH_TEST(alpha_is_dropped_only_if_every_pixel_is_known_to_be_opaque),
        SCRATCH_TEST(small_is_smaller_than_fast),
        SCRATCH_TEST(a_scene_is_written_as_it_renders),
        SCRATCH_TEST(a_region_of_more_than_one_strip_has_no_seam),
        SCRATCH_TEST(a_failed_write_ends_the_stream_with_its_cause),
        SCRATCH_TEST(bad_arguments_are_refused_before_a_file_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
