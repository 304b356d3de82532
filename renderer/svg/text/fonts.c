#include "svg/text/fonts.h"

#include <math.h>
#include <stdio.h>

#include "base/error.h"
#include "svg/input_limits.h"
#include "svg/omissions.h"

enum {
    MOST_SETTING_BYTES = 600 // More than a font set accepts.
};

DocumentFonts *add_document_fonts(smalti_svg *svg) {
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

static void count_setting(smalti_svg *svg, Table *settings, const char *key, int limit,
                          const char *what) {
    const char *kept = table_find(settings, span_of(key)) ? NULL : svg_copy_text(svg, span_of(key));
    if (kept && svg_table_add(svg, settings, span_of(kept)) && settings->count > (size_t)limit) {
        svg_fail_count(svg, svg->text->place, what, limit);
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
                      "settings of font weight, stretch and variations");
    }
}

// HarfBuzz keeps a plan for each distinct setting, and looks through them all for each run.
static void count_shaping_setting(smalti_svg *svg, const smalti_text_style *style) {
    if (style->language || style->features[0]) {
        char key[MOST_SETTING_BYTES];
        (void)snprintf(key, sizeof key, "%s %s", style->language ? style->language : "",
                       style->features);
        count_setting(svg, &svg->text->shaping_settings, key, MAX_SHAPING_SETTINGS,
                      "settings of language and font features");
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

static void warn_of_ignored(const Instance *instance) {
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
            warn_of_property(instance, ignored[i].name);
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
    warn_of_ignored(instance);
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
