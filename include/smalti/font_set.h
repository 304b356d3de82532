/** Choosing among fonts as CSS does. Needs SMALTI_TEXT. */
#ifndef SMALTI_FONT_SET_H
#define SMALTI_FONT_SET_H

#include <smalti/font.h>

SMALTI_BEGIN_DECLARATIONS

/** Any number of threads may share one. */
typedef struct smalti_font_set smalti_font_set;

/** Told once of each list of families of which none is found, and of each character that no font
 *  has. The message names what is used instead. The function must not use the set. */
typedef void smalti_font_warning_function(void *context, const char *message);

/** Told of each font that is matched or taken as a fallback: at least once, and perhaps again. The
 *  function must not use the set. */
typedef void smalti_font_function(void *context, smalti_font *font);

typedef struct smalti_font_set_options {
    bool no_system_fonts;
    /** For text that names no family, or none that is found. NULL for "serif". */
    const char *default_family;
    /** What the generic names mean. NULL leaves one to the system, or to a list of common names. */
    const char *serif_family, *sans_serif_family, *monospace_family;
    const char *cursive_family, *fantasy_family;
    /** A set to look in after this one, which must outlive it. The fields above are then taken from
     *  that set. */
    smalti_font_set *parent;
    smalti_font_warning_function *warn;
    void *warn_context;
    smalti_font_function *on_choice; /**< Also hears of the choices of the sets under this one. */
    void *choice_context;
    uint64_t reserved[8];
} smalti_font_set_options;

/** Opens no font, and leaves Fontconfig alone until text needs a font of the system. */
SMALTI_API smalti_font_set *smalti_font_set_create(const smalti_font_set_options *options,
                                                   smalti_error *error);
SMALTI_API void smalti_font_set_destroy(smalti_font_set *set);

/** Adds a font file, or all those in a folder and the folders under it. Only the path is checked
 *  now: a damaged font fails the calls that need the set's faces. */
SMALTI_API smalti_status smalti_font_set_add_path(smalti_font_set *set, const char *path,
                                                  smalti_error *error);

typedef enum smalti_slant {
    SMALTI_SLANT_NORMAL = 0,
    SMALTI_SLANT_ITALIC = 1,
    SMALTI_SLANT_OBLIQUE = 2
} smalti_slant;

/** How a set knows a face. A variable face has ranges; for any other both ends are equal. */
typedef struct smalti_face {
    const char *family;
    const char *file;
    uint32_t index;
    smalti_slant slant;
    double least_weight, most_weight;
    double least_stretch, most_stretch;
    uint64_t reserved[4];
} smalti_face;

/** Copies the bytes of a font, and adds its faces. As in CSS's @font-face, `face` may give a
 *  family, with a slant and ranges, in place of the font's own; a range of zeros stays the font's.
 *  Then only the face at its `index` is added. Its `file` is what messages call the font. */
SMALTI_API smalti_status smalti_font_set_add_bytes(smalti_font_set *set, const void *bytes,
                                                   size_t size, const smalti_face *face,
                                                   smalti_error *error);

typedef void smalti_face_function(void *context, const smalti_face *face);

/** Tells of every face: those added, then the system's. The function must not use the set. */
SMALTI_API smalti_status smalti_font_set_list(smalti_font_set *set, smalti_face_function *function,
                                              void *context, smalti_error *error);

typedef struct smalti_font_query {
    const char *family; /**< A CSS list, as in "Inter, 'Noto Sans', sans-serif". */
    double weight;      /**< From 1 to 1000; 0 for 400. */
    double stretch;     /**< In per cent; 0 for 100. */
    smalti_slant slant;
    const char *variations; /**< Override the axes that the fields above set. */
    bool no_synthesis;      /**< Never thicken or slant a face that is not bold or italic. */
    uint64_t reserved[4];
} smalti_font_query;

/** The nearest face of the first family found. The caller releases it.
 *  A set with no font at all fails with SMALTI_ERROR_ARGUMENT. */
SMALTI_API smalti_font *smalti_font_set_match(smalti_font_set *set, const smalti_font_query *query,
                                              smalti_error *error);

SMALTI_END_DECLARATIONS

#endif
