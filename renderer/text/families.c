// From the names in a CSS list of families to faces: generic names, and aliases.
#include <stddef.h>
#include <string.h>

#include "base/scan.h"
#include "text/font_set.h"

enum {
    NAME_SIZE = 256,
    MOST_SYNONYMS = 9
};

typedef const char *const Synonyms[MOST_SYNONYMS];

// The families of a row have the same advances, so one can stand for another.
static Synonyms metric_aliases[] = {
    {"Arial", "Helvetica", "ArialMT", "Liberation Sans", "Arimo", "Nimbus Sans", "TeX Gyre Heros"},
    {"Arial Narrow", "Helvetica Narrow", "Liberation Sans Narrow", "Nimbus Sans Narrow"},
    {"Times New Roman", "Times", "TimesNewRomanPSMT", "Liberation Serif", "Tinos", "Nimbus Roman",
     "TeX Gyre Termes"},
    {"Courier New", "Courier", "CourierNewPSMT", "Liberation Mono", "Cousine", "Nimbus Mono PS",
     "TeX Gyre Cursor"},
    {"Calibri", "Carlito"},
    {"Cambria", "Caladea"},
    {"Georgia", "Gelasio"},
};

typedef struct {
    Synonyms names; // The first is the one that Fontconfig knows.
    size_t option;
    Synonyms usual_families;
} Generic;

#define OPTION(field) offsetof(smalti_font_set_options, field)

static const Generic generics[] = {
    {{"serif", "ui-serif"},
     OPTION(serif_family),
     {"Times New Roman", "Noto Serif", "DejaVu Serif"}},
    {{"sans-serif", "sans", "system-ui", "ui-sans-serif", "ui-rounded"},
     OPTION(sans_serif_family),
     {"Arial", "Noto Sans", "DejaVu Sans", "Inter", "Roboto", "Open Sans"}},
    {{"monospace", "ui-monospace"},
     OPTION(monospace_family),
     {"Courier New", "Noto Sans Mono", "Noto Mono", "DejaVu Sans Mono"}},
    {{"cursive"}, OPTION(cursive_family), {"Comic Sans MS", "Comic Neue"}},
    {{"fantasy"}, OPTION(fantasy_family), {"Impact", "Papyrus"}},
};

// Ignores ASCII case. strcasecmp would follow the locale.
static bool same_name(const char *a, const char *b) {
    for (; *a && lower_case(*a) == lower_case(*b); a++) {
        b++;
    }
    return *a == *b;
}

static bool lists(Synonyms names, const char *name) {
    for (size_t i = 0; i < MOST_SYNONYMS && names[i]; i++) {
        if (same_name(names[i], name)) {
            return true;
        }
    }
    return false;
}

uint32_t hash_family(const char *name) {
    uint32_t hash = 0;
    for (; *name; name++) {
        hash = hash * 31 + (uint8_t)(*name | ('a' ^ 'A'));
    }
    return hash;
}

Face *next_of_family(Face *face, const char *name) {
    uint32_t hash = hash_family(name);
    while (face && (face->family_hash != hash || !same_name(face->about.family, name)) &&
           (face->other_family_hash != hash || !same_name(face->other_family, name))) {
        face = face->next;
    }
    return face;
}

// The name is the face's own, which outlives the one that was asked for.
static Family family_in(const FaceList *list, const char *name) {
    Face *face = next_of_family(list->first, name);
    if (!face) {
        return (Family){0};
    }
    bool is_main = same_name(face->about.family, name);
    return (Family){face, is_main ? face->about.family : face->other_family};
}

static Family added_family(const smalti_font_set *set, const char *name) {
    Family family = {0};
    for (; set && !family.first; set = set->options.parent) {
        family = family_in(&set->faces, name);
    }
    return family;
}

static Family added_alias(const smalti_font_set *set, const char *name) {
    Family family = added_family(set, name);
    for (size_t row = 0; !family.first && row < COUNT_OF(metric_aliases); row++) {
        const char *const *names = lists(metric_aliases[row], name) ? metric_aliases[row] : NULL;
        for (; names && *names && !family.first; names++) {
            family = added_family(set, *names);
        }
    }
    return family;
}

static smalti_status system_family(smalti_font_set *root, const char *name, bool is_generic,
                                   Family *family, smalti_error *error) {
    const char *alias = NULL;
    TRY(find_system_alias(root, name, is_generic, &alias, error));
    *family = family_in(&root->system.faces, name);
    if (!family->first && alias) {
        *family = family_in(&root->system.faces, alias);
    }
    return SMALTI_OK;
}

static smalti_status named_family(smalti_font_set *set, const char *name, Family *family,
                                  smalti_error *error) {
    *family = added_alias(set, name);
    return family->first ? SMALTI_OK : system_family(root_of(set), name, false, family, error);
}

static smalti_status generic_family(smalti_font_set *set, const Generic *generic, Family *family,
                                    smalti_error *error) {
    smalti_font_set *root = root_of(set);
    const char *chosen = NULL;
    memcpy(&chosen, (const char *)&root->options + generic->option, sizeof chosen);
    if (chosen) {
        return named_family(set, chosen, family, error);
    }
    TRY(system_family(root, generic->names[0], true, family, error));
    for (const char *const *name = generic->usual_families; *name && !family->first; name++) {
        *family = added_alias(root, *name);
    }
    return SMALTI_OK;
}

// Copies the next name of a list, less its quotes. Returns whether it had any.
static bool take_name(const char **list, char name[NAME_SIZE]) {
    const char *start = *list + strspn(*list, " \t\r\n");
    bool is_quoted = *start == '"' || *start == '\'';
    const char stops[] = {(char)(is_quoted ? *start : ','), '\0'};
    start += is_quoted;
    size_t length = strcspn(start, stops);
    *list = start + length + strcspn(start + length, ",");
    *list += **list == ',';
    while (length > 0 && strchr(" \t\r\n", start[length - 1])) {
        length--;
    }
    length = MIN(length, (size_t)NAME_SIZE - 1);
    memcpy(name, start, length);
    name[length] = '\0';
    return is_quoted;
}

static const Generic *find_generic(const char *name) {
    for (size_t i = 0; i < COUNT_OF(generics); i++) {
        if (lists(generics[i].names, name)) {
            return &generics[i];
        }
    }
    return NULL;
}

smalti_status take_family(smalti_font_set *set, const char **list, Family *family,
                          smalti_error *error) {
    *family = (Family){0};
    while (*list && **list && !family->first) {
        char name[NAME_SIZE] = "";
        const Generic *generic = take_name(list, name) ? NULL : find_generic(name);
        if (generic) {
            TRY(generic_family(set, generic, family, error));
        } else if (name[0] != '\0') {
            TRY(named_family(set, name, family, error));
        }
    }
    return SMALTI_OK;
}

smalti_status default_family(smalti_font_set *set, Family *family, smalti_error *error) {
    smalti_font_set *root = root_of(set);
    const char *chosen = root->options.default_family;
    const char *usual = "serif, sans-serif";
    TRY(take_family(set, &chosen, family, error));
    if (!family->first) {
        TRY(take_family(set, &usual, family, error));
    }
    Face *const last_resorts[] = {root->faces.first, root->system.faces.first, set->faces.first};
    for (size_t i = 0; i < COUNT_OF(last_resorts) && !family->first; i++) {
        if (last_resorts[i]) {
            *family = (Family){last_resorts[i], last_resorts[i]->about.family};
        }
    }
    return family->first ? SMALTI_OK
                         : FAIL(error, SMALTI_ERROR_ARGUMENT, "there is no font to draw text with");
}
