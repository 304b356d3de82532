// The font matching of CSS Fonts Level 4, and fallback for what the matched font lacks.
#include <stdio.h>
#include <string.h>

#include "base/float_mode.h"
#include "scene/geometry.h"
#include "text/characters.h"
#include "text/font_set.h"

// More than any difference of weights or of stretches.
#define FAR 20000.0
#define LEAST_BOLD_WEIGHT 600

// The search for the font of one grapheme.
typedef struct {
    smalti_font_set *set;
    smalti_font_query query; // With its defaults filled in.
    FontNeed need;
    bool needs_color;
    smalti_font *font; // NULL until it is found.
    smalti_error *error;
} Search;

static smalti_font_query with_defaults(const smalti_font_query *given) {
    smalti_font_query query = given ? *given : (smalti_font_query){0};
    query.weight = query.weight == 0 ? 400 : query.weight;
    query.stretch = query.stretch == 0 ? 100 : query.stretch;
    return query;
}

static double weight_of(const smalti_face *face, const smalti_font_query *query) {
    return clamp_double(query->weight, face->least_weight, face->most_weight);
}

static double stretch_of(const smalti_face *face, const smalti_font_query *query) {
    return clamp_double(query->stretch, face->least_stretch, face->most_stretch);
}

// All values on the preferred side come before any on the other.
static double one_sided_distance(double value, double wanted, bool prefers_less) {
    return fabs(value - wanted) + (value == wanted || (value < wanted) == prefers_less ? 0 : FAR);
}

static double weight_distance(double weight, double wanted) {
    if (wanted >= 400 && weight >= wanted && weight <= 500) {
        return weight - wanted;
    }
    return (weight == wanted ? 0 : 100) + one_sided_distance(weight, wanted, wanted <= 500);
}

// Stretch counts first, then slant, then weight.
static double face_distance(const smalti_face *face, const smalti_font_query *query) {
    static const double slant_ranks[3][3] = {{0, 2, 1}, {2, 0, 1}, {2, 1, 0}};
    double stretch =
        one_sided_distance(stretch_of(face, query), query->stretch, query->stretch <= 100);
    return (round(stretch * 10) * 3 + slant_ranks[query->slant][face->slant]) * 3 * FAR +
           weight_distance(weight_of(face, query), query->weight);
}

static bool has_axis(const smalti_font *font, hb_tag_t tag) {
    hb_ot_var_axis_info_t axis;
    return hb_ot_var_find_axis_info(hb_font_get_face(font->shaper), tag, &axis);
}

static const char *slanting_axis(const smalti_font *font, smalti_slant slant) {
    bool has_italic = has_axis(font, HB_OT_TAG_VAR_AXIS_ITALIC);
    if (has_axis(font, HB_OT_TAG_VAR_AXIS_SLANT) && !(has_italic && slant == SMALTI_SLANT_ITALIC)) {
        return "slnt=-14";
    }
    return has_italic ? "ital=1" : "";
}

static smalti_status open_for_query(Search *search, Face *face, const smalti_font *plain) {
    const smalti_font_query *query = &search->query;
    double weight = weight_of(&face->about, query);
    bool lacks_slant =
        query->slant != SMALTI_SLANT_NORMAL && face->about.slant == SMALTI_SLANT_NORMAL;
    const char *axis = lacks_slant ? slanting_axis(plain, query->slant) : "";
    bool may_fake = !query->no_synthesis && !plain->has_color;
    char variations[512] = "";
    if (FT_HAS_MULTIPLE_MASTERS(plain->face) &&
        snprintf(variations, sizeof variations, "wght=%d,wdth=%d,%s,%s", (int)round(weight),
                 (int)round(stretch_of(&face->about, query)), axis,
                 query->variations ? query->variations : "") >= (int)sizeof variations) {
        return FAIL(search->error, SMALTI_ERROR_ARGUMENT, "a font's variations are too long");
    }
    smalti_font_options options = {.variations = variations,
                                   .bold = may_fake && query->weight >= LEAST_BOLD_WEIGHT &&
                                           weight < LEAST_BOLD_WEIGHT,
                                   .oblique = may_fake && lacks_slant && axis[0] == '\0'};
    return open_variant(face, options, &search->font, search->error);
}

// Shaping makes up other spaces from the plain one, and takes letters apart where it must.
static bool has_character(const smalti_font *font, uint32_t character) {
    hb_codepoint_t base = 0;
    hb_codepoint_t mark = 0;
    return smalti_font_glyph(font, character) != 0 || is_invisible(character) ||
           (is_space_character(character) && smalti_font_glyph(font, ' ') != 0) ||
           (hb_unicode_decompose(hb_unicode_funcs_get_default(), character, &base, &mark) &&
            has_character(font, base) && (mark == 0 || has_character(font, mark)));
}

static bool has_all(const smalti_font *font, FontNeed need) {
    size_t next = 0;
    hb_codepoint_t composed = 0;
    if (need.count >= 2 &&
        hb_unicode_compose(hb_unicode_funcs_get_default(), need.characters[0], need.characters[1],
                           &composed) &&
        smalti_font_glyph(font, composed) != 0) {
        next = 2;
    }
    while (next < need.count && has_character(font, need.characters[next])) {
        next++;
    }
    return next == need.count;
}

// Gives the face's plain font if it has what is needed, and else NULL.
static smalti_status open_if_able(const Search *search, Face *face, smalti_font **plain) {
    *plain = NULL;
    FontNeed need = search->need;
    if ((search->needs_color && !face->has_color) ||
        (need.count > 0 && !face_may_have(face, need.characters[0]))) {
        return SMALTI_OK;
    }
    TRY(open_variant(face, (smalti_font_options){0}, plain, search->error));
    *plain = has_all(*plain, need) ? *plain : NULL;
    return SMALTI_OK;
}

static Face *next_in(Family family, const Face *face) {
    return next_of_family(face->next, family.name);
}

// A family may be split into faces of one style with different characters, as web fonts are.
static smalti_status try_family(Search *search, Family family) {
    double best = HUGE_VAL;
    for (const Face *face = family.first; face; face = next_in(family, face)) {
        best = fmin(best, face_distance(&face->about, &search->query));
    }
    for (Face *face = family.first; face; face = next_in(family, face)) {
        smalti_font *plain = NULL;
        if (face_distance(&face->about, &search->query) == best) {
            TRY(open_if_able(search, face, &plain));
        }
        if (plain) {
            return open_for_query(search, face, plain);
        }
    }
    return SMALTI_OK;
}

static smalti_status try_listed_families(Search *search) {
    const char *list = search->query.family;
    Family family = {0};
    do {
        TRY(take_family(search->set, &list, &family, search->error));
        TRY(try_family(search, family));
    } while (family.first && !search->font);
    return SMALTI_OK;
}

// A face that is colourful only for emoji, and knows the language, goes before any other.
static smalti_status try_any_face(Search *search, const FaceList *list) {
    bool is_emoji = search->needs_color || is_pictograph(search->need.characters[0]);
    for (int strictness = 2; strictness >= 0; strictness--) {
        for (Face *face = list->first; face; face = face->next) {
            smalti_font *plain = NULL;
            if ((strictness < 1 || face->has_color == is_emoji) &&
                (strictness < 2 || face_may_suit(face, search->need.language))) {
                TRY(open_if_able(search, face, &plain));
            }
            if (plain) {
                TRY(try_family(search, (Family){next_of_family(list->first, face->about.family),
                                                face->about.family}));
                return search->font ? SMALTI_OK : open_for_query(search, face, plain);
            }
        }
    }
    return SMALTI_OK;
}

static smalti_status try_default_family(Search *search) {
    Family family = {0};
    TRY(default_family(search->set, &family, search->error));
    return try_family(search, family);
}

static smalti_status try_everything(Search *search) {
    TRY(try_listed_families(search));
    if (!search->font && !is_pictograph(search->need.characters[0])) {
        TRY(try_default_family(search));
    }
    for (smalti_font_set *set = search->set; set && !search->font; set = set->options.parent) {
        TRY(try_any_face(search, &set->faces));
    }
    if (search->font) {
        return SMALTI_OK;
    }
    smalti_font_set *root = root_of(search->set);
    TRY(read_system_fonts(root, search->error));
    return try_any_face(search, &root->system.faces);
}

// A sequence is one picture only in an emoji font, though a text font may have its parts.
static bool is_emoji_sequence(FontNeed need) {
    return need.count > 1 && need.characters[1] != TEXT_SELECTOR &&
           (need.characters[1] == EMOJI_SELECTOR || is_pictograph(need.characters[0]));
}

// The caller holds the set's lock.
static void report_choice(const smalti_font_set *set, smalti_font *font) {
    for (; set && font; set = set->options.parent) {
        if (set->options.on_choice) {
            set->options.on_choice(set->options.choice_context, font);
        }
    }
}

smalti_status choose_font(smalti_font_set *set, const smalti_font_query *query,
                          smalti_font *primary, FontNeed need, smalti_font **font,
                          smalti_error *error) {
    *font = primary;
    bool is_emoji = is_emoji_sequence(need);
    if ((!is_emoji || primary->has_color) && has_all(primary, need)) {
        return SMALTI_OK;
    }
    LOCK_FONT_SET(set);
    Search search = {set, with_defaults(query), need, is_emoji, .error = error};
    TRY(try_everything(&search));
    if (!search.font && is_emoji) {
        search.needs_color = false;
        TRY(try_everything(&search));
    }
    if (!search.font && need.count > 1) {
        search.need.count = 1;
        TRY(try_everything(&search));
    }
    report_choice(set, search.font);
    *font = search.font && search.font != primary ? smalti_font_retain(search.font) : primary;
    if (has_all(*font, need)) {
        return SMALTI_OK;
    }
    for (size_t i = 0; i < need.count; i++) {
        if (!has_character(*font, need.characters[i])) {
            set_warn(set, "no font has U+%04X, so the missing glyph of %s is drawn",
                     need.characters[i], smalti_font_family(*font));
        }
    }
    return SMALTI_OK;
}

static smalti_status check_search(const Search *search) {
    const smalti_font_query *query = &search->query;
    if (!search->set || !RESERVED_IS_ZERO(query) || query->slant > SMALTI_SLANT_OBLIQUE ||
        !(query->weight >= 1 && query->weight <= 1000) ||
        !(query->stretch > 0 && query->stretch <= 10000)) {
        return FAIL(search->error, SMALTI_ERROR_ARGUMENT,
                    "the font set is NULL, or a font query has a value out of range");
    }
    return SMALTI_OK;
}

// The caller holds the set's lock.
static smalti_status match(Search *search) {
    const smalti_font_query *query = &search->query;
    TRY(read_added_paths(search->set, search->error));
    TRY(try_listed_families(search));
    if (search->font) {
        report_choice(search->set, search->font);
        return SMALTI_OK;
    }
    TRY(try_default_family(search));
    report_choice(search->set, search->font);
    const char *missing =
        query->family ? query->family : root_of(search->set)->options.default_family;
    Family family = {0};
    const char *rest = missing;
    TRY(take_family(search->set, &rest, &family, search->error));
    if (search->font && missing && *missing && !family.first) {
        set_warn(search->set, "the font family %.200s was not found, so %s is used", missing,
                 smalti_font_family(search->font));
    }
    return SMALTI_OK;
}

smalti_font *smalti_font_set_match(smalti_font_set *set, const smalti_font_query *query,
                                   smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Search search = {set, with_defaults(query), .error = error};
    if (check_search(&search) != SMALTI_OK) {
        return NULL;
    }
    LOCK_FONT_SET(set);
    return match(&search) == SMALTI_OK ? smalti_font_retain(search.font) : NULL;
}
