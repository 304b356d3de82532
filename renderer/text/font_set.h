// The faces that a font set knows, and the choice among them.
#ifndef SMALTI_TEXT_FONT_SET_H
#define SMALTI_TEXT_FONT_SET_H

#include <fontconfig/fontconfig.h>
#include <smalti/font_set.h>

#include "base/arena.h"
#include "text/font.h"
#include "text/string_cache.h"

enum {
    MOST_IDLE_VARIANTS = 32 // Of one face. The newest are kept.
};

// A face at the axes and with the synthesis that some query needed.
typedef struct Variant {
    struct Variant *next;
    smalti_font *font;
    char variations[];
} Variant;

typedef struct Face {
    struct Face *next;
    smalti_face about;
    const char *other_family; // The older kind of name, such as "Noto Sans Light".
    uint32_t family_hash, other_family_hash;
    bool has_color;
    FontSource *source;       // For a face of the system, NULL until it is opened.
    const FcPattern *pattern; // Only for a face of the system.
    Variant *variants;
} Face;

typedef struct {
    Face *first, *last;
} FaceList;

// A family's name, and that of the system's family that stands for it, if any.
typedef struct {
    const char *name, *family;
} Alias;

typedef struct {
    FcConfig *config;
    FcFontSet *patterns;  // NULL until Fontconfig has been asked.
    FaceList faces;       // In order of preference.
    ARRAY(Alias) aliases; // In order of name.
} SystemFonts;

struct smalti_font_set {
    smalti_font_set_options options; // Its names are copies in the arena.
    Arena arena;
    ARRAY(char *) paths;
    size_t paths_read;
    FaceList faces;
    SystemFonts system;
    hb_set_t *warnings;         // The hashes of those given.
    pthread_mutex_t lock;       // That of a root guards its children too.
    _Atomic uint64_t additions; // How often fonts have been added.
    StringCache strings;
};

// Characters that must come from one font.
typedef struct {
    const uint32_t *characters;
    size_t count;
    const char *language;
} FontNeed;

// font_set.c

// These live as long as the set, and are NULL if memory ran out.
char *set_copy_text(smalti_font_set *set, const char *text);
Face *set_add_face(smalti_font_set *set, FaceList *list, Face face);

// The set that has no parent, whose options hold.
smalti_font_set *root_of(smalti_font_set *set);

static inline smalti_font_set *lock_fonts(smalti_font_set *root) {
    pthread_mutex_lock(&root->lock);
    return root;
}

static inline void unlock_fonts(smalti_font_set *const *root) {
    pthread_mutex_unlock(&(*root)->lock);
}

typedef smalti_font_set *LockedSet;

// Keeps other threads out of the set until the enclosing block ends.
#define LOCK_FONT_SET(set)                                                                         \
    __attribute__((cleanup(unlock_fonts), unused)) LockedSet locked = lock_fonts(root_of(set))

// Reads the files that were added to the set and its parents since the last call.
smalti_status read_added_paths(smalti_font_set *set, smalti_error *error);

// The font belongs to the face. One with variations may go when the face opens another.
smalti_status open_variant(Face *face, smalti_font_options options, smalti_font **font,
                           smalti_error *error);

void set_warn(smalti_font_set *set, const char *format, ...) __attribute__((format(printf, 2, 3)));

// system_fonts.c. These take a root set, and find nothing if it has no system fonts.

smalti_status read_system_fonts(smalti_font_set *root, smalti_error *error);

// The family that the system's configuration puts in place of `name`, or NULL.
smalti_status find_system_alias(smalti_font_set *root, const char *name, bool is_generic,
                                const char **family, smalti_error *error);

// What can be told without opening the face. Both hold for a face that is not the system's.
bool face_may_have(const Face *face, uint32_t character);
bool face_may_suit(const Face *face, const char *language);
void system_fonts_free(SystemFonts *system);

// families.c

// A name that some faces of a list have.
typedef struct {
    Face *first; // NULL if none was found.
    const char *name;
} Family;

// Equal for names that differ only in case.
uint32_t hash_family(const char *name);

// The first face from `face` on that has the name.
Face *next_of_family(Face *face, const char *name);

// Takes names from a CSS list until one is found.
smalti_status take_family(smalti_font_set *set, const char **list, Family *family,
                          smalti_error *error);

// Fails if the set has no font.
smalti_status default_family(smalti_font_set *set, Family *family, smalti_error *error);

// matching.c

// The font for a grapheme. `primary` is the query's match, and is used if no font has it. The
// caller releases any other.
smalti_status choose_font(smalti_font_set *set, const smalti_font_query *query,
                          smalti_font *primary, FontNeed need, smalti_font **font,
                          smalti_error *error);

#endif
