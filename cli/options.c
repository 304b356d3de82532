#include "options.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "limit_option.h"
#include "spelling.h"

#define FIELD(name) offsetof(Settings, name)

const Option options[] = {
    {GROUP_OUTPUT, 'o', "output", &file_value, FIELD(output),
     "a file or -; render also takes a folder or pattern"},
    {GROUP_PNG, 0, "sizes", &sides_value, FIELD(sizes),
     "write a picture that fits each N by N pixels"},
    {GROUP_PNG, 0, "compression", CHOICE("fast|small"), FIELD(compression),
     "small takes longer for a smaller file"},

    {GROUP_PICTURE, 'w', "width", &side_value, FIELD(size.width),
     "in pixels; alone, it keeps the aspect ratio"},
    {GROUP_PICTURE, 'h', "height", &side_value, FIELD(size.height),
     "in pixels; alone, it keeps the aspect ratio"},
    {GROUP_PICTURE, 'z', "zoom", &positive_value, FIELD(size.zoom),
     "multiply the document's own size"},
    {GROUP_PICTURE, 0, "fit", CHOICE("contain|pad|cover|stretch"), FIELD(size.fit),
     "how to meet both a width and a height"},
    {GROUP_PICTURE, 'b', "background", &color_value, FIELD(render.background),
     "a CSS colour (default: transparent)"},
    {GROUP_PICTURE, 0, "region", &region_value, FIELD(render.region),
     "draw only these output pixels"},
    {GROUP_ELEMENT, 0, "export-id", &id_value, FIELD(export_id),
     "draw only this element, and crop to it"},
    {GROUP_PICTURE, 0, "crop", &flag_value, FIELD(crop), "cut off empty margins"},
    {GROUP_PICTURE, 0, "aa", CHOICE("area|none|seamless"), FIELD(render.antialias),
     "anti-aliasing"},

    {GROUP_DOCUMENT, 0, "dpi", &positive_value, FIELD(svg.dpi),
     "for units such as mm (default: 96)"},
    {GROUP_DOCUMENT, 0, "stylesheet", &file_value, FIELD(stylesheet_path),
     "CSS to apply after the document's own"},
    {GROUP_DOCUMENT, 0, "languages", &list_value, FIELD(svg.languages),
     "for systemLanguage (default: en)"},
    {GROUP_DOCUMENT, 0, "color", &optional_color_value, FIELD(color),
     "what currentColor is (default: black)"},
    {GROUP_DOCUMENT, 0, "color-scheme", CHOICE("light|dark"), FIELD(svg.color_scheme),
     "the scheme that the reader prefers"},
    {GROUP_DOCUMENT, 0, "resources-dir", &folder_value, FIELD(svg.resources_directory),
     "read only files under DIR (default: the SVG's own)"},
    {GROUP_DOCUMENT, 0, "strict", &flag_value, FIELD(strict),
     "fail if anything is left out of the picture"},

    {GROUP_FONTS, 0, "font-dir", &folders_value, FIELD(fonts.paths), "a folder of fonts"},
    {GROUP_FONTS, 0, "font-file", &files_value, FIELD(fonts.paths), "a font"},
    {GROUP_FONTS, 0, "no-system-fonts", &flag_value, FIELD(fonts.no_system_fonts),
     "use only the fonts given"},
    {GROUP_FONTS, 0, "font-family", &name_value, FIELD(fonts.default_family),
     "for text that names no family that is found"},
    {GROUP_FONTS, 0, "serif-family", &name_value, FIELD(fonts.serif_family), "what serif means"},
    {GROUP_FONTS, 0, "sans-serif-family", &name_value, FIELD(fonts.sans_serif_family),
     "what sans-serif means"},
    {GROUP_FONTS, 0, "monospace-family", &name_value, FIELD(fonts.monospace_family),
     "what monospace means"},
    {GROUP_FONTS, 0, "cursive-family", &name_value, FIELD(fonts.cursive_family),
     "what cursive means"},
    {GROUP_FONTS, 0, "fantasy-family", &name_value, FIELD(fonts.fantasy_family),
     "what fantasy means"},

    {GROUP_RENDERER, 0, "backend", CHOICE("auto|cpu|gpu"), FIELD(renderer.backend),
     "gpu takes software devices too"},
    {GROUP_RENDERER, 0, "device", &count_value, FIELD(renderer.device),
     "use this GPU, by its number in 'smalti devices'"},
    {GROUP_RENDERER, 0, "threads", &count_value, FIELD(renderer.threads),
     "on the CPU (default: one on each processor)"},
    {GROUP_RENDERER, 0, "memory-budget", &mebibytes_value, FIELD(renderer.memory_budget),
     "working memory (default: 1024)"},
    {GROUP_RENDERER, 0, "instructions", CHOICE("best|baseline|avx2|avx512"),
     FIELD(renderer.instruction_set), "the CPU's vector instructions"},
    {GROUP_RENDERER, 0, "portable", &flag_value, FIELD(renderer.portable_shaders),
     "use no shader that needs an optional capability"},

    {GROUP_LIMITS, 0, "limit", &limit_setting_value, FIELD(limits),
     "such as input-bytes=2G; may be repeated"},

    {GROUP_DIFFERENCE, 0, "diff", &file_value, FIELD(difference_path),
     "write a PNG that marks differing pixels in red"},
    {GROUP_DIFFERENCE, 0, "threshold", &level_value, FIELD(tolerance.threshold),
     "let a channel differ by N of 255 (default: 0)"},
    {GROUP_DIFFERENCE, 0, "ignore", &regions_value, FIELD(ignored),
     "leave these pixels out; may be repeated"},
    {GROUP_DIFFERENCE, 0, "allowed-pixels", &pixels_value, FIELD(tolerance.allowed_pixels),
     "let N pixels differ by more (default: 0)"},

    {GROUP_SUITE, 0, "filter", &patterns_value, FIELD(suite.filters),
     "only names that hold or match it; may be repeated"},
    {GROUP_SUITE, 0, "report", &folder_value, FIELD(suite.report_path),
     "write index.html, results.json and junit.xml there"},
    {GROUP_SUITE, 0, "goldens", &folder_value, FIELD(suite.goldens_path),
     "where the goldens are (default: goldens in the suite)"},
    {GROUP_SUITE, 0, "delete", &flag_value, FIELD(suite.deletes), "let prune delete what it lists"},

    {GROUP_RUNS, 0, "runs", &count_value, FIELD(runs), "how many times to draw"},
    {GROUP_REPORT, 0, "json", &flag_value, FIELD(json), "print one JSON object a line"},
    {GROUP_SHARD, 0, "shard", &shard_value, FIELD(shard), "do only part I of N, counted from 1"},
    {GROUP_QUIET, 0, "quiet", &flag_value, FIELD(quiet), "print no warnings or progress"},
    {GROUP_HELP, 0, "help", &flag_value, FIELD(help), "print this text"},
};

const size_t option_count = COUNT_OF(options);

// The options in the form that getopt_long reads.
typedef struct {
    struct option names[COUNT_OF(options) + 1];
    char letters[2 * COUNT_OF(options) + 3];
} Spellings;

static int code_of(const Option *option) {
    return option->letter ? option->letter : UCHAR_MAX + 1 + (int)(option - options);
}

static const Option *find_option(int code) {
    for (size_t i = 0; i < option_count; i++) {
        if (code_of(&options[i]) == code) {
            return &options[i];
        }
    }
    return NULL;
}

static Spellings list_spellings(void) {
    // The colon makes getopt_long print nothing, and tell a missing value from an unknown option.
    Spellings spellings = {.letters = ":"};
    char *letter = spellings.letters + 1;
    for (size_t i = 0; i < option_count; i++) {
        const Option *option = &options[i];
        int argument = option->kind->placeholder ? required_argument : no_argument;
        spellings.names[i] = (struct option){option->name, argument, NULL, code_of(option)};
        if (option->letter) {
            *letter++ = option->letter;
            letter = stpcpy(letter, argument == required_argument ? ":" : "");
        }
    }
    return spellings;
}

static ExitStatus refuse_name(const Command *command, const char *word) {
    const char *name = word + strspn(word, "-");
    Suggestion suggestion = {name, .length = strcspn(name, "=")};
    for (size_t i = 0; i < option_count; i++) {
        if (options[i].group & command_groups(command)) {
            consider_word(&suggestion, options[i].name);
        }
    }
    return suggestion.nearest
               ? usage_error("unknown option '%s'; did you mean '--%s'?", word, suggestion.nearest)
               : usage_error("unknown option '%s'", word);
}

static ExitStatus refuse_spelling(const Command *command, int code, const char *word) {
    const Option *option = find_option(optopt);
    if (option) {
        return usage_error("--%s %s", option->name,
                           code == ':' ? "needs a value" : "takes no value");
    }
    return optopt ? usage_error("unknown option '-%c'", optopt) : refuse_name(command, word);
}

// getopt_long takes the start of a name too, which an option of a later release could also have.
static const char *abbreviation_of(const Option *option, char **words) {
    const char *word = words[optind - (optarg == words[optind - 1] ? 2 : 1)];
    return strcspn(word, "=") < strlen("--") + strlen(option->name) ? word : NULL;
}

static ExitStatus refuse_value(const Option *option, const char *text) {
    char *expected = describe_kind(option->kind);
    char *names = option->kind == &limit_setting_value ? list_limit_names() : NULL;
    ExitStatus status = usage_error("--%s takes %s, not '%s'%s%s", option->name, expected, text,
                                    names ? "; the limits are " : "", names ? names : "");
    free(names);
    free(expected);
    return status;
}

static ExitStatus apply_option(const Command *command, const Option *option, const char *text,
                               Settings *settings) {
    if (!(option->group & command_groups(command))) {
        return usage_error("%s does not take --%s", command->name, option->name);
    }
    settings->groups_given |= option->group;
    bool valid = option->kind->parse(option->kind, text, (char *)settings + option->field_offset);
    return valid ? STATUS_SUCCESS : refuse_value(option, text);
}

static ExitStatus take_option(const Command *command, int code, bool is_named, char **words,
                              Settings *settings) {
    const Option *option = find_option(code);
    if (!option) {
        return refuse_spelling(command, code, words[optind - 1]);
    }
    const char *abbreviation = is_named ? abbreviation_of(option, words) : NULL;
    return abbreviation ? usage_error("unknown option '%s'; did you mean '--%s'?", abbreviation,
                                      option->name)
                        : apply_option(command, option, optarg, settings);
}

static ExitStatus check_settings(const Command *command, const Settings *settings) {
    if (settings->input_count < command->least_inputs) {
        return usage_error("%s needs an input", command->name);
    }
    if (settings->input_count > command->most_inputs) {
        return usage_error("'%s' is one input too many for %s",
                           settings->inputs[command->most_inputs], command->name);
    }
    if (settings->size.zoom > 0 && (settings->size.width || settings->size.height)) {
        return usage_error("--zoom cannot be given with --width or --height");
    }
    if (settings->sizes.count > 0 &&
        (settings->size.zoom > 0 || settings->size.width || settings->size.height)) {
        return usage_error("--sizes cannot be given with --width, --height or --zoom");
    }
    if (settings->renderer.device && settings->renderer.backend == SMALTI_BACKEND_CPU) {
        return usage_error("--device cannot be given with --backend cpu");
    }
    return STATUS_SUCCESS;
}

void link_settings(Settings *settings) {
    settings->svg.limits = settings->render.limits = &settings->limits;
    settings->render.exact_patterns = settings->strict;
    settings->svg.color = settings->color.is_given ? &settings->color.color : NULL;
    settings->tolerance.ignored = settings->ignored.items;
    settings->tolerance.ignored_count = settings->ignored.count;
}

ExitStatus parse_settings(const Command *command, int word_count, char **words,
                          Settings *settings) {
    *settings = (Settings){0};
    settings->suite.filters.words = allocate_zeroed((size_t)word_count, sizeof(char *));
    settings->fonts.paths.words = allocate_zeroed((size_t)word_count, sizeof(char *));
    Spellings spellings = list_spellings();
    unsetenv("POSIXLY_CORRECT"); // Or getopt_long takes every word after an input for another.
    bool backend_given = false;
    for (int code, name = -1;
         (code = getopt_long(word_count, words, spellings.letters, spellings.names, &name)) >= 0;
         name = -1) {
        const Option *option = find_option(code);
        ExitStatus status = take_option(command, code, name >= 0, words, settings);
        if (status != STATUS_SUCCESS || settings->help) {
            return status;
        }
        backend_given |= option && option->field_offset == FIELD(renderer.backend);
    }
    if (settings->renderer.device && !backend_given) {
        settings->renderer.backend = SMALTI_BACKEND_GPU;
    }
    link_settings(settings);
    settings->inputs = words + optind;
    settings->input_count = (size_t)(word_count - optind);
    return check_settings(command, settings);
}

void free_settings(Settings *settings) {
    ARRAY_FREE(&settings->ignored);
    free(settings->suite.filters.words);
    free(settings->fonts.paths.words);
}
