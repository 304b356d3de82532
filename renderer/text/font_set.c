// A font set's life, and the faces that are added to it.
#include "text/font_set.h"

#include <errno.h>
#include <fts.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>
#include FT_TRUETYPE_TABLES_H

#include "base/float_mode.h"
#include "base/hash.h"

#define OBLIQUE_SELECTION_BIT 0x200u

char *set_copy_text(smalti_font_set *set, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = arena_allocate(&set->arena, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

Face *set_add_face(smalti_font_set *set, FaceList *list, Face face) {
    Face *added = arena_allocate(&set->arena, sizeof *added);
    if (added) {
        *added = face;
        added->family_hash = hash_family(face.about.family);
        added->other_family_hash = hash_family(face.other_family);
        *(list->last ? &list->last->next : &list->first) = added;
        list->last = added;
    }
    return added;
}

smalti_font_set *root_of(smalti_font_set *set) {
    return set->options.parent ? root_of(set->options.parent) : set;
}

static bool copy_family_names(smalti_font_set *set) {
    smalti_font_set_options *options = &set->options;
    const char **names[] = {&options->default_family,    &options->serif_family,
                            &options->sans_serif_family, &options->monospace_family,
                            &options->cursive_family,    &options->fantasy_family};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (*names[i] && !(*names[i] = set_copy_text(set, *names[i]))) {
            return false;
        }
    }
    return true;
}

smalti_font_set *smalti_font_set_create(const smalti_font_set_options *options,
                                        smalti_error *error) {
    if (options && !RESERVED_IS_ZERO(options)) {
        describe_error(error, SMALTI_ERROR_ARGUMENT, "a font set's reserved words are not zero");
        return NULL;
    }
    smalti_font_set *set = calloc(1, sizeof *set);
    if (set) {
        set->options = options ? *options : set->options;
        pthread_mutex_init(&set->lock, NULL);
        pthread_mutex_init(&set->strings.lock, NULL);
    }
    if (!set || !copy_family_names(set)) {
        smalti_font_set_destroy(set);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    return set;
}

static void free_faces(const FaceList *list) {
    for (const Face *face = list->first; face; face = face->next) {
        for (Variant *variant = face->variants, *next = NULL; variant; variant = next) {
            next = variant->next;
            smalti_font_release(variant->font);
            free(variant);
        }
        font_source_release(face->source);
    }
}

void smalti_font_set_destroy(smalti_font_set *set) {
    if (!set) {
        return;
    }
    free_faces(&set->faces);
    free_faces(&set->system.faces);
    system_fonts_free(&set->system);
    if (set->warnings) { // A set that no text used calls none of the font libraries.
        hb_set_destroy(set->warnings);
    }
    pthread_mutex_destroy(&set->lock);
    string_cache_free(&set->strings);
    ARRAY_FREE(&set->paths);
    arena_free(&set->arena);
    free(set);
}

void set_warn(smalti_font_set *set, const char *format, ...) {
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    hb_codepoint_t hash = (hb_codepoint_t)(hash_bytes(message, strlen(message)) >> 33);
    set->warnings = set->warnings ? set->warnings : hb_set_create();
    if (set->options.warn && !hb_set_has(set->warnings, hash)) {
        hb_set_add(set->warnings, hash);
        set->options.warn(set->options.warn_context, message);
    }
}

// The plain variants stay, and so does any that is in use outside the set.
static void drop_idle_variants(Face *face) {
    size_t idle_count = 0;
    for (Variant **link = &face->variants; *link;) {
        Variant *variant = *link;
        bool is_idle = variant->variations[0] && variant->font->counted.strong == 1;
        if (is_idle && ++idle_count > MOST_IDLE_VARIANTS) {
            *link = variant->next;
            smalti_font_release(variant->font);
            free(variant);
        } else {
            link = &variant->next;
        }
    }
}

smalti_status open_variant(Face *face, smalti_font_options options, smalti_font **font,
                           smalti_error *error) {
    const char *variations = options.variations ? options.variations : "";
    for (const Variant *variant = face->variants; variant; variant = variant->next) {
        if (variant->font->options.bold == options.bold &&
            variant->font->options.oblique == options.oblique &&
            strcmp(variant->variations, variations) == 0) {
            *font = variant->font;
            return SMALTI_OK;
        }
    }
    if (!face->source) {
        face->source = font_source_create(face->about.file, NULL, 0);
    }
    options.index = face->about.index;
    TRY(font_open(face->source, &options, font, error));
    size_t size = strlen(variations) + 1;
    Variant *variant = malloc(sizeof *variant + size);
    if (!variant) {
        smalti_font_release(*font);
        *font = NULL;
        return FAIL_MEMORY(error);
    }
    variant->next = face->variants;
    variant->font = *font;
    memcpy(variant->variations, variations, size);
    face->variants = variant;
    drop_idle_variants(face);
    return SMALTI_OK;
}

static void read_range(const smalti_font *font, hb_tag_t tag, double fixed, double *least,
                       double *most) {
    hb_ot_var_axis_info_t axis;
    bool varies = hb_ot_var_find_axis_info(hb_font_get_face(font->shaper), tag, &axis);
    *least = varies ? (double)axis.min_value : fixed;
    *most = varies ? (double)axis.max_value : fixed;
}

static smalti_face describe_font(const smalti_font *font) {
    static const double stretches[] = {100, 50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200};
    const TT_OS2 *table = FT_Get_Sfnt_Table(font->face, FT_SFNT_OS2);
    FT_Long flags = font->face->style_flags;
    double weight = flags & FT_STYLE_FLAG_BOLD ? 700 : 400;
    smalti_face about = {.family = smalti_font_family(font),
                         .file = font->source->name,
                         .index = font->options.index};
    if (flags & FT_STYLE_FLAG_ITALIC) {
        bool is_oblique = table && (table->fsSelection & OBLIQUE_SELECTION_BIT);
        about.slant = is_oblique ? SMALTI_SLANT_OBLIQUE : SMALTI_SLANT_ITALIC;
    }
    read_range(font, HB_OT_TAG_VAR_AXIS_WEIGHT,
               table && table->usWeightClass > 0 ? table->usWeightClass : weight,
               &about.least_weight, &about.most_weight);
    read_range(font, HB_OT_TAG_VAR_AXIS_WIDTH,
               table && table->usWidthClass < COUNT_OF(stretches) ? stretches[table->usWidthClass]
                                                                  : 100,
               &about.least_stretch, &about.most_stretch);
    return about;
}

static void override_description(smalti_face *about, const smalti_face *stated) {
    about->family = stated->family;
    about->slant = stated->slant;
    if (stated->most_weight > 0) {
        about->least_weight = stated->least_weight;
        about->most_weight = stated->most_weight;
    }
    if (stated->most_stretch > 0) {
        about->least_stretch = stated->least_stretch;
        about->most_stretch = stated->most_stretch;
    }
}

static bool add_font(smalti_font_set *set, const smalti_font *font, const smalti_face *stated) {
    Face face = {.about = describe_font(font), .has_color = font->has_color};
    char other_family[256] = "";
    unsigned size = sizeof other_family;
    if (stated->family) {
        override_description(&face.about, stated);
    } else {
        hb_ot_name_get_utf8(hb_font_get_face(font->shaper), HB_OT_NAME_ID_FONT_FAMILY,
                            HB_LANGUAGE_INVALID, &size, other_family);
    }
    face.about.family = set_copy_text(set, face.about.family);
    face.other_family = set_copy_text(set, other_family);
    face.source = font->source;
    if (!face.about.family || !face.other_family || !set_add_face(set, &set->faces, face)) {
        return false;
    }
    counted_retain(&font->source->counted);
    return true;
}

// Takes over the caller's reference to the source.
static smalti_status add_source(smalti_font_set *set, FontSource *source, const smalti_face *stated,
                                smalti_error *error) {
    smalti_status status = SMALTI_OK;
    for (uint32_t index = stated->family ? stated->index : 0, end = index + 1;
         status == SMALTI_OK && index != end; index++) {
        smalti_font *font = NULL;
        status = font_open(source, &(smalti_font_options){.index = index}, &font, error);
        if (status == SMALTI_OK) {
            end = stated->family ? end : (uint32_t)font->face->num_faces;
            status = add_font(set, font, stated) ? SMALTI_OK : FAIL_MEMORY(error);
        }
        smalti_font_release(font);
    }
    font_source_release(source);
    return status;
}

static bool is_range(double least, double most) {
    return least >= 0 && least <= most && most <= 10000;
}

smalti_status smalti_font_set_add_bytes(smalti_font_set *set, const void *bytes, size_t size,
                                        const smalti_face *face, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_face stated = face ? *face : (smalti_face){0};
    if (!set || !bytes || !RESERVED_IS_ZERO(&stated) || stated.slant > SMALTI_SLANT_OBLIQUE ||
        !is_range(stated.least_weight, stated.most_weight) ||
        !is_range(stated.least_stretch, stated.most_stretch)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the font set or the bytes are NULL, or a face has a value out of range");
    }
    LOCK_FONT_SET(set);
    set->additions++;
    return add_source(set, font_source_create(stated.file ? stated.file : "in memory", bytes, size),
                      &stated, error);
}

static smalti_status fail_path(const char *path, int number, smalti_error *error) {
    return number == ENOMEM ? FAIL_MEMORY(error)
                            : FAIL(error, SMALTI_ERROR_IO, "cannot read fonts from %s: %s", path,
                                   strerror(number));
}

smalti_status smalti_font_set_add_path(smalti_font_set *set, const char *path,
                                       smalti_error *error) {
    if (!set || !path) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the font set or the path is NULL");
    }
    if (access(path, R_OK) != 0) {
        return fail_path(path, errno, error);
    }
    LOCK_FONT_SET(set);
    set->additions++;
    char *copy = set_copy_text(set, path);
    return copy && ARRAY_PUSH(&set->paths, copy) ? SMALTI_OK : FAIL_MEMORY(error);
}

static bool has_font_extension(const char *name) {
    static const char *const extensions[] = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && name[0] != '.' && i < COUNT_OF(extensions); i++) {
        if (strcasecmp(extension, extensions[i]) == 0) {
            return true;
        }
    }
    return false;
}

// The order of faces decides ties, so it must not depend on the file system.
static int compare_entries(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static smalti_status read_path(smalti_font_set *set, char *path, smalti_error *error) {
    FTS *walk = fts_open((char *[]){path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_entries);
    if (!walk) {
        return fail_path(path, errno, error);
    }
    smalti_status status = SMALTI_OK;
    while (status == SMALTI_OK) {
        const FTSENT *entry = fts_read(walk);
        if (!entry) { // errno is 0 at the end of the walk.
            status = errno == 0 ? SMALTI_OK : fail_path(path, errno, error);
            break;
        }
        bool is_named = entry->fts_level == FTS_ROOTLEVEL;
        if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
            status = fail_path(entry->fts_path, entry->fts_errno, error);
        } else if (is_named ? entry->fts_info != FTS_D && entry->fts_info != FTS_DP
                            : entry->fts_info == FTS_F && has_font_extension(entry->fts_name)) {
            status = add_source(set, font_source_create(entry->fts_path, NULL, 0),
                                &(smalti_face){0}, error);
        }
    }
    fts_close(walk);
    return status;
}

// A path that fails adds nothing, so that it fails in the same way each time.
static void forget_faces_after(FaceList *list, Face *last) {
    Face **link = last ? &last->next : &list->first;
    free_faces(&(FaceList){.first = *link});
    *link = NULL;
    list->last = last;
}

smalti_status read_added_paths(smalti_font_set *set, smalti_error *error) {
    for (; set->paths_read < set->paths.count; set->paths_read++) {
        Face *last = set->faces.last;
        smalti_status status = read_path(set, set->paths.items[set->paths_read], error);
        if (status != SMALTI_OK) {
            forget_faces_after(&set->faces, last);
            return status;
        }
    }
    return set->options.parent ? read_added_paths(set->options.parent, error) : SMALTI_OK;
}

static void list_faces(const FaceList *list, smalti_face_function *function, void *context) {
    for (const Face *face = list->first; face; face = face->next) {
        function(context, &face->about);
    }
}

static smalti_status read_all_faces(smalti_font_set *set, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    TRY(read_added_paths(set, error));
    return read_system_fonts(root_of(set), error);
}

smalti_status smalti_font_set_list(smalti_font_set *set, smalti_face_function *function,
                                   void *context, smalti_error *error) {
    if (!set || !function) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the font set or the function is NULL");
    }
    LOCK_FONT_SET(set);
    TRY(read_all_faces(set, error));
    for (const smalti_font_set *next = set; next; next = next->options.parent) {
        list_faces(&next->faces, function, context);
        list_faces(&next->system.faces, function, context);
    }
    return SMALTI_OK;
}
