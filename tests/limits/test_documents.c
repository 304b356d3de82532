// Each limit of a document, and the ways in which a short one could ask for much.
#include "attempt.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// An @ in the media type makes each link another image.
#define IMAGE(data) "<image width='9' height='9' href='data:image/any@;base64," data "'/>"
#define PNG_OF_64_PIXELS                                                                           \
    "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAQAAAADsdIMmAAAAC0lEQVR4nGNgQAUAABAAATm9j2UAAAAASUVORK5CYII="
#define HEADER_OF_2_26_PIXELS                                                                      \
    "iVBORw0KGgoAAAANSUhEUgAAIAAAACAAAQAAAABa0ff0AAAACElEQVR4nAMAAAAAAUgGidIAAAAASUVORK5CYII="
#define GZIP_OF_1032_BYTES                                                                         \
    "H4sIAAAAAAACA7MpLktXKM9MKcmwVbdUV8hIzUzPKAEx7RRGwSgYBcMe2OgDiwA7AMtWO1gIBAAA"
#define FILTERED(primitives)                                                                       \
    "<filter id='f'>" primitives "</filter><rect width='20' height='20' filter='url(#f)'/>"

// In the order of the fields. The first amount is refused, and the second is enough.
static const struct {
    uint64_t too_low, enough;
    const char *recipe;
} adjustable[] = {
    {sizeof SVG("") - 2, sizeof SVG("") - 1, SVG("")},
    {2063, 2064, SVG("«2 " IMAGE(GZIP_OF_1032_BYTES) "»")},
    {50000, 110000, "<!DOCTYPE svg [<!ENTITY e '«1000 x»'>]>" SVG("«100 &e;»")},
    {10000, 100000, SVG("<g style='--a: «1000 1 »; stroke-dasharray: «10 var(--a) »'/>")},
    {10, 11, SVG("«10 <g>»«10 </g>»")},
    {10, 11, SVG("«10 <g/>»")},
    {5000, 10000, SVG("<g id='a'>«100 <g/>»</g>«100 <use href='#a'/>»")},
    {100000, 2000000, SVG("<style>g:nth-child(n of g) {fill: red}</style>«900 <g/>»")},
    {191, 192, SVG("«3 " IMAGE(PNG_OF_64_PIXELS) "»")},
    {399, 400, SVG("")},
    {200000, 2000000, SVG(FILTERED("<feConvolveMatrix order='30' kernelMatrix='«900 1 »'/>"))},
    {29, 30, SVG("«13 <path d='M0 1H20' stroke='red' stroke-dasharray='1'/>»")},
    {100000, 200000, SVG("<path d='M0 0«2 C1e10 0 -1e10 1e10 0 0»'/>")},
};

static smalti_limits with_limit(const smalti_limit_info *info, uint64_t value) {
    smalti_limits limits = {0};
    memcpy((char *)&limits + info->offset, &value, sizeof value);
    return limits;
}

TEST(each_limit_refuses_with_its_name_and_can_be_raised) {
    assert_null(smalti_limit_get_info(LENGTH(adjustable)));
    for (size_t i = 0; i < LENGTH(adjustable); i++) {
        const smalti_limit_info *info = smalti_limit_get_info(i);
        const char *recipe = adjustable[i].recipe;
        char advice[64];
        (void)snprintf(advice, sizeof advice, "--limit %s=N", info->name);
        check_past_limit(attempt_recipe(recipe, with_limit(info, adjustable[i].too_low), NULL),
                         advice, recipe);
        check_success(attempt_recipe(recipe, with_limit(info, adjustable[i].enough), NULL), recipe);
        check_success(attempt_recipe(recipe, with_limit(info, UINT64_MAX), NULL), recipe);
    }
}

TEST(a_limit_stops_at_its_greatest_value) {
    check_past_limit(attempt_recipe(SVG("«4096 <g>»"), (smalti_limits){.nesting = 5000}, NULL),
                     "4096 levels; --limit nesting and smalti_limits.nesting go no higher",
                     "nesting");
}

TEST(reserved_words_are_refused) {
    assert_int_equal(attempt_recipe(SVG(""), (smalti_limits){.reserved[18] = 1}, NULL).status,
                     SMALTI_ERROR_ARGUMENT);
}

// As --limit takes it, with the largest suffix that leaves it whole.
static void write_amount(char text[32], uint64_t amount) {
    const char *suffix = "\0KMGT";
    for (; amount % 1024 == 0; amount /= 1024) {
        suffix++;
    }
    (void)snprintf(text, 32, "%" PRIu64 "%.1s", amount, suffix);
}

TEST(the_manual_has_the_same_table) {
    size_t size = 0;
    char *manual = read_file(PROJECT_FOLDER "/docs/limits.md", &size);
    const smalti_limit_info *info;
    for (size_t i = 0; (info = smalti_limit_get_info(i)); i++) {
        char amounts[2][32];
        char row[128];
        write_amount(amounts[0], info->default_value);
        write_amount(amounts[1], info->greatest_value);
        (void)snprintf(row, sizeof row, "| `%s` | %s | %s |", info->name, amounts[0], amounts[1]);
        if (!memmem(manual, size, row, strlen(row))) {
            fail_msg("docs/limits.md lacks %s", row);
        }
    }
    free(manual);
}

// Each is the product of two parts of its text, and would be far under the limit as their sum.
static void work_that_multiplies_counts_as_expansion(void **state) {
    static const char *const recipes[] = {
        SVG("<style>path {d: path('M0 0«2000 h1»')}</style>«200 <path/>»"),
        SVG("<style>rect {transform: «300 translate(1%) »}</style>«200 " RECT "»"),
        SVG("<g stroke='red' style='stroke-width: calc(1%«700  + 0em»)'>«200 " RECT "»</g>"),
        SVG("<text font-family='«900 f@,»Boxes'>«200 <tspan>A</tspan>»</text>"),
        SVG("<style>stop {stop-color: rgb(from currentColor calc(r«900  + 0») g b)}</style>"
            "<linearGradient id='g'>«200 <stop/>»</linearGradient><path d='M0 0H9V9' "
            "fill='url(#g)'/>"),
        SVG("<linearGradient id='a' gradientTransform='«500 scale(1) »'><stop/></linearGradient>"
            "<linearGradient id='b' href='#a'/>«200 <path d='M0 0H9V9' fill='url(#b)'/>»"),
        SVG("<switch id='s'>«300 <desc/>»</switch>«200 <use href='#s'/>»"),
        SVG("<text>«200 <tspan rotate='1'>»«12000 A»«200 </tspan>»</text>"),
        SVG("<g id='a'>" LABEL("«1000 A »") "</g>«200 <use href='#a'/>»"),
        SVG("<filter id='f'><feOffset/></filter><path filter='«200 url(#f) »' d='M0 0«5000 "
            "h1v1»'/>"),
        SVG("<text font-family='«900 f@,»Boxes'>«500 A»</text>"),
        SVG("<style>rect {transform: «30 translate(1%) »}</style>«400 " RECT "»"),
        SVG("<rect id='a' width='calc(1%«70  + 0em»)'/>«400 <use href='#a'/>»"),
        SVG("<path id='a' stroke='red' stroke-dasharray='1' pathLength='1' d='M0 0«200 h1»'/>«200 "
            "<use href='#a'/>»"),
        SVG("<marker id='m'/><path id='a' marker-end='url(#m)' d='M0 0«200 h1»'/>«200 <use "
            "href='#a'/>»"),
        SVG("<path id='a' d='M0 0«90 h1»'/><text>«400 <textPath href='#a'/>»</text>"),
        SVG("<g font-family='«900 f@,»Boxes'>" LABEL("«500 A»") "</g>"),
        SVG("<marker id='m'><rect width='1' height='1' fill='context-fill'/></marker>"
            "<path marker-mid='url(#m)' fill='rgb(from currentColor calc(r«900  + 0») g b)' d='M0 "
            "0«200 h1»'/>"),
    };
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        check_past_limit(attempt_recipe(recipes[i], (smalti_limits){.expansion = 10000}, *state),
                         "--limit expansion", recipes[i]);
    }
}

#define MANY_DECLARATIONS "* {«60 --a@: 1;»}"
#define SMALL_MARKER "<marker id='m'>«6 " RECT "»</marker>"
#define MARKED_PATH "<path id='a' marker-mid='url(#m)' d='M0 0«300 h1»'/>"
#define HALO                                                                                       \
    "<g id='a' font-family='Boxes' stroke='red'>«100 "                                            \
    "<text>AAAAAAAAAA</text>»</g>"
#define ICONS "<defs><g id='i'>«9 " RECT "»</g></defs><g id='a'>«300 <use href='#i'/>»</g>"
#define ONCE_MORE "<use href='#a'/>"

// Under a low limit, a small document stands for a large one.
static void what_a_document_spells_out_is_excused_only_where_it_stands(void **state) {
    static const char *const cases[][2] = {
        {SVG(SMALL_MARKER MARKED_PATH), SVG(SMALL_MARKER MARKED_PATH ONCE_MORE)},
        {SVG(SMALL_MARKER MARKED_PATH),
         SVG(SMALL_MARKER "<path marker-mid='url(#m)' style='d: path(\"M0 0«200 h1»\")'/>")},
        {SVG(ICONS), SVG(ICONS ONCE_MORE)},
        {SVG(HALO), SVG(HALO ONCE_MORE)},
        {SVG(HALO), SVG(HALO "<text stroke='red'><tref href='#a'/></text>")},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_limits limits = {.expansion = 200};
        check_success(attempt_recipe(cases[i][0], limits, *state), cases[i][0]);
        check_past_limit(attempt_recipe(cases[i][1], limits, *state), "--limit expansion",
                         cases[i][1]);
    }
}

TEST(a_marker_with_a_context_gradient_does_not_measure_its_path_anew) {
    static const char recipe[] =
        SVG("<linearGradient id='g'><stop/><stop offset='1'/></linearGradient>"
            "<marker id='m'><rect width='1' height='1' fill='context-fill'/></marker>"
            "<path marker-mid='url(#m)' fill='url(#g)' d='M0 0«2000 h1v1»'/>");
    check_success(attempt_recipe(recipe, (smalti_limits){.expansion = 10000}, NULL), recipe);
}

TEST(elements_that_match_the_same_rules_share_their_declarations) {
    static const char shared[] = SVG("<style>" MANY_DECLARATIONS "a {fill: red}</style>«500 <a/>»");
    static const char apart[] = SVG("<style>" MANY_DECLARATIONS "</style>«500 <a opacity='0.@'/>»");
    check_success(attempt_recipe(shared, (smalti_limits){.style_steps = 1}, NULL), shared);
    check_past_limit(attempt_recipe(apart, (smalti_limits){.style_steps = 1}, NULL), "style-steps",
                     apart);
}

TEST(the_steps_of_cheap_elements_are_not_saved_up_for_costly_ones) {
    static const char *const recipes[] = {
        SVG("<style>g:nth-child(n of g) {fill: red}</style><defs>«5000 <path/>»</defs>«900 <g/>»"),
        SVG("<style>«600 .a» {«600 fill: red; b {}»}</style>«5000 <path/>»")};
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        check_past_limit(attempt_recipe(recipes[i], (smalti_limits){.style_steps = 10000}, NULL),
                         "style-steps", recipes[i]);
    }
}

TEST(the_style_sheets_of_maps_and_charts_count_against_no_limit) {
    static const char *const recipes[] = {
        SVG("<style>«5000 .a@{fill:red}»</style>«5000 <g class='a@'/>»"),
        SVG("«1000 <style>.a{fill:red;opacity:0.@} .a{stroke:red}</style><g class='a'/>»"),
        SVG("<style>«1000 .a[x@]{fill:red}»</style>«2000 <g/>»"),
        SVG("<style>.a ~ g, .b ~ g {fill: red}</style><g class='a'/>«3000 <g/>»")};
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        check_success(attempt_recipe(recipes[i], (smalti_limits){.style_steps = 1}, NULL),
                      recipes[i]);
    }
}

TEST(work_that_multiplies_while_loading_is_counted) {
    static const struct {
        smalti_limits limits;
        const char *name, *recipe;
    } cases[] = {
        {{.entity_bytes = 10000},
         "entity-bytes",
         "<!DOCTYPE svg [<!ATTLIST g a CDATA '«1000 x»'>]>" SVG("«100 <g/>»")},
        {{.entity_bytes = 10000},
         "entity-bytes",
         "<!DOCTYPE svg [<!ATTLIST g xmlns:a CDATA '«200 x»'>]>" SVG("«100 <g/>»")},
        {{.entity_bytes = 10000},
         "entity-bytes",
         "<!DOCTYPE svg [<!ATTLIST g «200 a» CDATA ''>]>" SVG("«100 <g/>»")},
        {{.entity_bytes = 100000},
         "entity-bytes",
         "<!DOCTYPE svg [<!ENTITY e '«100 <g/>»'>]>" SVG("«100 &e;»")},
        {{.variable_bytes = 100000},
         "variable-bytes",
         SVG("<style>g {«100 --a@: 1;»}</style><defs>«100 <g opacity='0.@'/>»</defs>")},
        {{.style_steps = 10000},
         "style-steps",
         SVG("<style>[a*='«1000 a»b'] {fill: red}</style><g a='«2000 a»'/>")},
        {{.style_steps = 10000},
         "style-steps",
         SVG("<style>«100 a,»a {«100 fill: red; b {}»}</style>")},
        {{.style_steps = 10000},
         "style-steps",
         SVG("<style>«200 .a» {«200 fill: red; b {}»}</style>")},
        {{.variable_bytes = 100000},
         "variable-bytes",
         SVG("<style>rect {fill: var(--«5000 a»)}</style>«50 <g style='--b: @'><rect/></g>»")},
        {{.variable_bytes = 100000},
         "variable-bytes",
         SVG("<defs><g id='a' style='«500 --a: 1;»'/></defs>«50 <use href='#a' style='--b: @'/>»")},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        check_past_limit(attempt_recipe(cases[i].recipe, cases[i].limits, NULL), cases[i].name,
                         cases[i].recipe);
    }
}

// Each g then has one more attribute than it spells out.
#define AFTER_ATTLIST(body) "<!DOCTYPE svg [<!ATTLIST g b CDATA ''>]>" SVG(body)
#define IN_ENTITY(body) "<!DOCTYPE svg [<!ENTITY e \"" body "\">]>" SVG("&e;")

TEST(fixed_limits_refuse_one_more_than_they_state) {
    static const char *const cases[][3] = {
        {"attributes on one element", SVG("<g«1024  a@=''»/>"), SVG("<g«1025  a@=''»/>")},
        {"attributes on one element", SVG("<g a=''«1023  xmlns:a@='a'»/>"),
         SVG("<g a=''«1024  xmlns:a@='a'»/>")},
        {"attributes on one element", AFTER_ATTLIST("<g«1023  xmlns:a@='a'»/><g a=''/>"),
         AFTER_ATTLIST("<g«1024  xmlns:a@='a'»/>")},
        {"attributes on one element", IN_ENTITY("<g«1024  a@=''»/>"),
         IN_ENTITY("<g«1025  a@=''»/>")},
        {"namespace", SVG("<g xmlns:a='«256 a»'/>"), SVG("<g xmlns:a='«257 a»'/>")},
        {"declared attribute's name", "<!DOCTYPE svg [<!ATTLIST g «256 a» CDATA ''>]>" SVG(""),
         "<!DOCTYPE svg [<!ATTLIST g «257 a» CDATA ''>]>" SVG("")},
        {"entities that refer",
         "<!DOCTYPE svg [<!ENTITY e0 ''>«128 <!ENTITY e^ '&e@;'>»]>" SVG("&e128;"),
         "<!DOCTYPE svg [<!ENTITY e0 ''>«129 <!ENTITY e^ '&e@;'>»]>" SVG("&e129;")},
        {"chain", SVG("«256 <filter id='f@' href='#f^'/>»<g filter='url(#f0)'/>"),
         SVG("«257 <filter id='f@' href='#f^'/>»<g filter='url(#f0)'/>")},
        {"@font-face", SVG("<style>«1024 &#64;font-face {font-family: a; src: url(a)}»</style>"),
         SVG("<style>«1025 &#64;font-face {font-family: a; src: url(a)}»</style>")},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        check_success(attempt_recipe(cases[i][1], (smalti_limits){0}, NULL), cases[i][1]);
        check_past_limit(attempt_recipe(cases[i][2], (smalti_limits){0}, NULL), cases[i][0],
                         cases[i][2]);
    }
}

// Expat would call them duplicates, once it had built them all.
TEST(too_many_attributes_are_refused_before_they_are_built) {
    static const char *const recipes[] = {SVG("\n <g«1025  a=''»/>"),
                                          AFTER_ATTLIST("\n <g«1025  a=''»/>")};
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        smalti_error error = attempt_recipe(recipes[i], (smalti_limits){0}, NULL);
        check_past_limit(error, "attributes on one element", recipes[i]);
        assert_int_equal(error.line, 2);
        assert_int_equal(error.column, 2);
    }
    check_past_limit(
        attempt_recipe(IN_ENTITY("&#60;g«1025  a=&#39;&#39;»/>"), (smalti_limits){0}, NULL),
        "attributes on one element", "an entity");
}

// Building the tree would stop at the first fault.
TEST(too_many_elements_are_refused_before_they_are_built) {
    static const char *const recipes[] = {SVG("<a></b>«9 <g/>»"), AFTER_ATTLIST("<a></b>«9 <g/>»")};
    for (size_t i = 0; i < LENGTH(recipes); i++) {
        check_past_limit(attempt_recipe(recipes[i], (smalti_limits){.elements = 10}, NULL),
                         "--limit elements", recipes[i]);
    }
}

// Expat would stop at the first fault of a small document.
TEST(the_depth_of_a_large_document_is_counted_before_it_is_read) {
#define DEEP_AFTER_A_FAULT(padding) SVG("<a></b>«9 <g/><g></g>»«10 <g>»" padding)
    smalti_limits limits = {.nesting = 10};
    const char *large = DEEP_AFTER_A_FAULT("«1600000 xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx»");
    check_past_limit(attempt_recipe(large, limits, NULL), "--limit nesting", large);
    assert_int_equal(attempt_recipe(DEEP_AFTER_A_FAULT(""), limits, NULL).status,
                     SMALTI_ERROR_INPUT);
    assert_int_equal(attempt_recipe(large, (smalti_limits){.nesting = 11}, NULL).status,
                     SMALTI_ERROR_INPUT);
}

// In this encoding the character's first byte is a "<".
TEST(tags_are_counted_after_the_text_is_converted) {
    static const char recipe[] = "<?xml version='1.0' encoding='ISO-2022-JP'?>" SVG(
        "<desc>«9 \x1b$B<!\x1b(B>\x1b$B<B\x1b(B>»</desc>");
    check_success(attempt_recipe(recipe, (smalti_limits){.elements = 2}, NULL), recipe);
}

TEST(a_lost_quote_is_malformed_and_past_no_limit) {
    smalti_error error =
        attempt_recipe(SVG("<g a='/>\n«1100 <g a=''/>»"), (smalti_limits){0}, NULL);
    assert_int_equal(error.status, SMALTI_ERROR_INPUT);
    assert_int_equal(error.line, 2);
}

// 2^24 commands: a move, 63 closes, and 2^18 - 1 times 64 more.
#define MOST_COMMANDS                                                                              \
    "M0 0«63 z»«262143 zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz»"
#define FULL_PATH "<path d='" MOST_COMMANDS "'/>"

TEST(too_much_path_data_is_refused_even_if_it_is_not_drawn) {
    static const char *const cases[][2] = {
        {"in one shape", SVG("<defs><path d='" MOST_COMMANDS "z'/></defs>")},
        {"in one shape", SVG("<defs><path d='" MOST_COMMANDS "&#10;z'/></defs>")},
        {"in one shape", AFTER_ATTLIST("<defs><path d='" MOST_COMMANDS "z'/></defs>")},
        {"in one shape", SVG("<defs><polygon points='0 0«1048576 "
                             "-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1»"
                             "'/></defs>")},
        {"in one shape", SVG("<defs><path style='d: path(\"" MOST_COMMANDS "z\")'/></defs>")},
        {"in one shape", SVG("<style>a {clip-path: path('" MOST_COMMANDS "z')}</style>")},
        {"in one shape", SVG("<defs><g clip-path='polygon(0 0«1048576 "
                             ",0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0»"
                             ")'/></defs>")},
        {"in shapes",
         SVG("<defs>" FULL_PATH FULL_PATH FULL_PATH FULL_PATH "<path d='M0 0'/></defs>")},
        {"in shapes",
         SVG("<defs>" FULL_PATH FULL_PATH FULL_PATH FULL_PATH "<path d='M0&#32;0'/></defs>")}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        check_past_limit(attempt_recipe(cases[i][1], (smalti_limits){0}, NULL), cases[i][0],
                         cases[i][1]);
    }
    check_success(attempt_recipe(SVG(FULL_PATH), (smalti_limits){0}, NULL), FULL_PATH);
}

// Building the tree would stop at the first fault.
TEST(path_data_that_follows_an_attlist_is_counted_first_and_once) {
    static const char most[] =
        AFTER_ATTLIST("<defs>" FULL_PATH FULL_PATH FULL_PATH FULL_PATH "</defs>");
    static const char more[] =
        AFTER_ATTLIST("<a></b>" FULL_PATH FULL_PATH FULL_PATH FULL_PATH "<path d='M0 0'/>");
    check_success(attempt_recipe(most, (smalti_limits){0}, NULL), most);
    check_past_limit(attempt_recipe(more, (smalti_limits){0}, NULL), "in shapes", more);
}

static void count_warning(void *context, uint32_t line, uint32_t column, const char *message) {
    (void)line, (void)column, (void)message;
    ++*(int *)context;
}

// These files have no pixels after their headers, so decoding one gives a warning.
TEST(images_past_the_limit_are_refused_before_any_is_decoded) {
    char *document = expand_recipe(SVG("«5 " IMAGE(HEADER_OF_2_26_PIXELS) "»"));
    int warnings = 0;
    check_past_limit(attempt_document(document, &(smalti_svg_options){.warn = count_warning,
                                                                      .warn_context = &warnings}),
                     "image-pixels", "five images");
    assert_int_equal(warnings, 0);
    free(document);
}

static void request_cancel(void *cancel, uint32_t line, uint32_t column, const char *message) {
    (void)line, (void)column, (void)message;
    smalti_cancel_request(cancel);
}

TEST(loading_and_drawing_can_be_cancelled) {
    static const char warns_in_loading[] =
        "<!DOCTYPE svg [<!ENTITY e SYSTEM 'e'>]>" SVG("&e;" RECT);
    static const char warns_in_drawing[] = SVG("<image href='absent'/>" RECT);
    smalti_cancel *cancel = smalti_cancel_create(NULL);
    smalti_svg_options options = {.warn = request_cancel, .warn_context = cancel, .cancel = cancel};
    smalti_error error;
    assert_null(smalti_svg_load(warns_in_loading, strlen(warns_in_loading), &options, &error));
    assert_int_equal(error.status, SMALTI_ERROR_CANCELLED);
    smalti_cancel_reset(cancel);
    smalti_svg *svg = smalti_svg_load(warns_in_drawing, strlen(warns_in_drawing), &options, NULL);
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    assert_int_equal(smalti_svg_draw(svg, canvas, NULL), SMALTI_ERROR_CANCELLED);
    smalti_cancel_reset(cancel);
    assert_int_equal(smalti_svg_draw(svg, canvas, NULL), SMALTI_OK);
    Picture picture = render_canvas(canvas, NULL);
    assert_near(picture_ink(picture), 81, 0);
    picture_free(picture);
    smalti_svg_destroy(svg);
    smalti_cancel_destroy(cancel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_refuses_with_its_name_and_can_be_raised),
        cmocka_unit_test(a_limit_stops_at_its_greatest_value),
        cmocka_unit_test(reserved_words_are_refused),
        cmocka_unit_test(the_manual_has_the_same_table),
        cmocka_unit_test(work_that_multiplies_counts_as_expansion),
        cmocka_unit_test(what_a_document_spells_out_is_excused_only_where_it_stands),
        cmocka_unit_test(a_marker_with_a_context_gradient_does_not_measure_its_path_anew),
        cmocka_unit_test(elements_that_match_the_same_rules_share_their_declarations),
        cmocka_unit_test(the_steps_of_cheap_elements_are_not_saved_up_for_costly_ones),
        cmocka_unit_test(the_style_sheets_of_maps_and_charts_count_against_no_limit),
        cmocka_unit_test(work_that_multiplies_while_loading_is_counted),
        cmocka_unit_test(fixed_limits_refuse_one_more_than_they_state),
        cmocka_unit_test(too_many_attributes_are_refused_before_they_are_built),
        cmocka_unit_test(too_many_elements_are_refused_before_they_are_built),
        cmocka_unit_test(the_depth_of_a_large_document_is_counted_before_it_is_read),
        cmocka_unit_test(tags_are_counted_after_the_text_is_converted),
        cmocka_unit_test(a_lost_quote_is_malformed_and_past_no_limit),
        cmocka_unit_test(too_much_path_data_is_refused_even_if_it_is_not_drawn),
        cmocka_unit_test(path_data_that_follows_an_attlist_is_counted_first_and_once),
        cmocka_unit_test(images_past_the_limit_are_refused_before_any_is_decoded),
        cmocka_unit_test(loading_and_drawing_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
