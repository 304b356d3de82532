/** Comparing pictures, and checking them against golden files in tests. */
#ifndef SMALTI_GOLDEN_H
#define SMALTI_GOLDEN_H

#include <smalti/png.h>

SMALTI_BEGIN_DECLARATIONS

struct smalti_font;

/** What two pictures may differ in. The default is nothing that can be seen. */
typedef struct smalti_tolerance {
    uint32_t threshold;      /**< How far a channel may differ, of 255. */
    uint32_t allowed_pixels; /**< How many pixels may differ by more than that. */
    const smalti_region *ignored;
    size_t ignored_count;
    bool hidden_colors; /**< Also compare the colours of pixels that are transparent in both. */
    uint64_t reserved[4];
} smalti_tolerance;

/** The pixels that differ by more than the threshold and are not ignored. */
typedef struct smalti_difference {
    uint64_t pixel_count;
    uint32_t largest; /**< In any channel, of 255. */
    smalti_region bounds;
    uint32_t first_x, first_y; /**< The first of them, by rows from the top. */
    uint64_t reserved[4];
} smalti_difference;

/** Fails with SMALTI_ERROR_DIFFERENT if the pictures differ in size, or by more than the tolerance.
 *  `difference` and `marked` may be NULL, and are zeros for pictures of two sizes. `marked` gets a
 *  pale grey copy of `first` with the differing pixels in red, which the caller frees. */
SMALTI_API smalti_status smalti_bitmap_compare(const smalti_bitmap *first,
                                               const smalti_bitmap *second,
                                               const smalti_tolerance *tolerance,
                                               smalti_difference *difference, smalti_bitmap *marked,
                                               smalti_error *error);

/** Something that a picture depends on, such as {"theme", "dark"}, in UTF-8. */
typedef struct smalti_golden_fact {
    const char *name, *value;
} smalti_golden_fact;

/** A golden records the pixel revision, the fonts and the facts. They decide no check: one that
 *  fails says which of them have changed. Together they may take 16 KiB. */
typedef struct smalti_golden_options {
    smalti_renderer *renderer;           /**< NULL makes one for a call that needs it. */
    const smalti_render_options *render; /**< With no `load` and no `damage`. */
    const smalti_tolerance *tolerance;
    struct smalti_font *const *fonts;
    size_t font_count;
    const smalti_golden_fact *facts;
    size_t fact_count;
    /** Where a failed check leaves its pictures, under the last part of the golden's path. NULL for
     *  the golden's own folder. */
    const char *output_directory;
    bool foreign; /**< smalti did not draw the bitmap, so its pixel revision is not recorded. */
    uint64_t reserved[8];
} smalti_golden_options;

/** Renders the scene and compares it with the PNG file at `path`. If they differ, or there is no
 *  such file, it fails with SMALTI_ERROR_DIFFERENT, and for NAME.png writes NAME.actual.png and
 *  NAME.difference.png. A check that passes removes those two, so no golden may have such a name.
 *  With SMALTI_GOLDEN_ACCEPT=1 in the environment, it writes the golden in place of failing. */
SMALTI_API smalti_status smalti_golden_check(const smalti_scene *scene, const char *path,
                                             const smalti_golden_options *options,
                                             smalti_error *error);

/** The same for a picture that is already drawn. */
SMALTI_API smalti_status smalti_golden_check_bitmap(const smalti_bitmap *actual, const char *path,
                                                    const smalti_golden_options *options,
                                                    smalti_error *error);

/** How a picture differs from its golden. */
typedef struct smalti_golden_mismatch {
    smalti_bitmap golden; /**< Empty if there is no such file. */
    smalti_bitmap marked; /**< As from smalti_bitmap_compare. */
    smalti_difference difference;
    char causes[1000]; /**< A line for each change to what the golden records. */
    uint64_t reserved[8];
} smalti_golden_mismatch;

/** The first half of a check, for a test runner. It writes no file and reads no environment.
 *  `mismatch` is empty unless the status is SMALTI_ERROR_DIFFERENT. The caller frees it. */
SMALTI_API smalti_status smalti_golden_compare(const smalti_bitmap *actual, const char *path,
                                               const smalti_golden_options *options,
                                               smalti_golden_mismatch *mismatch,
                                               smalti_error *error);
SMALTI_API void smalti_golden_mismatch_free(smalti_golden_mismatch *mismatch);

/** Writes a golden, and makes any missing folders. An earlier one is replaced only once the new one
 *  is whole. */
SMALTI_API smalti_status smalti_golden_write(const smalti_bitmap *actual, const char *path,
                                             const smalti_golden_options *options,
                                             smalti_error *error);

SMALTI_END_DECLARATIONS

#endif
