// Reads @font-face rules, and the fonts that they name.
#include <endian.h>

#include "svg/bytes.h"
#include "svg/input_limits.h"
#include "svg/text/font_values.h"
#include "svg/text/fonts.h"

// A @font-face rule. Its font is read when some text first names its family.
struct FontFace {
    struct FontFace *next;
    smalti_face face;
    Span sources;
    const char *folder;
    Place place;
};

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
        svg_fail_count(svg, loader->place, "@font-face rules", MAX_FONT_FACES);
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

void read_named_faces(smalti_svg *svg, DocumentFonts *fonts, const char *families) {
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
