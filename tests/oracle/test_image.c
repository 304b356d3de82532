// How images and patterns are sampled.
#include "support/random.h"
#include "verdict.h"

#include <stdlib.h>

#define SLACK_PX 0.001
// Images are kept premultiplied in bytes, which is a second rounding.
#define BOUND_LEVELS 1.2
// Each level of a mipmap is rounded too.
#define SHRUNK_BOUND_LEVELS 2.0

enum {
    SIDE = 48,
    MAX_TEXTURE_SIDE = 256
};

// Straight RGBA.
typedef struct Texture {
    uint32_t side;
    uint8_t texels[MAX_TEXTURE_SIDE][MAX_TEXTURE_SIDE][CHANNELS];
} Texture;

typedef struct ImageCase {
    smalti_sampling sampling;
    smalti_extend extend_x, extend_y;
    smalti_region source;
    smalti_transform transform;
} ImageCase;

static Texture texture;

static void make_noise(uint32_t side) {
    texture.side = side;
    random_bytes(&(Random){4}, (uint8_t *)texture.texels, sizeof texture.texels);
}

static void make_texture(uint32_t side, uint8_t (*level)(uint32_t x, uint32_t y)) {
    texture.side = side;
    for (uint32_t index = 0; index < side * side; index++) {
        uint8_t *texel = texture.texels[index / side][index % side];
        texel[0] = texel[1] = texel[2] = level(index % side, index / side);
        texel[ALPHA] = UINT8_MAX;
    }
}

static Picture draw_image(const ImageCase *drawn) {
    smalti_pixel_layout layout = {.stride = sizeof texture.texels[0]};
    smalti_image_paint image = {
        .image = smalti_image_create(texture.side, texture.side, texture.texels, &layout, NULL),
        .source = drawn->source,
        .sampling = drawn->sampling,
        .extend_x = drawn->extend_x,
        .extend_y = drawn->extend_y};
    smalti_transform transform = or_identity(drawn->transform);
    smalti_canvas *canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, SIDE, SIDE},
                            &(smalti_paint){.image = &image, .transform = &transform});
    smalti_image_release(image.image);
    return render_canvas(canvas, NULL);
}

static uint32_t extend_index(smalti_extend extend, double index, uint32_t count) {
    return (uint32_t)fmin(extend_position(extend, (index + 0.5) / count) * count, count - 1);
}

static Color texel_color(const ImageCase *image, double x, double y) {
    smalti_region whole = {0, 0, texture.side, texture.side};
    smalti_region source = image->source.width ? image->source : whole;
    const uint8_t *texel =
        texture.texels[source.y + extend_index(image->extend_y, y, source.height)]
                      [source.x + extend_index(image->extend_x, x, source.width)];
    Color straight = {{texel[0], texel[1], texel[2], texel[ALPHA]}};
    return color_times_alpha(color_scale(straight, 1 / LEVELS));
}

static double catmull_rom(double distance) {
    return distance < 1 ? 1.5 * pow(distance, 3) - 2.5 * pow(distance, 2) + 1
                        : -0.5 * (distance - 1) * pow(distance - 2, 2);
}

static double filter_weight(smalti_sampling sampling, double offset) {
    switch (sampling) {
    case SMALTI_SAMPLING_NEAREST:
        return offset >= -0.5 && offset < 0.5;
    case SMALTI_SAMPLING_BILINEAR:
        return fmax(1 - fabs(offset), 0);
    default:
        return catmull_rom(fabs(offset));
    }
}

static Color sampled(const void *context, smalti_point at) {
    const ImageCase *image = context;
    at = unmap_point(image->transform, at);
    Color sum = {{0, 0, 0, 0}};
    for (int row = -1; row <= 2; row++) {
        double y = floor(at.y - 0.5) + row;
        double row_weight = filter_weight(image->sampling, at.y - 0.5 - y);
        for (int column = -1; column <= 2 && row_weight != 0; column++) {
            double x = floor(at.x - 0.5) + column;
            double weight = row_weight * filter_weight(image->sampling, at.x - 0.5 - x);
            sum = color_add(sum, color_scale(texel_color(image, x, y), weight));
        }
    }
    // A cubic overshoots, and no premultiplied colour is brighter than its alpha.
    for (int channel = 0; channel < CHANNELS; channel++) {
        sum.part[channel] = clamp_unit(fmin(sum.part[channel], sum.part[ALPHA]));
    }
    return sum;
}

static double image_error(ImageCase drawn, ImageCase expected) {
    return field_error(draw_image(&drawn), sampled, &expected, SLACK_PX);
}

TEST(enlarged_images_follow_their_filter_extend_and_source) {
    static const char *const names[] = {"bilinear", "nearest", "bicubic"};
    static const smalti_transform transforms[] = {
        {1, 0, 0, 1, 17, 19}, {2.3, 0, 0, 1.7, 11.2, 14.9}, {-1.9, 0.8, 0.7, 2.4, 25.3, 9.1}};
    make_noise(11);
    for (size_t sampling = 0; sampling < LENGTH(names); sampling++) {
        double error = 0;
        for (uint32_t index = 0; index < 9; index++) {
            ImageCase image = {(smalti_sampling)sampling, (smalti_extend)(index % 3),
                               (smalti_extend)((index + 1) % 3),
                               .transform = transforms[index / 3]};
            image.source = index % 2 ? (smalti_region){2, 3, 7, 5} : (smalti_region){0};
            error = fmax(error, image_error(image, image));
        }
        assert_within(names[sampling], error, BOUND_LEVELS);
    }
}

TEST(the_image_check_sees_each_kind_of_fault) {
    make_noise(11);
    ImageCase right = {.source = {2, 3, 7, 5}, .transform = {2, 0, 0, 2, 11, 14}};
    ImageCase faulty[] = {right, right, right, right};
    faulty[0].transform.e += 0.05;
    faulty[1].sampling = SMALTI_SAMPLING_BICUBIC;
    faulty[2].extend_y = SMALTI_EXTEND_REFLECT;
    faulty[3].source.width++;
    static const char *const names[] = {"0.05 px", "filter", "extend", "source"};
    for (size_t index = 0; index < LENGTH(faulty); index++) {
        assert_caught(names[index], image_error(faulty[index], right), BOUND_LEVELS);
    }
}

static Color box_mean(const void *context, smalti_point at) {
    const ImageCase *image = context;
    int side = (int)(1 / image->transform.a);
    Color sum = {{0, 0, 0, 0}};
    for (int index = 0; index < side * side; index++) {
        div_t place = div(index, side);
        sum = color_add(sum, texel_color(image, floor(at.x) * side + place.rem,
                                         floor(at.y) * side + place.quot));
    }
    return color_scale(sum, 1.0 / (side * side));
}

static double halving_error(smalti_sampling sampling, double scale) {
    ImageCase image = {sampling, SMALTI_EXTEND_REPEAT, SMALTI_EXTEND_REPEAT,
                       .transform = {scale, 0, 0, scale, 0, 0}};
    return field_error(draw_image(&image), box_mean, &image, 0);
}

TEST(a_halved_image_is_the_mean_of_its_texels_and_the_check_sees_aliasing) {
    make_noise(64);
    for (int halvings = 1; halvings <= 3; halvings++) {
        assert_within("halved", halving_error(SMALTI_SAMPLING_BILINEAR, ldexp(1, -halvings)),
                      SHRUNK_BOUND_LEVELS);
    }
    assert_caught("nearest", halving_error(SMALTI_SAMPLING_NEAREST, 0.5), SHRUNK_BOUND_LEVELS);
}

// A smooth slope, under a checkerboard that no shrunk picture may show.
static uint8_t checkered_slope(uint32_t x, uint32_t y) {
    return (uint8_t)((x + y) / 4 + (x + y) % 2 * 100);
}

static Color slope(const void *context, smalti_point at) {
    at = unmap_point(((const ImageCase *)context)->transform, at);
    double level = ((at.x + at.y - 1) / 4 - 0.375 + 50) / LEVELS;
    return (Color){{level, level, level, 1}};
}

static double slope_error(smalti_sampling sampling, double scale, double shift) {
    ImageCase image = {sampling, .transform = {scale, 0, 0, scale, -3.3, -3.6}};
    ImageCase drawn = image;
    drawn.transform.e += shift;
    return field_error(draw_image(&drawn), slope, &image, 0);
}

TEST(a_shrunk_image_keeps_its_place_and_loses_its_finest_detail) {
    static const double scales[] = {0.45, 0.3, 0.23};
    for (uint32_t side = MAX_TEXTURE_SIDE - 5; side <= MAX_TEXTURE_SIDE; side += 5) {
        make_texture(side, checkered_slope);
        for (size_t index = 0; index < LENGTH(scales); index++) {
            double error = fmax(slope_error(SMALTI_SAMPLING_BILINEAR, scales[index], 0),
                                slope_error(SMALTI_SAMPLING_BICUBIC, scales[index], 0));
            assert_within("shrunk", error, SHRUNK_BOUND_LEVELS);
        }
    }
    assert_caught("nearest", slope_error(SMALTI_SAMPLING_NEAREST, 0.3, 0), SHRUNK_BOUND_LEVELS);
    assert_caught("2 px", slope_error(SMALTI_SAMPLING_BILINEAR, 0.23, 2), SHRUNK_BOUND_LEVELS);
}

// A pattern's cell of 4 by 3 units, with a block of 2 by 1 in it.
static Color tiled_blocks(const void *context, smalti_point at) {
    at = unmap_point(*(const smalti_transform *)context, at);
    double x = 4 * extend_position(SMALTI_EXTEND_REPEAT, at.x / 4);
    double y = 3 * extend_position(SMALTI_EXTEND_REPEAT, at.y / 3);
    return (Color){{0, 0, 0, x > 1 && x < 3 && y > 1 && y < 2}};
}

static double pattern_error(smalti_transform drawn, smalti_transform expected, double slack_px) {
    smalti_canvas *canvas = smalti_canvas_create(4, 3);
    smalti_canvas_fill_rect(canvas, (smalti_rect){1, 1, 2, 1}, NULL);
    smalti_pattern_paint pattern = {.cell = finish_scene(canvas)};
    smalti_paint paint = {.pattern = &pattern, .transform = &drawn};
    canvas = smalti_canvas_create(SIDE, SIDE);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, SIDE, SIDE}, &paint);
    smalti_scene_release(pattern.cell);
    return field_error(render_canvas(canvas, NULL), tiled_blocks, &expected, slack_px);
}

TEST(a_pattern_is_as_sharp_as_the_picture_and_the_check_sees_a_shift) {
    smalti_transform aligned = {5, 0, 0, 4, 3, -7};
    assert_within("aligned pattern", pattern_error(aligned, aligned, 0), ROUNDING_LEVELS);
    smalti_transform turned = {7.3, 2.1, -2.1, 7.3, 3.4, -7.7};
    // The cell is anti-aliased and then filtered, which spreads a corner by 1.5 px both ways.
    assert_within("turned pattern", pattern_error(turned, turned, 1.5 * M_SQRT2), ROUNDING_LEVELS);
    assert_caught("0.1 px", pattern_error((smalti_transform){5, 0, 0, 4, 3.1, -7}, aligned, 0),
                  SHRUNK_BOUND_LEVELS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enlarged_images_follow_their_filter_extend_and_source),
        cmocka_unit_test(the_image_check_sees_each_kind_of_fault),
        cmocka_unit_test(a_halved_image_is_the_mean_of_its_texels_and_the_check_sees_aliasing),
        cmocka_unit_test(a_shrunk_image_keeps_its_place_and_loses_its_finest_detail),
        cmocka_unit_test(a_pattern_is_as_sharp_as_the_picture_and_the_check_sees_a_shift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
