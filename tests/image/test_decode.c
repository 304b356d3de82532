#include "image/decode.h"
#include "samples.h"

#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define RED 0xff0000ffu
#define GREEN 0x00ff00ffu
#define BLUE 0x0000ffffu
#define BLACK 0x000000ffu

static const PngRecipe plain_png = {PNG_COLOR_TYPE_RGB, 8, {1, 2, 3, 4, 5, 6}, false};
static const JpegRecipe plain_jpeg = {.color_space = JCS_YCbCr};

static smalti_bitmap decode(Sample sample, uint32_t width, uint32_t height) {
    smalti_bitmap bitmap = {0};
    smalti_error error;
    if (decode_any_image(sample.bytes, sample.size, NULL, &bitmap, &error) != SMALTI_OK) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(bitmap.width, width);
    assert_int_equal(bitmap.height, height);
    return bitmap;
}

static void assert_pixel(smalti_bitmap bitmap, size_t x, size_t y, uint32_t rgba, int tolerance) {
    for (int i = 0; i < 4; i++) {
        assert_near(bitmap_pixel(&bitmap, x, y)[i], rgba >> (24 - 8 * i) & 255, tolerance);
    }
}

static void assert_refused(Sample sample, smalti_status status, const char *word) {
    smalti_error error;
    assert_null(smalti_image_load(sample.bytes, sample.size, NULL, &error));
    if (error.status != status || !strstr(error.message, word)) {
        fail_msg("%zu bytes gave status %d: %s", sample.size, error.status, error.message);
    }
    assert_null(smalti_image_load(sample.bytes, sample.size, NULL, NULL));
}

TEST(png_of_every_type_and_depth_becomes_rgba) {
    static const struct {
        PngRecipe recipe;
        uint32_t left, right;
    } cases[] = {
        {{PNG_COLOR_TYPE_GRAY, 1, {0x40}, false}, BLACK, 0xffffffff},
        {{PNG_COLOR_TYPE_GRAY, 2, {0x60}, false}, 0x555555ff, 0xaaaaaaff},
        {{PNG_COLOR_TYPE_GRAY, 4, {0x03}, true}, 0, 0x333333ff},
        {{PNG_COLOR_TYPE_GRAY, 8, {0x12, 0x34}, false}, 0x121212ff, 0x343434ff},
        {{PNG_COLOR_TYPE_GRAY, 16, {0x80, 0x80, 0x00, 0xff}, false}, 0x808080ff, 0x010101ff},
        {{PNG_COLOR_TYPE_GA, 8, {1, 2, 3, 4}, false}, 0x01010102, 0x03030304},
        {{PNG_COLOR_TYPE_GA, 16, {1, 1, 2, 2, 3, 3, 4, 4}, false}, 0x01010102, 0x03030304},
        {{PNG_COLOR_TYPE_PALETTE, 1, {0x40}, false}, RED, BLUE},
        {{PNG_COLOR_TYPE_PALETTE, 2, {0x40}, false}, BLUE, RED},
        {{PNG_COLOR_TYPE_PALETTE, 4, {0x01}, false}, RED, BLUE},
        {{PNG_COLOR_TYPE_PALETTE, 8, {0, 1}, true}, 0xff000000, BLUE},
        {{PNG_COLOR_TYPE_RGB, 8, {0, 0, 0, 1, 2, 3}, true}, 0, 0x010203ff},
        {{PNG_COLOR_TYPE_RGB, 16, {1, 1, 2, 2, 3, 3}, false}, 0x010203ff, BLACK},
        {{PNG_COLOR_TYPE_RGBA, 8, {1, 2, 3, 4, 5, 6, 7, 8}, false}, 0x01020304, 0x05060708},
        {{PNG_COLOR_TYPE_RGBA, 16, {1, 1, 2, 2, 3, 3, 4, 4}, false}, 0x01020304, 0},
    };
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        smalti_bitmap bitmap = decode(png_sample(&cases[i / 2].recipe, i % 2), 2, 2);
        for (size_t y = 0; y < 2; y++) {
            assert_pixel(bitmap, 0, y, cases[i / 2].left, 0);
            assert_pixel(bitmap, 1, y, cases[i / 2].right, 0);
        }
        smalti_bitmap_free(&bitmap);
    }
}

TEST(png_gamma_is_applied_to_color_and_not_to_alpha) {
    enum {
        AFTER_HEADER = 33
    };
    uint8_t linear[16] = "\0\0\0\4gAMA";
    png_save_uint_32(linear + 8, PNG_FP_1);
    png_save_uint_32(linear + 12, (uint32_t)crc32(0, linear + 4, 8));
    Sample sample = png_sample(&(PngRecipe){PNG_COLOR_TYPE_GA, 8, {128, 128}, false}, false);
    uint8_t *place = sample.bytes + AFTER_HEADER;
    memmove(place + sizeof linear, place, sample.size - AFTER_HEADER);
    memcpy(place, linear, sizeof linear);
    sample.size += sizeof linear;
    smalti_bitmap bitmap = decode(sample, 2, 2);
    assert_pixel(bitmap, 0, 0, 0xbababa80, 0); // 255 (128 / 255) ^ (1 / 2.2) is 186.4.
    smalti_bitmap_free(&bitmap);
}

static void assert_jpeg_corners(JpegRecipe recipe, uint32_t width, const uint32_t corners[4]) {
    uint32_t height = 32 * 16 / width;
    smalti_bitmap bitmap = decode(jpeg_sample(recipe), width, height);
    for (size_t i = 0; i < 4; i++) {
        assert_pixel(bitmap, i % 2 * (width - 1), i / 2 * (height - 1), corners[i], 3);
    }
    smalti_bitmap_free(&bitmap);
}

TEST(jpeg_of_every_color_space_becomes_rgba) {
    static const int spaces[] = {JCS_YCbCr, JCS_RGB, JCS_CMYK, JCS_YCCK};
    for (size_t i = 0; i < 2 * LENGTH(spaces); i++) {
        assert_jpeg_corners((JpegRecipe){.color_space = spaces[i / 2], .progressive = i % 2}, 32,
                            (uint32_t[]){RED, GREEN, BLUE, BLACK});
    }
    // Luma is 0.299, 0.587 and 0.114 of red, green and blue.
    assert_jpeg_corners((JpegRecipe){.color_space = JCS_GRAYSCALE}, 32,
                        (uint32_t[]){0x4c4c4cff, 0x969696ff, 0x1d1d1dff, BLACK});
}

// EXIF names, for each value, the sides on which the stored top row and left column are shown.
TEST(jpeg_is_turned_upright) {
    static const struct {
        uint32_t width, corners[4];
    } shown[] = {
        {32, {RED, GREEN, BLUE, BLACK}}, // top, left
        {32, {GREEN, RED, BLACK, BLUE}}, // top, right
        {32, {BLACK, BLUE, GREEN, RED}}, // bottom, right
        {32, {BLUE, BLACK, RED, GREEN}}, // bottom, left
        {16, {RED, BLUE, GREEN, BLACK}}, // left, top
        {16, {BLUE, RED, BLACK, GREEN}}, // right, top
        {16, {BLACK, GREEN, BLUE, RED}}, // right, bottom
        {16, {GREEN, BLACK, RED, BLUE}}, // left, bottom
        {32, {RED, GREEN, BLUE, BLACK}}, // not a valid value
    };
    for (size_t i = 0; i < 2 * LENGTH(shown); i++) {
        JpegRecipe recipe = {JCS_YCbCr, .orientation = (uint8_t)(i / 2 + 1), .big_endian = i % 2};
        assert_jpeg_corners(recipe, shown[i / 2].width, shown[i / 2].corners);
    }
}

TEST(webp_keeps_straight_alpha) {
    smalti_bitmap bitmap = decode(webp_sample(), 2, 1);
    assert_pixel(bitmap, 0, 0, RED, 0);
    assert_pixel(bitmap, 1, 0, 0x0000ff80, 0);
    smalti_bitmap_free(&bitmap);
}

TEST(animated_webp_gives_its_first_frame_in_place) {
    smalti_bitmap bitmap = decode(animated_webp_sample(4), 4, 4);
    assert_pixel(bitmap, 0, 0, 0, 0);
    assert_pixel(bitmap, 2, 2, RED, 0);
    assert_pixel(bitmap, 3, 2, 0x0000ff80, 0);
    smalti_bitmap_free(&bitmap);
}

TEST(gif_gives_its_first_frame_in_place) {
    for (int interlaced = 0; interlaced < 2; interlaced++) {
        smalti_bitmap bitmap = decode(gif_sample(interlaced), 3, 10);
        for (uint32_t y = 0; y < 8; y++) {
            assert_pixel(bitmap, 0, y + 1, 0, 0);
            assert_pixel(bitmap, 1, y + 1, y == 3 ? 0 : y << 24 | 255, 0);
            assert_pixel(bitmap, 2, y + 1, 0, 0);
        }
        smalti_bitmap_free(&bitmap);
    }
}

TEST(gif_screen_grows_to_hold_its_frame) {
    Sample sample = gif_sample(false);
    memset(sample.bytes + 6, 0, 4);
    smalti_bitmap bitmap = decode(sample, 2, 9);
    assert_pixel(bitmap, 1, 8, 0x070000ff, 0);
    smalti_bitmap_free(&bitmap);
}

TEST(decoding_makes_an_image) {
    Sample sample = gif_sample(false);
    smalti_image *image = smalti_image_load(sample.bytes, sample.size, NULL, NULL);
    assert_non_null(image);
    assert_int_equal(smalti_image_width(image), 3);
    assert_int_equal(smalti_image_height(image), 10);
    smalti_image_release(image);
}

static void assert_every_cut_refused(Sample sample, size_t unread_tail, const char *word) {
    for (sample.size -= unread_tail; sample.size-- > 0;) {
        assert_refused(sample, SMALTI_ERROR_INPUT, word);
    }
}

TEST(a_file_cut_short_is_refused) {
    assert_every_cut_refused(png_sample(&plain_png, false), 0, "PNG");
    assert_every_cut_refused(jpeg_sample(plain_jpeg), 2, "JPEG");
    assert_every_cut_refused(webp_sample(), 0, "WebP");
    assert_every_cut_refused(gif_sample(false), 1, "GIF");
}

TEST(png_with_a_wrong_checksum_is_refused) {
    Sample sample = png_sample(&plain_png, false);
    sample.bytes[sample.size - 13] ^= 1;
    assert_refused(sample, SMALTI_ERROR_INPUT, "CRC");
}

TEST(a_changed_byte_gives_an_image_or_an_error) {
    Sample samples[] = {png_sample(&plain_png, true), gif_sample(true), webp_sample(),
                        jpeg_sample((JpegRecipe){JCS_YCCK, true, 6, false})};
    for (Sample *sample = samples; sample < samples + LENGTH(samples); sample++) {
        for (size_t i = 0; i < sample->size; i++) {
            smalti_error error = {0};
            sample->bytes[i] ^= 0x05;
            smalti_image *image = smalti_image_load(sample->bytes, sample->size, NULL, &error);
            sample->bytes[i] ^= 0x05;
            assert_int_equal(image == NULL, error.status != SMALTI_OK && error.message[0]);
            smalti_image_release(image);
        }
    }
}

TEST(a_stated_size_past_the_limits_is_refused) {
    Sample png = png_sample(&plain_png, false);
    png_save_uint_32(png.bytes + 16, SMALTI_MAX_IMAGE_SIDE + 1);
    png_save_uint_32(png.bytes + 29, (uint32_t)crc32(0, png.bytes + 12, 17));
    assert_refused(png, SMALTI_ERROR_LIMIT, "32769 x 2");

    Sample jpeg = jpeg_sample(plain_jpeg);
    uint8_t *frame_header = memmem(jpeg.bytes, jpeg.size, "\xff\xc0", 2);
    memset(frame_header + 5, 0x40, 4);
    assert_refused(jpeg, SMALTI_ERROR_LIMIT, "16448 x 16448");

    Sample gif = gif_sample(false);
    memset(gif.bytes + 6, 0xff, 4);
    assert_refused(gif, SMALTI_ERROR_LIMIT, "65535 x 65535");

    assert_refused(animated_webp_sample(20000), SMALTI_ERROR_LIMIT, "20000 x 20000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_of_every_type_and_depth_becomes_rgba),
        cmocka_unit_test(png_gamma_is_applied_to_color_and_not_to_alpha),
        cmocka_unit_test(jpeg_of_every_color_space_becomes_rgba),
        cmocka_unit_test(jpeg_is_turned_upright),
        cmocka_unit_test(webp_keeps_straight_alpha),
        cmocka_unit_test(animated_webp_gives_its_first_frame_in_place),
        cmocka_unit_test(gif_gives_its_first_frame_in_place),
        cmocka_unit_test(gif_screen_grows_to_hold_its_frame),
        cmocka_unit_test(decoding_makes_an_image),
        cmocka_unit_test(a_file_cut_short_is_refused),
        cmocka_unit_test(png_with_a_wrong_checksum_is_refused),
        cmocka_unit_test(a_changed_byte_gives_an_image_or_an_error),
        cmocka_unit_test(a_stated_size_past_the_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
