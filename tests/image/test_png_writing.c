// Our writer is checked by libpng, which does all the reading.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/array.h"
#include "image/decode.h"
#include "image/png_encoder.h"
#include "scratch.h"
#include "support/random.h"

enum {
    COLOR_TYPE_OFFSET = 25,
    COLOR_TYPE_RGB = 2,
    COLOR_TYPE_RGBA = 6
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
            size_t values[] = {x * x, y * y * 7 + x, x * x + y * y * 3, (x * y) / 5, x % 2};
            memset(bitmap_pixel(&bitmap, x, y), (int)(values[y / 32 % LENGTH(values)] & 255), 4);
        }
    }
    return bitmap;
}

static bool write_to_stream(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

typedef struct {
    smalti_compression compression;
    uint32_t rows_at_once, threads;
    bool from_the_bottom, expects_alpha;
    size_t most_held_bytes;
} Recipe;

typedef struct {
    PngEncoder *encoder;
    smalti_bitmap bitmap;
    Recipe recipe;
    size_t part_count;
} Feeding;

static void feed_rows(void *context, size_t task, uint32_t worker) {
    const Feeding *feeding = context;
    smalti_bitmap bitmap = feeding->bitmap;
    size_t part = feeding->recipe.from_the_bottom ? feeding->part_count - 1 - task : task;
    uint32_t y = (uint32_t)part * feeding->recipe.rows_at_once;
    png_encoder_add_rows(feeding->encoder, worker, y,
                         (PixelRows){bitmap_pixel(&bitmap, 0, y), 4 * (size_t)bitmap.width,
                                     bitmap.width,
                                     MIN(feeding->recipe.rows_at_once, bitmap.height - y)});
}

static void encode(smalti_bitmap bitmap, Recipe recipe) {
    recipe.rows_at_once = recipe.rows_at_once ? recipe.rows_at_once : bitmap.height;
    FILE *stream = fopen(path, "wb");
    PngSetup setup = {bitmap.width,
                      bitmap.height,
                      ALPHA_IF_NEEDED,
                      recipe.expects_alpha,
                      recipe.most_held_bytes ? recipe.most_held_bytes : SIZE_MAX,
                      &(smalti_png_options){.compression = recipe.compression},
                      {write_to_stream, stream, path},
                      workers_create(MAX(recipe.threads, 1))};
    Feeding feeding = {png_encoder_create(setup), bitmap, recipe,
                       (bitmap.height + recipe.rows_at_once - 1) / recipe.rows_at_once};
    workers_run(setup.workers, feeding.part_count, feed_rows, &feeding);
    assert_int_equal(png_encoder_finish(feeding.encoder, NULL), SMALTI_OK);
    png_encoder_destroy(feeding.encoder);
    workers_destroy(setup.workers);
    assert_int_equal(fclose(stream), 0);
}

static smalti_bitmap make_opaque(smalti_bitmap bitmap) {
    for (size_t i = 0; i < (size_t)bitmap.width * bitmap.height; i++) {
        bitmap.pixels[4 * i + 3] = 255;
    }
    return bitmap;
}

static void assert_file_holds(smalti_bitmap expected) {
    smalti_bitmap actual;
    assert_int_equal(smalti_bitmap_read_png(path, NULL, &actual, NULL), SMALTI_OK);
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
        encode(bitmap, (Recipe){i & 2 ? SMALTI_COMPRESSION_SMALL : SMALTI_COMPRESSION_FAST,
                                .rows_at_once = shape[2], .threads = 3});
        assert_file_holds(bitmap);
        smalti_bitmap_free(&bitmap);
    }
}

static uLong checksum_of_file(void) {
    uLong sum = 0;
    uint8_t block[4096];
    FILE *stream = fopen(path, "rb");
    for (size_t size; (size = fread(block, 1, sizeof block, stream)) > 0;) {
        sum = crc32(sum, block, (uInt)size);
    }
    assert_int_equal(fclose(stream), 0);
    return sum;
}

static void assert_every_way_gives_one_file(smalti_bitmap bitmap, smalti_compression compression,
                                            int color_type) {
    encode(bitmap, (Recipe){.compression = compression});
    assert_int_equal(color_type_of_file(), color_type);
    assert_file_holds(bitmap);
    uLong expected = checksum_of_file();
    const Recipe others[] = {{compression, 16, 4, .expects_alpha = true},
                             {compression, 7, 3, .from_the_bottom = true},
                             {compression, 100, 2, .from_the_bottom = true, .expects_alpha = true}};
    for (size_t i = 0; i < LENGTH(others); i++) {
        encode(bitmap, others[i]);
        assert_int_equal(checksum_of_file(), expected);
    }
}

TEST(alpha_is_dropped_if_opaque_and_the_bytes_depend_on_the_pixels_alone) {
    for (int small = 0; small < 2; small++) {
        smalti_bitmap bitmap = make_opaque(slopes(520, 530));
        assert_every_way_gives_one_file(bitmap, (smalti_compression)small, COLOR_TYPE_RGB);
        bitmap_pixel(&bitmap, 519, 529)[3] = 254;
        assert_every_way_gives_one_file(bitmap, (smalti_compression)small, COLOR_TYPE_RGBA);
        smalti_bitmap_free(&bitmap);
    }
}

TEST(an_opaque_picture_too_large_to_hold_keeps_its_alpha) {
    smalti_bitmap bitmap = make_opaque(noise(520, 300));
    encode(bitmap, (Recipe){.rows_at_once = 16, .threads = 3, .most_held_bytes = 200000});
    assert_int_equal(color_type_of_file(), COLOR_TYPE_RGBA);
    assert_file_holds(bitmap);
    smalti_bitmap_free(&bitmap);
}

TEST(the_guess_suits_flat_colours_gradients_and_stripes) {
    uint8_t pixels[3][2][64][4];
    for (size_t i = 0; i < 2 * 64; i++) {
        memset(pixels[0][i / 64][i % 64], (i + i / 64) % 8 < 4 ? 0 : 200, 4);
        memset(pixels[1][i / 64][i % 64], (int)i, 4);
        memset(pixels[2][i / 64][i % 64], (int)(i % 64 * 37 & 255), 4);
    }
    const FilterType expected[] = {FILTER_NONE, FILTER_SUB, FILTER_UP};
    for (size_t i = 0; i < LENGTH(expected); i++) {
        assert_int_equal(guess_filter((PixelRows){(uint8_t *)pixels[i], 64 * 4, 64, 2}),
                         expected[i]);
    }
}

TEST(small_is_smaller_than_fast) {
    smalti_bitmap bitmap = slopes(300, 300);
    encode(bitmap, (Recipe){.compression = SMALTI_COMPRESSION_FAST});
    off_t fast_size = size_of_file();
    encode(bitmap, (Recipe){.compression = SMALTI_COMPRESSION_SMALL});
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

TEST(a_region_that_starts_between_bands_has_no_seam) {
    assert_file_equals_render(1200, (smalti_region){7, 13, 1100, 300});
}

TEST(a_region_drops_alpha_only_over_an_opaque_background) {
    smalti_canvas *canvas = smalti_canvas_create(8, 8);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 8, 8},
                            &(smalti_paint){.color = smalti_rgb(0)});
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    const struct {
        smalti_render_options options;
        int color_type;
    } cases[] = {{{.region = {0, 0, 8, 8}}, COLOR_TYPE_RGB},
                 {{.region = {0, 0, 8, 4}}, COLOR_TYPE_RGBA},
                 {{.region = {0, 0, 8, 4}, .background = smalti_rgb(0)}, COLOR_TYPE_RGB}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_png_options options = {.render = &cases[i].options};
        assert_int_equal(smalti_scene_write_png(scene, path, &options, NULL), SMALTI_OK);
        assert_int_equal(color_type_of_file(), cases[i].color_type);
    }
    smalti_scene_release(scene);
    smalti_canvas_destroy(canvas);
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
        {.render = &(smalti_render_options){.load = true}},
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
        SCRATCH_TEST(alpha_is_dropped_if_opaque_and_the_bytes_depend_on_the_pixels_alone),
        SCRATCH_TEST(an_opaque_picture_too_large_to_hold_keeps_its_alpha),
        cmocka_unit_test(the_guess_suits_flat_colours_gradients_and_stripes),
        SCRATCH_TEST(a_region_drops_alpha_only_over_an_opaque_background),
        SCRATCH_TEST(small_is_smaller_than_fast),
        SCRATCH_TEST(a_scene_is_written_as_it_renders),
        SCRATCH_TEST(a_region_that_starts_between_bands_has_no_seam),
        SCRATCH_TEST(a_failed_write_ends_the_stream_with_its_cause),
        SCRATCH_TEST(bad_arguments_are_refused_before_a_file_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
