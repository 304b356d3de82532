// The system's fonts and aliases, from a Fontconfig configuration that the set owns.
#include "text/font_set.h"

#include <string.h>

static const char *text_of(const FcPattern *pattern, const char *field, int index) {
    FcChar8 *text = NULL;
    return FcPatternGetString(pattern, field, index, &text) == FcResultMatch ? (const char *)text
                                                                             : "";
}

static int number_of(const FcPattern *pattern, const char *field) {
    int number = 0;
    FcPatternGetInteger(pattern, field, 0, &number);
    return number;
}

static bool flag_of(const FcPattern *pattern, const char *field) {
    FcBool flag = FcFalse;
    FcPatternGetBool(pattern, field, 0, &flag);
    return flag;
}

static void read_range(const FcPattern *pattern, const char *field, double fallback, double *least,
                       double *most) {
    FcRange *range = NULL;
    if (FcPatternGetRange(pattern, field, 0, &range) == FcResultMatch) {
        FcRangeGetDouble(range, least, most);
    } else {
        FcPatternGetDouble(pattern, field, 0, &fallback);
        *least = *most = fallback;
    }
}

// A variable font is also listed once for each named instance, with a number above its index.
static bool is_usable(const FcPattern *pattern) {
    const char *format = text_of(pattern, FC_FONTFORMAT, 0);
    return (strcmp(format, "TrueType") == 0 || strcmp(format, "CFF") == 0) &&
           (flag_of(pattern, FC_OUTLINE) || flag_of(pattern, FC_COLOR)) &&
           number_of(pattern, FC_INDEX) <= UINT16_MAX;
}

static Face face_of(const FcPattern *pattern) {
    int slant = number_of(pattern, FC_SLANT);

    smalti_face about = {.family = text_of(pattern, FC_FAMILY, 0),
                         .file = text_of(pattern, FC_FILE, 0),
                         .index = (uint32_t)number_of(pattern, FC_INDEX)};
    if (slant != FC_SLANT_ROMAN) {
        about.slant = slant == FC_SLANT_ITALIC ? SMALTI_SLANT_ITALIC : SMALTI_SLANT_OBLIQUE;
    }
    read_range(pattern, FC_WIDTH, FC_WIDTH_NORMAL, &about.least_stretch, &about.most_stretch);
    read_range(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR, &about.least_weight, &about.most_weight);
    about.least_weight = FcWeightToOpenTypeDouble(about.least_weight);
    about.most_weight = FcWeightToOpenTypeDouble(about.most_weight);
    return (Face){.about = about,
                  .other_family = text_of(pattern, FC_FAMILY, 1),
                  .has_color = flag_of(pattern, FC_COLOR),
                  .pattern = pattern};
}

// The name, followed by all that the configuration would try in its place. NULL without memory.
static FcPattern *substitute(FcConfig *config, const char *name) {
    FcPattern *pattern = FcPatternCreate();
    if (pattern && !(FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)name) &&
                     FcConfigSubstitute(config, pattern, FcMatchPattern))) {
        FcPatternDestroy(pattern);
        return NULL;
    }
    return pattern;
}

static FcFontSet *sort_patterns(FcConfig *config) {
    FcPattern *wanted = substitute(config, "sans-serif");
    if (!wanted) {
        return NULL;
    }
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultMatch;
    FcFontSet *patterns = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return patterns ? patterns : FcFontSetCreate();
}

static bool add_faces(smalti_font_set *root) {
    SystemFonts *system = &root->system;
    for (int i = 0; i < system->patterns->nfont; i++) {
        const FcPattern *pattern = system->patterns->fonts[i];
        if (is_usable(pattern) && !set_add_face(root, &system->faces, face_of(pattern))) {
            return false;
        }
    }
    return true;
}

smalti_status read_system_fonts(smalti_font_set *root, smalti_error *error) {
    SystemFonts *system = &root->system;
    if (root->options.no_system_fonts || system->patterns) {
        return SMALTI_OK;
    }
    system->config = FcInitLoadConfigAndFonts();
    system->patterns = system->config ? sort_patterns(system->config) : NULL;
    if (!system->patterns || !add_faces(root)) {
        system_fonts_free(system);
        return FAIL_MEMORY(error);
    }
    return SMALTI_OK;
}

// Every name gets weakly bound last resorts, which would hide the later families of a CSS list.
static const char *first_installed(const SystemFonts *system, const FcPattern *pattern,
                                   bool is_generic) {
    FcValue value;
    FcValueBinding binding = FcValueBindingWeak;
    for (int i = 0;
         FcPatternGetWithBinding(pattern, FC_FAMILY, i, &value, &binding) == FcResultMatch; i++) {
        bool counts = value.type == FcTypeString && (is_generic || binding != FcValueBindingWeak);
        const Face *face =
            counts ? next_of_family(system->faces.first, (const char *)value.u.s) : NULL;
        if (face) {
            return face->about.family;
        }
    }
    return NULL;
}

// Where the name is or belongs.
static size_t place_of_alias(const SystemFonts *system, const char *name) {
    size_t first = 0;
    for (size_t end = system->aliases.count; first < end;) {
        size_t middle = (first + end) / 2;
        if (strcmp(system->aliases.items[middle].name, name) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

smalti_status find_system_alias(smalti_font_set *root, const char *name, bool is_generic,
                                const char **family, smalti_error *error) {
    SystemFonts *system = &root->system;
    *family = NULL;
    TRY(read_system_fonts(root, error));
    if (!system->faces.first) {
        return SMALTI_OK;
    }
    size_t place = place_of_alias(system, name);
    if (place < system->aliases.count && strcmp(system->aliases.items[place].name, name) == 0) {
        *family = system->aliases.items[place].family;
        return SMALTI_OK;
    }
    FcPattern *pattern = substitute(system->config, name);
    if (!pattern) {
        return FAIL_MEMORY(error);
    }
    *family = first_installed(system, pattern, is_generic);
    FcPatternDestroy(pattern);
    Alias alias = {set_copy_text(root, name), *family};
    if (!alias.name || !ARRAY_RESERVE(&system->aliases, 1)) {
        return FAIL_MEMORY(error);
    }
    Alias *slot = system->aliases.items + place;
    memmove(slot + 1, slot, (system->aliases.count++ - place) * sizeof *slot);
    *slot = alias;
    return SMALTI_OK;
}

bool face_may_have(const Face *face, uint32_t character) {
    FcCharSet *characters = NULL;
    return !face->pattern ||
           FcPatternGetCharSet(face->pattern, FC_CHARSET, 0, &characters) != FcResultMatch ||
           FcCharSetHasChar(characters, character);
}

bool face_may_suit(const Face *face, const char *language) {
    FcLangSet *languages = NULL;
    return !face->pattern || !language ||
           FcPatternGetLangSet(face->pattern, FC_LANG, 0, &languages) != FcResultMatch ||
           FcLangSetHasLang(languages, (const FcChar8 *)language) != FcLangDifferentLang;
}

void system_fonts_free(SystemFonts *system) {
    if (system->patterns) {
        FcFontSetDestroy(system->patterns);
    }
    if (system->config) {
        FcConfigDestroy(system->config);
    }
    ARRAY_FREE(&system->aliases);
    *system = (SystemFonts){0};
}
