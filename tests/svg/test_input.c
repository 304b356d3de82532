// Files as editors save them, damaged files, and the limits.
#include "drawing.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

// Text or bytes that are written piece by piece.
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Buffer;

static void open_buffer(Buffer *buffer) {
    buffer->stream = open_memstream(&buffer->bytes, &buffer->size);
    assert_non_null(buffer->stream);
}

static void repeat(Buffer *buffer, const char *text, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(fputs(text, buffer->stream) >= 0);
    }
}

// Leaves off the last `cut` bytes, and frees the buffer.
static Drawing draw_buffer(Buffer *buffer, size_t cut) {
    assert_int_equal(fclose(buffer->stream), 0);
    Drawing drawing = draw_bytes(buffer->bytes, buffer->size - cut, (smalti_svg_options){0});
    free(buffer->bytes);
    return drawing;
}

static void add_gzip_members(Buffer *buffer, const char *text, int count) {
    Bytef member[4096];
    z_stream stream = {.next_in = (const Bytef *)text,
                       .avail_in = (uInt)strlen(text),
                       .next_out = member,
                       .avail_out = sizeof member};
    assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, MAX_WBITS + 16, 8, 0), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    for (int i = 0; i < count; i++) {
        assert_int_equal(fwrite(member, stream.total_out, 1, buffer->stream), 1);
    }
    deflateEnd(&stream);
}

static void check_lime(Drawing drawing) {
    check_pixel(drawing.picture, 10, 10, LIME, drawing.error.message);
    picture_free(drawing.picture);
}

#define DECLARATION(encoding) "<?xml version='1.0' encoding='" encoding "'?>"
#define LIME_DOCUMENT DOCUMENT(SQUARE("fill='lime'"))

// Each character of `text` is one unit, and \1 stands for half a surrogate pair.
static Drawing draw_utf16(const char *text, bool is_big_endian, bool is_marked, size_t cut) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, is_big_endian ? "\xfe\xff" : "\xff\xfe", is_marked);
    for (const char *c = text; *c; c++) {
        char unit[2] = {0};
        unit[is_big_endian] = *c;
        unit[!is_big_endian] = *c == '\1' ? '\xd8' : '\0';
        assert_int_equal(fwrite(unit, 2, 1, buffer.stream), 1);
    }
    return draw_buffer(&buffer, cut);
}

TEST(the_first_bytes_outrank_the_declaration) {
    check_lime(draw_text("\xef\xbb\xbf" DECLARATION("UTF-16") LIME_DOCUMENT));
    for (int form = 0; form < 4; form++) {
        check_lime(draw_utf16(DECLARATION("UTF-8") LIME_DOCUMENT, form & 1, form & 2, 0));
        check_lime(draw_utf16("\r\n" LIME_DOCUMENT, form & 1, form & 2, 0));
    }
}

static void check_fault_at(Drawing drawing, const char *words, uint32_t line, uint32_t column) {
    check_refusal(drawing, SMALTI_ERROR_INPUT, words);
    assert_int_equal(drawing.error.line, line);
    assert_int_equal(drawing.error.column, column);
}

// Each unit has three bytes, so that the index of lines cuts one at each of them.
TEST(a_fault_far_into_a_file_is_placed_whatever_ends_its_lines) {
    static const char *const lines[] = {"a\r\n", "aa\r", "aa\n"};
    for (size_t i = 0; i < LENGTH(lines); i++) {
        Buffer buffer;
        open_buffer(&buffer);
        repeat(&buffer, "<svg>", 1);
        repeat(&buffer, lines[i], 2000);
        repeat(&buffer, "a\xc3\xa9", 2000);
        repeat(&buffer, "</a>", 1);
        check_fault_at(draw_buffer(&buffer, 0), "mismatched", 2001, 4003);
    }
    check_fault_at(draw_text("\xef\xbb\xbf<svg></a>"), "mismatched", 1, 8);
}

TEST(a_fault_in_converted_text_is_placed_by_characters) {
    for (int form = 0; form < 4; form++) {
        check_fault_at(draw_utf16("<svg>\xe9</a>", form & 1, form & 2, 0), "mismatched", 1, 9);
        check_fault_at(draw_utf16("<svg>\r\n\xe9\1</svg>", form & 1, form & 2, 0), "UTF-16", 2, 2);
        check_fault_at(draw_utf16("<svg/>\n\n", form & 1, form & 2, 1), "UTF-16", 2, 1);
    }
    check_fault_at(draw_text(DECLARATION("Shift_JIS") "<svg>\n\x82\xa0\x82</svg>"), "Shift_JIS", 2,
                   2);
}

// Expat would call them duplicates, once it had built them all.
TEST(attributes_in_utf16_are_counted_before_they_are_built) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, "<svg", 1);
    repeat(&buffer, " a=''", 1025);
    repeat(&buffer, "/>", 1);
    assert_int_equal(fclose(buffer.stream), 0);
    check_refusal(draw_utf16(buffer.bytes, false, true, 0), SMALTI_ERROR_LIMIT, "attributes");
    free(buffer.bytes);
}

#define LINKED(id, link)                                                                           \
    DOCUMENT("<defs>" SQUARE("id='" id "' fill='lime'") "</defs><use href='#" link "'/>")

TEST(declared_encodings_give_the_right_characters) {
    check_lime(draw_text(DECLARATION("windows-1252") LINKED("\x80", "&#x20ac;")));
    check_lime(draw_text(DECLARATION("Shift_JIS") LINKED("\x82\xa0", "&#x3042;")));
    check_lime(
        draw_text("<?xml version=\"1.0\"\r\n encoding = \"ISO-8859-1\" standalone='no'?>" LINKED(
            "\xe9", "&#xe9;")));
    check_lime(draw_text(DECLARATION("utf-16") LINKED("\xc3\xa9", "&#xe9;")));
    check_fault_at(draw_text("<svg>\ncaf\xe9 </svg>"), "not valid UTF-8", 2, 4);
    check_fault_at(draw_text("<svg a=\xe2\x80\x9c/>"), "invalid token", 1, 8);
    check_refusal(draw_text(DECLARATION("no-such") LIME_DOCUMENT), SMALTI_ERROR_INPUT, "no-such");
}

TEST(entities_prefixes_cdata_and_a_missing_namespace_are_read) {
    check_lime(draw_text(
        "<!DOCTYPE svg [<!ENTITY look 'fill:lime'>]>" DOCUMENT(SQUARE("style='&look;'"))));
    check_lime(draw_text("<s:svg xmlns:s='http://www.w3.org/2000/svg' width='20' height='20'>"
                         "<s:circle r='99' fill='lime'/>" SQUARE("") "</s:svg>"));
    check_lime(draw_text("<svg width='20' height='20'>" SQUARE("") "<style>svg <![CDATA[> rect]]> "
                                                                   "{fill: lime}</style></svg>"));
}

TEST(gzip_members_are_joined_and_a_short_one_is_refused) {
    for (size_t cut = 0; cut < 2; cut++) {
        Buffer buffer;
        open_buffer(&buffer);
        add_gzip_members(&buffer, "<svg width='20' height='20'>", 1);
        add_gzip_members(&buffer, "<!-- More in all than the last member states. -->", 2000);
        add_gzip_members(&buffer, SQUARE("fill='lime'") "</svg>", 1);
        Drawing drawing = draw_buffer(&buffer, cut);
        if (cut) {
            check_refusal(drawing, SMALTI_ERROR_INPUT, "truncated");
        } else {
            check_lime(drawing);
        }
    }
}

TEST(malformed_xml_is_refused_with_its_place) {
    check_fault_at(draw_text("<svg>\n<g>\n  </a></svg>"), "mismatched tag", 3, 5);
    check_refusal(draw_text(""), SMALTI_ERROR_INPUT, "empty");
    check_refusal(draw_text("<svg>\n<g>"), SMALTI_ERROR_INPUT, "line 2");
    check_refusal(draw_text("<html/>"), SMALTI_ERROR_INPUT, "<html>");
    check_refusal(draw_text("<svg width='0' height='9'/>"), SMALTI_ERROR_INPUT, "size");
}

TEST(bad_options_are_refused) {
    check_refusal(draw_bytes("", 0, (smalti_svg_options){.dpi = (double)NAN}),
                  SMALTI_ERROR_ARGUMENT, "dpi");
    check_refusal(draw_bytes("", 0, (smalti_svg_options){.reserved[3] = 1}), SMALTI_ERROR_ARGUMENT,
                  "reserved");
}

TEST(inflating_stops_at_its_limit) {
    char *spaces = format_text("%*s", 1 << 20, "");
    Buffer buffer;
    open_buffer(&buffer);
    add_gzip_members(&buffer, spaces, 193);
    free(spaces);
    check_refusal(draw_buffer(&buffer, 0), SMALTI_ERROR_LIMIT, "192 MiB");
}

static Drawing draw_nested(int groups) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, "<svg width='20' height='20'>", 1);
    repeat(&buffer, "<g>", groups);
    repeat(&buffer, SQUARE("fill='lime'"), 1);
    repeat(&buffer, "</g>", groups);
    repeat(&buffer, "</svg>", 1);
    return draw_buffer(&buffer, 0);
}

TEST(nesting_is_drawn_up_to_its_limit) {
    check_lime(draw_nested(1022));
    check_refusal(draw_nested(1023), SMALTI_ERROR_LIMIT, "nested");
}

// Each level is an element `tag` with `count` children that refer to the level before. They are
// `before`, that level's number and `after`. A long attribute makes each count as 16 elements, so
// that the limit is reached in few visits.
static Drawing draw_levels(const char *tag, const char *before, const char *after, int levels,
                           int count) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, "<svg width='20' height='20'><defs>" SQUARE("id='n0' fill='lime'"), 1);
    for (int level = 0; level <= levels; level++) {
        char *reference = format_text("%s%d%s class='%3900s'/>", before, level, after, "");
        if (level < levels) {
            assert_true(fprintf(buffer.stream, "<%s id='n%d'>", tag, level + 1) > 0);
            repeat(&buffer, reference, count);
            assert_true(fprintf(buffer.stream, "</%s>", tag) > 0);
        } else {
            assert_true(fprintf(buffer.stream, "</defs>%s</svg>", reference) > 0);
        }
        free(reference);
    }
    return draw_buffer(&buffer, 0);
}

TEST(references_expand_up_to_their_limit) {
    check_lime(draw_levels("g", "<use href='#n", "'", 4, 10));
    check_refusal(draw_levels("g", "<use href='#n", "'", 12, 10), SMALTI_ERROR_LIMIT, "expand");
    check_refusal(draw_levels("marker", "<path d='M0 0H1H2H3' marker-mid='url(#n", ")'", 12, 5),
                  SMALTI_ERROR_LIMIT, "expand");
    check_refusal(draw_levels("mask", "<path d='M0 0H9V9' mask='url(#n", ")'", 12, 10),
                  SMALTI_ERROR_LIMIT, "expand");
}

TEST(chains_of_references_have_a_limit_of_depth) {
    check_refusal(draw_levels("g", "<use href='#n", "'", 600, 1), SMALTI_ERROR_LIMIT, "nested");
}

TEST(matching_selectors_has_a_limit_of_steps) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, "<svg><style>g:nth-child(n of g) {fill: red}</style>", 1);
    repeat(&buffer, "<g/>", 8000);
    repeat(&buffer, "</svg>", 1);
    check_refusal(draw_buffer(&buffer, 0), SMALTI_ERROR_LIMIT, "style sheets");
}

TEST(entities_expand_up_to_their_limit) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, "<!DOCTYPE svg [<!ENTITY e0 'words'>", 1);
    for (int i = 0; i < 30; i++) {
        assert_true(fprintf(buffer.stream, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i) > 0);
    }
    repeat(&buffer, "]>" DOCUMENT("&e30;"), 1);
    check_refusal(draw_buffer(&buffer, 0), SMALTI_ERROR_LIMIT, "entities");
}

TEST(gzip_data_with_a_wrong_checksum_is_refused_and_padding_is_ignored) {
    Buffer buffer;
    open_buffer(&buffer);
    add_gzip_members(&buffer, LIME_DOCUMENT, 1);
    repeat(&buffer, "padding", 1);
    assert_int_equal(fflush(buffer.stream), 0);
    check_lime(draw_bytes(buffer.bytes, buffer.size, (smalti_svg_options){0}));
    size_t checksum = buffer.size - strlen("padding") - 2 * sizeof(uint32_t);
    buffer.bytes[checksum] ^= 1;
    check_refusal(draw_bytes(buffer.bytes, buffer.size, (smalti_svg_options){0}),
                  SMALTI_ERROR_INPUT, "damaged gzip");
    assert_int_equal(fclose(buffer.stream), 0);
    free(buffer.bytes);
}

// A sanitizer's own allocator is not counted.
static size_t allocated_bytes(void) {
    struct mallinfo2 counts = mallinfo2();
    return counts.uordblks + counts.hblkhd;
}

TEST(padding_that_looks_like_a_large_size_keeps_no_memory) {
    Buffer buffer;
    open_buffer(&buffer);
    add_gzip_members(&buffer, LIME_DOCUMENT, 1);
    repeat(&buffer, "\x01", 20000); // The last four state 16 MiB.
    assert_int_equal(fclose(buffer.stream), 0);
    size_t before = allocated_bytes();
    smalti_svg *svg = smalti_svg_load(buffer.bytes, buffer.size, NULL, NULL);
    assert_non_null(svg);
    assert_true(allocated_bytes() < before + (1 << 20));
    smalti_svg_destroy(svg);
    free(buffer.bytes);
}

TEST(what_a_rehearsal_counted_once_is_not_charged_where_it_does_not_show) {
    Buffer buffer;
    open_buffer(&buffer);
    repeat(&buffer, "<svg width='20' height='20'><defs><g id='a' style='display: var(--d)'>", 1);
    repeat(&buffer, "<g/>", 40000);
    repeat(&buffer, "</g><use id='b' href='#a'/></defs>", 1);
    repeat(&buffer, "<use href='#b' style='--d: inline'/>", 8);
    repeat(&buffer, "<use href='#b' style='--d: none'/>", 100);
    repeat(&buffer, SQUARE("fill='lime'") "</svg>", 1);
    check_lime(draw_buffer(&buffer, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_bytes_outrank_the_declaration),
        cmocka_unit_test(a_fault_far_into_a_file_is_placed_whatever_ends_its_lines),
        cmocka_unit_test(a_fault_in_converted_text_is_placed_by_characters),
        cmocka_unit_test(attributes_in_utf16_are_counted_before_they_are_built),
        cmocka_unit_test(declared_encodings_give_the_right_characters),
        cmocka_unit_test(entities_prefixes_cdata_and_a_missing_namespace_are_read),
        cmocka_unit_test(gzip_members_are_joined_and_a_short_one_is_refused),
        cmocka_unit_test(malformed_xml_is_refused_with_its_place),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(inflating_stops_at_its_limit),
        cmocka_unit_test(nesting_is_drawn_up_to_its_limit),
        cmocka_unit_test(references_expand_up_to_their_limit),
        cmocka_unit_test(chains_of_references_have_a_limit_of_depth),
        cmocka_unit_test(matching_selectors_has_a_limit_of_steps),
        cmocka_unit_test(entities_expand_up_to_their_limit),
        cmocka_unit_test(gzip_data_with_a_wrong_checksum_is_refused_and_padding_is_ignored),
        cmocka_unit_test(padding_that_looks_like_a_large_size_keeps_no_memory),
        cmocka_unit_test(what_a_rehearsal_counted_once_is_not_charged_where_it_does_not_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
