// Short ways to say a colour and a label, for the plot and the widget panel.
#ifndef EXAMPLES_STYLE_H
#define EXAMPLES_STYLE_H

#include <smalti/smalti.h>

#define PLAIN(rgb) (&(smalti_paint){.color = smalti_rgb(rgb)})
#define FAINT(rgb, alpha) (&(smalti_paint){.color = smalti_rgba(rgb, alpha)})
#define TYPE(em, boldness) (&(smalti_text_style){.font.weight = (boldness), .size = (em)})

// The fonts of the system, after Inter if the build defines EXAMPLE_FONT as its path.
static inline smalti_font_set *open_fonts(smalti_error *error) {
#ifdef EXAMPLE_FONT
    smalti_font_set_options options = {.default_family = "Inter"};
    smalti_font_set *fonts = smalti_font_set_create(&options, error);
    if (fonts && smalti_font_set_add_path(fonts, EXAMPLE_FONT, error) != SMALTI_OK) {
        smalti_font_set_destroy(fonts);
        return NULL;
    }
    return fonts;
#else
    return smalti_font_set_create(&(smalti_font_set_options){.default_family = "sans-serif"},
                                  error);
#endif
}

#endif
