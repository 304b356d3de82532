// Fails each of the codecs' own allocations in turn.
#include <stdlib.h>

#include "image/decode.h"
#include "samples.h"
#include "scratch.h"
#include "support/failing_allocator.h"

#include <jpeglib.h>

static void fail_each_allocation(smalti_status (*attempt)(const void *input), const void *input) {
    for (long successes = 0;; successes++) {
        countdown = successes + 1;
        smalti_status status = attempt(input);
        if (!stop_countdown()) {
            assert_int_equal(status, SMALTI_OK);
            assert_true(successes > 0);
            return;
        }
        assert_int_equal(status, SMALTI_ERROR_MEMORY);
        assert_int_equal(count_scratch_files(), 0);
    }
}

static smalti_status try_decoding(const void *input) {
    const Sample *sample = input;
    smalti_bitmap bitmap = {0};
    smalti_status status = decode_any_image(sample->bytes, sample->size, NULL, &bitmap, NULL);
    smalti_bitmap_free(&bitmap);
    return status;
}

static smalti_status try_writing(const void *bitmap) {
    return smalti_bitmap_write_png(bitmap, "picture.png", NULL, NULL);
}

TEST(decoding_survives_a_failed_allocation) {
    const Sample samples[] = {png_sample(&(PngRecipe){.depth = 8}, false), gif_sample(false),
                              jpeg_sample((JpegRecipe){.color_space = JCS_YCbCr}), webp_sample()};
    for (size_t i = 0; i < LENGTH(samples); i++) {
        fail_each_allocation(try_decoding, &samples[i]);
    }
}

TEST(writing_survives_a_failed_allocation_and_leaves_no_file) {
    fail_each_allocation(try_writing, &(smalti_bitmap){1, 1, (uint8_t[]){1, 2, 3, 4}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(decoding_survives_a_failed_allocation),
        SCRATCH_TEST(writing_survives_a_failed_allocation_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
