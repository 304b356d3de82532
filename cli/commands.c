// The table of commands.
#include "cli.h"
#include "viewer/viewer.h"

const Command commands[] = {
    {.name = "render",
     .run = run_render,
     .groups = DRAWING_GROUPS | GROUP_OUTPUT | GROUP_PNG | GROUP_SHARD,
     .least_inputs = 1,
     .most_inputs = SIZE_MAX,
     .summary = "turn SVG files into PNG files",
     .usage = "smalti render IN... [-o OUT] [options]\n\n"
              "IN is an .svg, .svgz or .smalti file, a folder of them, or - for standard input.\n"
              "With no OUT, each PNG is written beside its input."},
    {.name = "encode",
     .run = run_encode,
     .groups = GROUP_OUTPUT | GROUP_ELEMENT | GROUP_DOCUMENT | GROUP_FONTS,
     .least_inputs = 1,
     .most_inputs = 1,
     .summary = "turn an SVG file into a scene file, which needs no other file",
     .usage =
         "smalti encode IN [-o OUT.smalti] [options]\n\n"
         "The scene file holds the glyphs and images that IN draws, and gives the same pixels\n"
         "at any size. OUT is a file or -. With no OUT, it is written beside its input."},
    {.name = "query",
     .run = run_query,
     .groups = GROUP_DOCUMENT | GROUP_FONTS | GROUP_REPORT,
     .least_inputs = 1,
     .most_inputs = 1,
     .summary = "list the ids in an SVG file with their bounds",
     .usage = "smalti query IN [options]\n\n"
              "Prints id, x, y, width and height in pixels, with tabs between. The first line\n"
              "is the whole page, and has an empty id."},
    {.name = "compare",
     .run = run_compare,
     .groups = DRAWING_GROUPS | GROUP_DIFFERENCE | GROUP_RUNS,
     .least_inputs = 1,
     .most_inputs = 2,
     .summary = "compare two PNG files, or the GPU's picture with the CPU's",
     .usage = "smalti compare A.png B.png [comparison options]\n"
              "       smalti compare IN [options]\n\n"
              "The second form draws IN on the CPU, then on the GPU once or --runs times.\n"
              "The exit status is 0 if the pictures are equal and 1 if they differ."},
    {.name = "golden",
     .run = run_golden,
     .groups = GROUP_RENDERER | GROUP_SUITE | GROUP_LIMITS | GROUP_SHARD | GROUP_QUIET,
     .most_inputs = SIZE_MAX,
     .first_words = "check accept review prune merge",
     .summary = "check a folder of drawings against their golden pictures",
     .usage =
         "smalti golden check DIR [CASE...] [options]    compare each case with its golden\n"
         "       smalti golden accept DIR [CASE...] [options]   write new and changed goldens\n"
         "       smalti golden review DIR [CASE...] [options]   accept or skip each in a window\n"
         "       smalti golden prune DIR [CASE...] [--delete]   list goldens that have no case\n"
         "       smalti golden merge REPORT... --report DIR     join the reports of shards\n\n"
         "The cases are the .svg, .svgz, .smalti and .png files under DIR. Their goldens are in\n"
         "DIR/goldens, their fonts in DIR/fonts, and their settings in DIR/golden.ini."},
    {.name = "view",
     .run = run_view,
     .groups = DRAWING_GROUPS,
     .least_inputs = 1,
     .most_inputs = SIZE_MAX,
     .summary = "show drawings in a window, and reload them as they change",
     .usage =
         "smalti view IN... [options]\n\n"
         "IN is an .svg, .svgz or .smalti file, a folder of them, or - for standard input. The\n"
         "size options say what 100% means. Press ? in the window for its keys."},
    {.name = "bench",
     .run = run_bench,
     .groups = DRAWING_GROUPS | GROUP_RUNS | GROUP_REPORT,
     .least_inputs = 1,
     .most_inputs = SIZE_MAX,
     .summary = "time the first frame, warm frames and each stage",
     .usage = "smalti bench IN... [options]\n\n"
              "IN is an .svg, .svgz or .smalti file, or - for standard input.\n"
              "Times are medians of --runs frames (default: 51), in microseconds. The automatic\n"
              "backend is a hardware GPU if there is one, and the CPU if not."},
    {.name = "devices",
     .run = run_devices,
     .summary = "list the Vulkan devices and test each",
     .usage = "smalti devices\n\n"
              "Lists each Vulkan device with its capabilities, the shader variants that it would\n"
              "run, and the result of its self-test."},
    FONT_COMMANDS{.name = "manual",
                  .run = run_manual,
                  .most_inputs = 1,
                  .first_words = "man bash zsh fish",
                  .summary = "print the man page, or completions for a shell",
                  .usage = "smalti manual [man|bash|zsh|fish]\n\n"
                           "Prints the man page, or a script that completes commands and options."},
    {0},
};
