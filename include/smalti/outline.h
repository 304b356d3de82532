/** Shapes that are drawn many times and stored once: glyphs, icons, the marks of a plot. This needs
 *  no font library. font.h draws a font's glyphs with it. */
#ifndef SMALTI_OUTLINE_H
#define SMALTI_OUTLINE_H

#include <smalti/canvas.h>

SMALTI_BEGIN_DECLARATIONS

/** An immutable shape. A scene stores it once, whatever the sizes and places it is drawn at. Any
 *  number of threads may share one, and it may be released as soon as it has been drawn. */
typedef struct smalti_outline smalti_outline;

/** Copies the path. */
SMALTI_API smalti_outline *smalti_outline_create(const smalti_path *path, smalti_error *error);
SMALTI_API smalti_outline *smalti_outline_retain(smalti_outline *outline);
SMALTI_API void smalti_outline_release(smalti_outline *outline);

/** The path lives as long as the outline. */
SMALTI_API const smalti_path *smalti_outline_path(const smalti_outline *outline);

typedef struct smalti_placed_outline {
    smalti_outline *outline;
    double x, y; /**< Where its origin goes. */
} smalti_placed_outline;

/** Fills each outline in turn by the non-zero rule. `shape`, unless it is NULL, acts on each before
 *  it is moved to its place, and does not act on the paint. */
SMALTI_API void smalti_canvas_fill_outlines(smalti_canvas *canvas,
                                            const smalti_placed_outline *outlines, size_t count,
                                            const smalti_transform *shape,
                                            const smalti_paint *paint);

SMALTI_END_DECLARATIONS

#endif
