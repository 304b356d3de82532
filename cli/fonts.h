// The font options, and the fonts command.
#ifndef SMALTI_CLI_FONTS_H
#define SMALTI_CLI_FONTS_H

#include <smalti/svg.h>

#include "diagnostics.h"
#include "values.h"

typedef struct {
    WordList paths; // Of files and folders, in the order given.
    bool no_system_fonts;
    const char *default_family, *serif_family, *sans_serif_family, *monospace_family;
    const char *cursive_family, *fantasy_family;
} FontSettings;

// Called once before a command that takes the font options. Prints why it fails.
ExitStatus open_fonts(const FontSettings *settings, struct smalti_font_set **fonts);
void close_fonts(struct smalti_font_set *fonts);

// Rows for the table of commands, each with a comma after it.
#define FONT_COMMANDS                                                                              \
    {.name = "fonts",                                                                              \
     .run = run_fonts,                                                                             \
     .groups = GROUP_FONTS,                                                                        \
     .most_inputs = SIZE_MAX,                                                                      \
     .summary = "list fonts, or say which one a family means",                                     \
     .usage =                                                                                      \
         "smalti fonts [FAMILY...] [options]\n\n"                                                  \
         "Lists each face: family, slant, weight, stretch, file and index, with tabs between.\n"   \
         "Given families, or CSS lists of them, prints the face that each resolves to."},

#endif
