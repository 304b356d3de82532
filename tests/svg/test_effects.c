// Opacity, blending, clips and masks.
#include "drawing.h"

#define CLIPPED SQUARE("clip-path='url(#c)'")
#define MASKED SQUARE("mask='url(#m)'")

TEST(opacity_applies_to_an_element_as_a_whole) {
    assert_center(SQUARE("fill='red' fill-opacity='.5' opacity='50%'"), 0xff000040);
    assert_pixel(SQUARE("fill='red' stroke='blue' stroke-width='6' opacity='.5'"), 1, 1,
                 0x0000ff80);
    assert_center("<g opacity='.5'>" SQUARE("fill='red'") SQUARE("fill='blue'") "</g>", 0x0000ff80);
}

#define MULTIPLYING SQUARE("fill='cyan' style='mix-blend-mode: multiply'")

TEST(blending_stops_at_an_isolated_or_clipped_group) {
    assert_center(SQUARE("fill='yellow'") "<g>" MULTIPLYING "</g>", LIME);
    assert_center(SQUARE("fill='yellow'") "<g style='isolation: isolate'>" MULTIPLYING "</g>",
                  0x00ffffff);
    assert_center(SQUARE("fill='yellow'") "<g clip-path='inset(0)'>" MULTIPLYING "</g>",
                  0x00ffffff);
}

TEST(a_clip_takes_only_the_geometry_and_rule_of_its_children) {
    assert_same("<clipPath id='c' clip-rule='evenodd'><path d='M0 0h9v9H0zM3 3h3v3H3z' fill='none' "
                "stroke='red' opacity='0'/></clipPath>" CLIPPED,
                "<path d='M0 0h9v9H0zM3 3v3h3V3z'/>");
}

TEST(a_clip_is_the_union_of_its_visible_shapes) {
    assert_same("<clipPath id='c'><path d='M0 0h6v6H0z'/><path d='M3 3v6h6V3z'/>"
                "<g>" SQUARE("") "</g>" SQUARE("visibility='hidden'") "</clipPath>" CLIPPED,
                "<path d='M0 0h6v3h3v6H3V6H0z'/>");
    assert_center("<clipPath id='c'/>" CLIPPED, CLEAR);
    assert_center(CLIPPED, BLACK);
}

TEST(a_clip_may_itself_be_clipped) {
    assert_same(
        "<clipPath id='d'><rect x='4' width='20' height='6'/></clipPath>"
        "<clipPath id='c' clip-path='url(#d)'><rect width='9' height='9'/></clipPath>" CLIPPED,
        "<rect x='4' width='5' height='6'/>");
}

TEST(a_clip_in_box_units_follows_the_bounds_of_a_group) {
    assert_same("<clipPath id='c' clipPathUnits='objectBoundingBox' transform='translate(1)'>"
                "<rect width='.5' height='1'/></clipPath><g clip-path='url(#c)'>"
                "<rect x='4' width='6' height='8'/><rect x='10' width='6' height='8'/></g>",
                "<rect x='5' width='6' height='8'/>");
}

TEST(lower_shapes_do_not_bleed_at_the_edge_of_a_clipped_group) {
    assert_center("<clipPath id='c'><rect width='10.5' height='20'/></clipPath>"
                  "<g clip-path='url(#c)'>" SQUARE("fill='red'") SQUARE("fill='blue'") "</g>",
                  0x0000ff80);
}

TEST(basic_shapes_are_laid_out_in_the_box_of_the_element) {
    assert_same("<rect x='4' width='10' height='20' clip-path='inset(10% 2px)'/>",
                "<rect x='6' y='2' width='6' height='16'/>");
    assert_same(SQUARE("clip-path='polygon(0 0, 100% 0, 0 50%)'"), "<path d='M0 0H20L0 10'/>");
    assert_pixel(SQUARE("clip-path='circle(at 5px 50%)'"), 8, 10, BLACK);
    assert_pixel(SQUARE("clip-path='circle(at 5px 50%)'"), 10, 10, CLEAR);
}

TEST(a_mask_gives_luminance_or_alpha) {
    // Green weighs 0.7154, and sRGB 0x80 is 0.216 in linear light.
    assert_center("<mask id='m'>" SQUARE("fill='lime'") "</mask>" MASKED, 0x000000b6);
    assert_center(
        "<mask id='m' color-interpolation='linearRGB'>" SQUARE("fill='gray'") "</mask>" MASKED,
        0x00000037);
    assert_center("<mask id='m' mask-type='alpha'>" SQUARE("opacity='.25'") "</mask>" MASKED,
                  0x00000040);
}

TEST(a_mask_ends_at_its_region) {
    assert_same("<mask id='m' x='.25' width='.5' maskContentUnits='objectBoundingBox'>"
                "<rect width='1' height='.5' fill='white'/></mask>" MASKED,
                "<rect x='5' width='10' height='10'/>");
}

TEST(the_reference_that_closes_a_cycle_is_ignored) {
    assert_center("<mask id='m'>" SQUARE("fill='white' mask='url(#m)'") "</mask>" MASKED, BLACK);
    assert_same("<clipPath id='c' clip-path='url(#c)'><rect width='9' height='9' "
                "clip-path='url(#c)'/></clipPath>" CLIPPED,
                "<rect width='9' height='9'/>");
}

#define LEFT_HALF(units, size) "<clipPath id='c' " units "><rect " size "/></clipPath>"
#define CLIPPED_BAR(attributes) "<rect width='20' height='2' clip-path='url(#c)' " attributes "/>"
#define BAR(attributes) "<rect height='2' " attributes "/>"

TEST(a_clip_that_siblings_share_acts_on_each_in_its_own_space_and_on_no_other) {
    assert_same(LEFT_HALF("", "width='10' height='20'") CLIPPED_BAR("") CLIPPED_BAR("y='2'")
                    CLIPPED_BAR("y='4' opacity='0'") CLIPPED_BAR("transform='translate(3 6)'")
                        CLIPPED_BAR("y='8'") BAR("y='10' width='20'"),
                BAR("width='10'") BAR("y='2' width='10'") BAR("x='3' y='6' width='10'")
                    BAR("y='8' width='10'") BAR("y='10' width='20'"));
    assert_same(LEFT_HALF("", "width='10' height='20'") "<g>" CLIPPED_BAR("") "</g>" BAR(
                    "y='2' width='20'"),
                BAR("width='10'") BAR("y='2' width='20'"));
    assert_same(LEFT_HALF("clipPathUnits='objectBoundingBox'", "width='.5' height='1'")
                    CLIPPED_BAR("") CLIPPED_BAR("x='4' y='6'"),
                BAR("width='10'") BAR("x='4' y='6' width='10'"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opacity_applies_to_an_element_as_a_whole),
        cmocka_unit_test(blending_stops_at_an_isolated_or_clipped_group),
        cmocka_unit_test(a_clip_takes_only_the_geometry_and_rule_of_its_children),
        cmocka_unit_test(a_clip_is_the_union_of_its_visible_shapes),
        cmocka_unit_test(a_clip_may_itself_be_clipped),
        cmocka_unit_test(a_clip_in_box_units_follows_the_bounds_of_a_group),
        cmocka_unit_test(lower_shapes_do_not_bleed_at_the_edge_of_a_clipped_group),
        cmocka_unit_test(basic_shapes_are_laid_out_in_the_box_of_the_element),
        cmocka_unit_test(a_mask_gives_luminance_or_alpha),
        cmocka_unit_test(a_mask_ends_at_its_region),
        cmocka_unit_test(the_reference_that_closes_a_cycle_is_ignored),
        cmocka_unit_test(a_clip_that_siblings_share_acts_on_each_in_its_own_space_and_on_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
