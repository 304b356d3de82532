/** Loading SVG documents and drawing them into a canvas. */
#ifndef SMALTI_SVG_H
#define SMALTI_SVG_H

#include <smalti/cancel.h>
#include <smalti/canvas.h>
#include <smalti/limits.h>

SMALTI_BEGIN_DECLARATIONS

struct smalti_font_set;

/** Told once of each cause for which something is left out of the picture. */
typedef void smalti_svg_warning_function(void *context, uint32_t line, uint32_t column,
                                         const char *message);

/** Gives the bytes of an image, font, style sheet or linked document, which must last until the
 *  next call, or NULL to leave the link to the resources folder. `link` is relative to the
 *  document, or is any URL but a data URI. */
typedef const void *smalti_svg_resource_function(void *context, const char *link, size_t *size);

typedef enum smalti_color_scheme {
    SMALTI_COLOR_SCHEME_LIGHT = 0,
    SMALTI_COLOR_SCHEME_DARK = 1
} smalti_color_scheme;

typedef struct smalti_svg_options {
    double dpi; /**< For absolute units such as mm; 0 for 96. */
    /** Only files under this folder are read. NULL reads none. */
    const char *resources_directory;
    /** What relative links resolve against. NULL for the file's own folder, or for a document in
     *  memory the resources folder. */
    const char *base_directory;
    smalti_svg_warning_function *warn; /**< Called while loading and while drawing. */
    void *warn_context;
    /** The fonts for text, which must outlive the document. NULL for those of the system. */
    struct smalti_font_set *fonts;
    smalti_svg_resource_function *load_resource; /**< Called while loading and while drawing. */
    void *resource_context;
    const char *stylesheet;    /**< CSS that is read after the document's own. */
    const char *languages;     /**< For systemLanguage, as in "de-CH, en". NULL for "en". */
    const smalti_color *color; /**< What the root inherits as currentColor. NULL for black. */
    smalti_color_scheme color_scheme; /**< The one that the reader prefers. */
    /** The most that load a large document, with the caller's; 0 for one on each processor. The
     *  functions above are called only on the caller's. */
    uint32_t threads;
    const smalti_limits *limits; /**< For loading, and for each later call on the document. */
    const smalti_cancel *cancel; /**< Watched by the same calls, so it must outlive the document. */
    uint64_t reserved[12];
} smalti_svg_options;

typedef struct smalti_svg smalti_svg;

/** Loads an SVG document, plain or gzipped. The bytes and the options are not needed afterwards,
 *  but the functions, their contexts and the fonts are. One thread at a time may use a document. */
SMALTI_API smalti_svg *smalti_svg_load(const void *bytes, size_t size,
                                       const smalti_svg_options *options, smalti_error *error);
SMALTI_API smalti_svg *smalti_svg_load_file(const char *path, const smalti_svg_options *options,
                                            smalti_error *error);
SMALTI_API void smalti_svg_destroy(smalti_svg *svg);

/** The document's own size in pixels. */
SMALTI_API double smalti_svg_width(const smalti_svg *svg);
SMALTI_API double smalti_svg_height(const smalti_svg *svg);

/** Draws the document at its own size from the origin, under the canvas's transform. It is not
 *  clipped to that size. The canvas's state is as before afterwards. */
SMALTI_API smalti_status smalti_svg_draw(smalti_svg *svg, smalti_canvas *canvas,
                                         smalti_error *error);

/** The same for one element, where it lies in the document and under its ancestors' opacity, clips,
 *  masks and filters. One that is not rendered there draws nothing. A NULL id draws all. */
SMALTI_API smalti_status smalti_svg_draw_element(smalti_svg *svg, const char *id,
                                                 smalti_canvas *canvas, smalti_error *error);

/** The box around an element's geometry and half its stroke, in the document's pixels. Clips,
 *  markers, the tips of miters and filters do not count. A NULL id gives the box of all elements,
 *  which is zeros if there are none. An element that is missing, empty or not rendered where it
 *  stands fails with SMALTI_ERROR_ARGUMENT. */
SMALTI_API smalti_status smalti_svg_element_bounds(smalti_svg *svg, const char *id,
                                                   smalti_rect *bounds, smalti_error *error);

/** It must not use the document. */
typedef void smalti_svg_element_function(void *context, const char *id, smalti_rect bounds);

/** Tells of each element that has an id and such a box, in document order. */
SMALTI_API smalti_status smalti_svg_list_elements(smalti_svg *svg,
                                                  smalti_svg_element_function *function,
                                                  void *context, smalti_error *error);

/** Reads a CSS colour, such as "teal", "#ff000080" or "rgb(0 0 0 / 50%)". Returns false, and leaves
 *  `color` alone, if the text is not one. */
SMALTI_API bool smalti_svg_parse_color(const char *text, smalti_color *color);

SMALTI_END_DECLARATIONS

#endif
