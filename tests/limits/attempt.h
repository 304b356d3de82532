// Makes long documents from short recipes, and takes them from bytes to pixels under some limits.
#ifndef SMALTI_TESTS_LIMITS_ATTEMPT_H
#define SMALTI_TESTS_LIMITS_ATTEMPT_H

#include "outcome.h"
#include "text/fonts.h"

#define SVG_START "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'>"
#define SVG_END "</svg>"
#define SVG(body) SVG_START body SVG_END
#define RECT "<rect width='9' height='9'/>"
#define LABEL(body)                                                                                \
    "<foreignObject width='20' height='20'><div xmlns='http://www.w3.org/1999/xhtml'>" body        \
    "</div></foreignObject>"

// In a recipe `«N text»` is the text N times, in which @ counts from 0 and ^ from 1. The caller
// frees the document.
char *expand_recipe(const char *recipe);

// It makes no assertion, so any thread may call it.
smalti_error attempt_document(const char *document, const smalti_svg_options *options);

smalti_error attempt_recipe(const char *recipe, smalti_limits limits, smalti_font_set *fonts);

#endif
