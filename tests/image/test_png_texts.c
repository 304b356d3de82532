#include <png.h>
#include <smalti/png.h>
#include <stdlib.h>
#include <string.h>

#include "scratch.h"

static const char path[] = "picture.png";
static const smalti_bitmap dot = {1, 1, (uint8_t[]){1, 2, 3, 4}};

static smalti_status write_texts(const smalti_png_text *texts, size_t count) {
    return smalti_bitmap_write_png(
        &dot, path, &(smalti_png_options){.texts = texts, .text_count = count}, NULL);
}

static void print_text(void *stream, smalti_png_text text) {
    (void)fprintf(stream, "%s=%s;", text.keyword, text.text);
}

// The caller frees the listing.
static char *list_texts(smalti_status expected) {
    char *listing = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&listing, &size);
    assert_int_equal(smalti_png_read_texts(path, print_text, stream, NULL), expected);
    assert_int_equal(fclose(stream), 0);
    return listing;
}

static void assert_texts_are(const char *expected) {
    char *listing = list_texts(SMALTI_OK);
    assert_string_equal(listing, expected);
    free(listing);
}

TEST(texts_come_back_in_order) {
    const smalti_png_text texts[] = {
        {"Creation Time", "two\nlines"}, {"Title", "Grüße, 世界"}, {"Title", ""}};
    assert_int_equal(write_texts(texts, LENGTH(texts)), SMALTI_OK);
    assert_texts_are("Creation Time=two\nlines;Title=Grüße, 世界;Title=;");
    assert_int_equal(write_texts(NULL, 0), SMALTI_OK);
    assert_texts_are("");
}

TEST(compressed_latin_1_after_the_pixels_is_read_as_utf8) {
    FILE *stream = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, 1, 1, 8, PNG_COLOR_TYPE_RGBA, 0, 0, 0);
    png_write_info(png, info);
    png_write_row(png, dot.pixels);
    png_text text = {PNG_TEXT_COMPRESSION_zTXt, "Cl\xe9", .text = "\xa9 caf\xe9"};
    png_set_text(png, info, &text, 1);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(stream), 0);
    assert_texts_are("Clé=© café;");
}

TEST(texts_up_to_the_limits_are_kept_and_past_them_refused) {
    smalti_png_text texts[SMALTI_MAX_PNG_TEXTS + 1];
    for (size_t i = 0; i < LENGTH(texts); i++) {
        texts[i] = (smalti_png_text){"k", ""};
    }
    char *longest = calloc(SMALTI_MAX_PNG_TEXT_SIZE + 2, 1);
    memset(longest, 'x', SMALTI_MAX_PNG_TEXT_SIZE + 1);
    assert_int_equal(write_texts(texts, LENGTH(texts)), SMALTI_ERROR_LIMIT);
    texts[0].text = longest;
    assert_int_equal(write_texts(texts, 1), SMALTI_ERROR_LIMIT);
    texts[0].text = longest + 1;
    assert_int_equal(write_texts(texts, SMALTI_MAX_PNG_TEXTS), SMALTI_OK);
    char *listing = list_texts(SMALTI_OK);
    assert_int_equal(strlen(listing),
                     SMALTI_MAX_PNG_TEXT_SIZE + SMALTI_MAX_PNG_TEXTS * strlen("k=;"));
    free(listing);
    free(longest);
}

TEST(bad_keywords_are_refused_before_a_file_is_made) {
    char long_keyword[81] = {0};
    memset(long_keyword, 'k', 80);
    const char *keywords[] = {NULL, "", " a", "a ", "a  b", "a\nb", "é", long_keyword};
    for (size_t i = 0; i < LENGTH(keywords); i++) {
        assert_int_equal(write_texts(&(smalti_png_text){keywords[i], ""}, 1),
                         SMALTI_ERROR_ARGUMENT);
    }
    assert_int_equal(write_texts(NULL, 1), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(count_scratch_files(), 0);
}

TEST(a_damaged_text_is_an_error) {
    const long text_offset = 8 + 25 + 8 + 2; // The signature, IHDR, a chunk's head and "k".
    assert_int_equal(write_texts(&(smalti_png_text){"k", "text"}, 1), SMALTI_OK);
    FILE *stream = fopen(path, "r+b");
    assert_int_equal(fseek(stream, text_offset, SEEK_SET), 0);
    assert_int_equal(fputc('n', stream), 'n');
    assert_int_equal(fclose(stream), 0);
    free(list_texts(SMALTI_ERROR_INPUT));
    assert_int_equal(smalti_bitmap_read_png(path, NULL, &(smalti_bitmap){0}, NULL),
                     SMALTI_ERROR_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(texts_come_back_in_order),
        SCRATCH_TEST(compressed_latin_1_after_the_pixels_is_read_as_utf8),
        SCRATCH_TEST(texts_up_to_the_limits_are_kept_and_past_them_refused),
        SCRATCH_TEST(bad_keywords_are_refused_before_a_file_is_made),
        SCRATCH_TEST(a_damaged_text_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
