// The commands, and the settings that the command line gives them.
#ifndef SMALTI_CLI_CLI_H
#define SMALTI_CLI_CLI_H

#include <smalti/smalti.h>
#include <smalti/svg.h>

#include "base/array.h"
#include "diagnostics.h"
#include "fit.h"
#include "fonts.h"
#include "values.h"

// A command takes or refuses the options of a group together.
typedef enum {
    GROUP_OUTPUT = 1 << 0,
    GROUP_PICTURE = 1 << 1,
    GROUP_DOCUMENT = 1 << 2,
    GROUP_FONTS = 1 << 3,
    GROUP_RENDERER = 1 << 4,
    GROUP_DIFFERENCE = 1 << 5,
    GROUP_RUNS = 1 << 6,
    GROUP_REPORT = 1 << 7,
    GROUP_HELP = 1 << 8,
    GROUP_PNG = 1 << 9,
    GROUP_ELEMENT = 1 << 10,
    GROUP_SHARD = 1 << 11,
    GROUP_SUITE = 1 << 12,
    GROUP_QUIET = 1 << 13,
    GROUP_LIMITS = 1 << 14,
    DRAWING_GROUPS = GROUP_PICTURE | GROUP_ELEMENT | GROUP_DOCUMENT | GROUP_FONTS | GROUP_RENDERER
} OptionGroup;

typedef struct {
    WordList filters;
    const char *goldens_path, *report_path;
    bool deletes;
    bool skips, uses_system_fonts; // Only a suite's settings file gives these two.
} SuiteSettings;

typedef struct {
    char **inputs;
    size_t input_count;
    unsigned groups_given;

    const char *output;
    smalti_compression compression;
    SizeRequest size;
    smalti_render_options render;
    SideList sizes;
    const char *export_id;
    bool crop;
    const char *stylesheet_path;
    OptionalColor color;
    smalti_svg_options svg;
    FontSettings fonts;
    smalti_renderer_options renderer;
    smalti_limits limits;
    bool strict, quiet;

    const char *difference_path;
    smalti_tolerance tolerance;
    RegionList ignored;
    Shard shard;
    SuiteSettings suite;
    uint32_t runs; // 0 for the command's default.
    bool json;
    bool help;
} Settings;

typedef ExitStatus CommandFunction(const Settings *settings);

CommandFunction run_bench, run_compare, run_devices, run_encode, run_fonts, run_golden, run_manual,
    run_query, run_render;

typedef struct {
    const char *name;
    CommandFunction *run;
    unsigned groups;
    size_t least_inputs, most_inputs;
    const char *summary;
    const char *usage;
    const char *first_words; // For completion, if the first input is one of some words.
} Command;

// It ends with a NULL name.
extern const Command commands[];

static inline unsigned command_groups(const Command *command) {
    return command->groups | GROUP_HELP |
           (command->groups & GROUP_DOCUMENT ? GROUP_QUIET | GROUP_LIMITS : 0);
}

// How many pictures each input gives.
static inline size_t size_count(const Settings *settings) {
    return settings->sizes.count > 0 ? settings->sizes.count : 1;
}

#endif
