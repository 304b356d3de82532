#include "svg/text/fonts.h"

#include "base/error.h"

#include <endian.h>
#include <math.h>
#include <stdio.h>

#include "svg/bytes.h"
#include "svg/input_limits.h"
#include "svg/text/font_values.h"

enum {
    MOST_SETTING_BYTES = 600 // More than a font set accepts.
};

// A @font-face rule. Its font is read when some text first names its family.
typedef struct FontFace {
    struct FontFace *next;
    smalti_face face;
    Span sources;
    const char *folder;
    Place place;
} FontFace;

struct DocumentFonts {
    DocumentFonts *next;
    FontFace *unread; // The latest first, as it overrides those before it.
    smalti_font_set *set;
};

static DocumentFonts *add_document_fonts(smalti_svg *svg) {
    if (!svg->text) {
        svg->text = svg_copy(svg, &(TextState){0}, sizeof(TextState));
    }
    DocumentFonts *fonts = svg->text ? svg_allocate(svg, sizeof *fonts) : NULL;
    if (fonts) {
        *fonts = (DocumentFonts){.next = svg->text->documents};
        svg->text->documents = fonts;
    }
    return fonts;
}

void free_text_state(smalti_svg *svg) {
    if (!svg->text) {
        return;
    }
    for (const DocumentFonts *fonts = svg->text->documents; fonts; fonts = fonts->next) {
        smalti_font_set_destroy(fonts->set);
    }
    for (size_t i = 0; i < svg->text->matched.count; i++) {
        smalti_font_release(svg->text->matched.items[i]);
    }
    ARRAY_FREE(&svg->text->matched);
    table_free(&svg->text->font_settings);
    table_free(&svg->text->shaping_settings);
    smalti_font_set_destroy(svg->text->system);
}

static void read_range(Span text, bool (*take)(Span *, double *), double *least, double *most) {
    double first = 0;
    double second = 0;
    if (take(&text, &first) && first > 0) {
        second = take(&text, &second) && second > 0 ? second : first;
        *least = MIN(first, second);
        *most = MAX(first, second);
    }
}

static void read_descriptor(smalti_svg *svg, Span name, Span value, FontFace *rule) {
    smalti_face *face = &rule->face;
    uint8_t slant = 0;
    if (span_is(name, "font-family")) {
        Span family = value;
        take_string(&value, &family);
        face->family = svg_copy_text(svg, family);
    } else if (span_is(name, "src")) {
        rule->sources = value;
    } else if (span_is(name, "font-weight")) {
        read_range(value, take_weight, &face->least_weight, &face->most_weight);
    } else if (span_is(name, "font-stretch")) {
        read_range(value, take_stretch, &face->least_stretch, &face->most_stretch);
    } else if (span_is(name, "font-style") && take_slant(&value, &slant)) {
        face->slant = slant;
    }
}

void add_font_face(Loader *loader, Span body, const char *folder) {
    smalti_svg *svg = loader->svg;
    FontFace rule = {.folder = folder, .place = loader->place};
    while (!span_is_empty(body)) {
        Span value = take_item(&body, ';');
        Span name = take_item(&value, ':');
        read_descriptor(svg, name, span_trim(value), &rule);
    }
    Document *document = loader->document;
    if (!rule.face.family || !rule.sources.at) {
        return;
    }
    document->fonts = document->fonts ? document->fonts : add_document_fonts(svg);
    if (document->fonts && ++svg->text->face_count > MAX_FONT_FACES) {
        svg_fail(svg, loader->place, SMALTI_ERROR_LIMIT,
                 "there are more @font-face rules than the limit of %d", MAX_FONT_FACES);
    } else if (document->fonts) {
        rule.next = document->fonts->unread;
        document->fonts->unread = svg_copy(svg, &rule, sizeof rule);
    }
}

// Browsers pass over these formats too.
static bool has_obsolete_format(Span hints) {
    Span name;
    Span arguments;
    if (!take_function(&hints, &name, &arguments) || !span_is(name, "format")) {
        return false;
    }
    Span format = span_trim(arguments);
    take_string(&arguments, &format);
    return span_is(format, "svg") || span_is(format, "embedded-opentype");
}

// The header of a WOFF or WOFF2 file says how far FreeType may inflate it.
static bool count_inflation(smalti_svg *svg, Span font, Place place) {
    uint32_t header[5];
    if (span_length(font) >= sizeof header && memcmp(font.at, "wOF", 3) == 0) {
        memcpy(header, font.at, sizeof header);
        svg->inflated_bytes += be32toh(header[4]);
    }
    return svg_is_within(svg, place, LIMIT_INFLATED_BYTES, svg->inflated_bytes);
}

static bool read_source(smalti_svg *svg, smalti_font_set *set, const FontFace *rule, Span link) {
    Bytes bytes = {0};
    smalti_face face = rule->face;
    face.file = face.family;
    if (bytes_from_link(svg, rule->folder, link, &bytes) &&
        count_inflation(svg, bytes_span(&bytes), rule->place)) {
        smalti_font_set_add_bytes(set, bytes_span(&bytes).at, bytes.count, &face, &svg->error);
    }
    ARRAY_FREE(&bytes);
    bool was_read = !svg_failed(svg);
    if (!was_read) {
        svg_forgive(svg, rule->place, "font", link);
    }
    return was_read;
}

static void read_font_face(smalti_svg *svg, smalti_font_set *set, const FontFace *rule) {
    for (Span sources = rule->sources; !span_is_empty(sources) && !svg_failed(svg);) {
        Span source = take_item(&sources, ',');
        Span link;
        if (take_url(&source, &link) && !has_obsolete_format(source) &&
            read_source(svg, set, rule, link)) {
            return;
        }
    }
}

static void read_named_faces(smalti_svg *svg, DocumentFonts *fonts, const char *families) {
    for (FontFace **link = &fonts->unread; families && *link;) {
        FontFace *rule = *link;
        if (strcasestr(families, rule->face.family)) {
            *link = rule->next;
            read_font_face(svg, fonts->set, rule);
        } else {
            link = &rule->next;
        }
    }
}

static void pass_warning_on(void *context, const char *message) {
    smalti_svg *svg = context;
    svg_warn(svg, svg->text->place, "%s", message);
}

// Each document has a set of its own over the caller's, for its fonts and its warnings.
static DocumentFonts *fonts_of(smalti_svg *svg, const Document *document) {
    DocumentFonts *fonts = document->fonts ? document->fonts : svg->text ? svg->text->plain : NULL;
    if (!fonts && (fonts = add_document_fonts(svg))) {
        svg->text->plain = fonts;
    }
    if (!fonts || fonts->set) {
        return fonts;
    }
    TextState *state = svg->text;
    if (!svg->options.fonts && !state->system) {
        state->system = smalti_font_set_create(NULL, &svg->error);
    }
    smalti_font_set_options options = {.parent =
                                           svg->options.fonts ? svg->options.fonts : state->system,
                                       .warn = pass_warning_on,
                                       .warn_context = svg};
    fonts->set = options.parent ? smalti_font_set_create(&options, &svg->error) : NULL;
    return fonts->set ? fonts : NULL;
}

void report_text_failure(smalti_svg *svg, const Node *node, const smalti_error *error) {
    if (error->status == SMALTI_ERROR_ARGUMENT) {
        svg_warn(svg, node->place, "text is left out: %s", error->message);
    } else {
        svg_fail(svg, node->place, error->status, "%s", error->message);
    }
}

static smalti_font_query query_of(const TextStyle *text) {
    return (smalti_font_query){text->family, text->weight,     text->stretch,
                               text->slant,  text->variations, .no_synthesis = text->no_synthesis};
}

static void count_setting(smalti_svg *svg, Table *settings, const char *key, size_t limit,
                          const char *what) {
    const char *kept = table_find(settings, span_of(key)) ? NULL : svg_copy_text(svg, span_of(key));
    if (kept && svg_table_add(svg, settings, span_of(kept)) && settings->count > limit) {
        svg_fail(svg, svg->text->place, SMALTI_ERROR_LIMIT,
                 "there are more settings of %s than the limit of %zu", what, limit);
    }
}

// Each distinct setting opens a variable font anew, and the document keeps that open.
static void count_font_setting(smalti_svg *svg, const TextStyle *text) {
    int weight = (int)round(text->weight);
    int stretch = (int)round(text->stretch);
    if (weight % 100 != 0 || stretch != 100 || text->variations) {
        char key[MOST_SETTING_BYTES];
        (void)snprintf(key, sizeof key, "%d %d %s", weight, stretch,
                       text->variations ? text->variations : "");
        count_setting(svg, &svg->text->font_settings, key, MAX_FONT_SETTINGS,
                      "font weight, stretch and variations");
    }
}

// HarfBuzz keeps a plan for each distinct setting, and looks through them all for each run.
static void count_shaping_setting(smalti_svg *svg, const smalti_text_style *style) {
    if (style->language || style->features[0]) {
        char key[MOST_SETTING_BYTES];
        (void)snprintf(key, sizeof key, "%s %s", style->language ? style->language : "",
                       style->features);
        count_setting(svg, &svg->text->shaping_settings, key, MAX_SHAPING_SETTINGS,
                      "language and font features");
    }
}

static smalti_font_set *set_for(smalti_svg *svg, const Document *document, const TextStyle *text) {
    DocumentFonts *fonts = fonts_of(svg, document);
    if (fonts) {
        count_font_setting(svg, text);
        read_named_faces(svg, fonts, text->family);
    }
    return fonts && !svg_failed(svg) ? fonts->set : NULL;
}

// The font lives as long as the document.
static const smalti_font *match_font(smalti_svg *svg, smalti_font_set *fonts,
                                     const smalti_font_query *query, smalti_error *error) {
    smalti_font *font = smalti_font_set_match(fonts, query, error);
    for (size_t i = svg->text->matched.count; font && i-- > 0;) {
        if (svg->text->matched.items[i] == font) {
            smalti_font_release(font);
            return svg->text->matched.items[i];
        }
    }
    if (font && !ARRAY_PUSH(&svg->text->matched, font)) {
        smalti_font_release(font);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    return font;
}

// CSS gives both units half an em where no font is asked, and only ch asks.
double font_unit_in_pixels(const Document *document, const Style *style, Unit unit) {
    smalti_font_set *fonts =
        unit == UNIT_CH ? set_for(document->svg, document, &style->text) : NULL;
    smalti_font_query query = query_of(&style->text);
    smalti_error error = {0};
    const smalti_font *font = fonts ? match_font(document->svg, fonts, &query, &error) : NULL;
    if (error.status != SMALTI_OK && error.status != SMALTI_ERROR_ARGUMENT) {
        report_text_failure(document->svg, document->root, &error);
    }
    uint32_t zero = font ? smalti_font_glyph(font, '0') : 0;
    return style->font_size.value * (zero ? smalti_font_advance(font, zero) : 0.5);
}

static void describe_style(const Instance *instance, TextLook *look) {
    const TextStyle *text = &instance->style->text;
    (void)snprintf(look->features, sizeof look->features, "%s%s%s%s",
                   text->small_caps ? "smcp," : "", text->no_kerning ? "-kern," : "",
                   text->no_ligatures ? "-liga,-clig," : "", text->features ? text->features : "");
    smalti_orientation horizontal =
        text->turned ? SMALTI_ORIENTATION_UPRIGHT : SMALTI_ORIENTATION_ALONG;
    look->style = (smalti_text_style){
        .font = query_of(text),
        .size = instance->style->font_size.value,
        .features = look->features,
        .language = text->language,
        .letter_spacing = instance_pixels(instance, text->letter_spacing, AXIS_DIAGONAL),
        .word_spacing = instance_pixels(instance, text->word_spacing, AXIS_DIAGONAL),
        .decorations = text->decorations,
        .orientation = text->vertical ? text->orientation : horizontal};
}

static void warn_of_ignored(smalti_svg *svg, const Instance *instance) {
    const TextStyle *text = &instance->style->text;
    // Editors that write inline-size also place each line in a tspan, and those are drawn right.
    bool is_unwrapped = instance->node->kind == ELEMENT_TEXT && !instance->node->first_child;
    const struct {
        const char *name;
        uint8_t is_set;
    } ignored[] = {{"inline-size", text->has_inline_size && is_unwrapped},
                   {"text-shadow", text->has_shadow},
                   {"text-transform", text->has_transform}};
    for (size_t i = 0; i < COUNT_OF(ignored); i++) {
        if (ignored[i].is_set) {
            svg_warn(svg, instance->node->place, "%s is not supported, and is ignored",
                     ignored[i].name);
        }
    }
}

bool text_look_for(smalti_svg *svg, const Instance *instance, TextLook *look) {
    const TextStyle *text = &instance->style->text;
    look->fonts = set_for(svg, instance->document, text);
    if (!look->fonts) {
        return false;
    }
    svg->text->place = instance->node->place;
    describe_style(instance, look);
    count_shaping_setting(svg, &look->style);
    warn_of_ignored(svg, instance);
    smalti_error error;
    const smalti_font *font = match_font(svg, look->fonts, &look->style.font, &error);
    if (!font) {
        report_text_failure(svg, instance->node, &error);
        return false;
    }

    look->font = font;
    look->metrics = smalti_font_get_metrics(font);
    if (text->size_adjust > 0 && look->metrics->x_height > 0) {
        look->style.size *= text->size_adjust / look->metrics->x_height;
    }
    return true;
}
