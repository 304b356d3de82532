// SVG documents.
#include <string.h>

#include "base/output_file.h"
#include "tour.h"

#define START "<svg xmlns='http://www.w3.org/2000/svg' width='16.7mm' height='39.1'>"

static void note_element(void *context, const char *id, smalti_rect bounds) {
    (void)id;
    Visit *visit = context;
    NOTE(bounds);
}

static smalti_status note_document(Visit *visit) {
    NOTE(smalti_svg_width(visit->svg));
    TRY(smalti_svg_list_elements(visit->svg, note_element, visit, visit->error));
    TRY(smalti_svg_draw(visit->svg, visit->canvas, visit->error));
    return note_picture(visit);
}

smalti_status visit_svg(Visit *visit) {
    static const char text[] =
        START "<filter id='f'><feTurbulence baseFrequency='.07'/><feComponentTransfer>"
              "<feFuncA type='table' tableValues='.1 .9'/></feComponentTransfer>"
              "<feConvolveMatrix order='2' kernelMatrix='.1 .2 .3 .4' result='r'/><feMerge>"
              "<feMergeNode in='r'/><feMergeNode in='SourceGraphic'/></feMerge></filter>"
              "<g id='g' transform='rotate(7.3)' filter='url(#f)'>"
              "<ellipse id='e' cx='20.3' cy='11.1' rx='33.3%' ry='.7em'/></g></svg>";
    smalti_svg_options options = {
        .dpi = 90.5,
        .stylesheet = "ellipse { FILL: oklch(.6 .1 33.3); STROKE-WIDTH: 1.3; stroke: PINK; "
                      "filter: hue-rotate(.3rad) }"};
    smalti_color color = {0};
    smalti_rect bounds;
    NOTE(smalti_svg_parse_color("hsl(33.3 45.6% 21.7% / .3)", &color));
    NOTE(color);
    NEED(visit->svg = smalti_svg_load(text, strlen(text), &options, visit->error));
    TRY(smalti_svg_element_bounds(visit->svg, "e", &bounds, visit->error));
    NOTE(bounds);
    TRY(smalti_svg_draw_element(visit->svg, "e", visit->canvas, visit->error));
    return note_document(visit);
}

// The gzip of <svg><circle r='9.3'/></svg>.
smalti_status visit_svg_file(Visit *visit) {
    static const char gzip[] =
        "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\xb3\x29\x2e\x4b\xb7\xb3\x49\xce\x2c\x4a\xce"
        "\x49\x55\x28\xb2\x55\xb7\xd4\x33\x56\xd7\xb7\xb3\xd1\x07\x09\x03\x00\xf4\x65\x98\xc4"
        "\x1c\x00\x00\x00";
    TRY(write_whole_file(visit->file, gzip, sizeof gzip - 1, visit->error));
    NEED(visit->svg = smalti_svg_load_file(visit->file, NULL, visit->error));
    return note_document(visit);
}

#ifdef SMALTI_HAS_TEXT
smalti_status visit_svg_text(Visit *visit) {
    static const char text[] =
        START "<text id='t' x='1.3' y='12.7' rotate='3.3' font-family='INTER, inter' "
              "font-size='11.3' style='font-variation-settings: \"wght\" 612.5'>at</text>"
              "<foreignObject y='15.1' width='50.3' height='20'>"
              "<DIV xmlns='http://www.w3.org/1999/xhtml' style='font: 9.7px inter; padding: .3px'>"
              "a <b>t</b></DIV></foreignObject></svg>";
    TRY(open_visit_fonts(visit));
    NEED(visit->svg = smalti_svg_load(text, strlen(text),
                                      &(smalti_svg_options){.fonts = visit->fonts}, visit->error));
    return note_document(visit);
}
#endif
