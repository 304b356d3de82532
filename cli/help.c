#include "help.h"

#include <stdio.h>

#include "options.h"

enum {
    HELP_COLUMN = 30
};

const HelpSection help_sections[] = {
    {GROUP_OUTPUT, "Output"},
    {GROUP_PNG, "PNG files"},
    {GROUP_PICTURE, "Picture"},
    {GROUP_ELEMENT, "Element"},
    {GROUP_DOCUMENT, "Document"},
    {GROUP_FONTS, "Fonts"},
    {GROUP_RENDERER, "Renderer (none of these changes a pixel)"},
    {GROUP_LIMITS, "Limits on input"},
    {GROUP_DIFFERENCE, "Comparison"},
    {GROUP_SUITE, "Suite"},
    {GROUP_SHARD, "Sharing out work"},
    {GROUP_RUNS, "Repetition"},
    {GROUP_REPORT, "Report"},
    {GROUP_QUIET, "Messages"},
    {GROUP_HELP, "Other"},
    {0},
};

void print_overview(void) {
    puts("Usage: smalti COMMAND [options]\n\n" PROGRAM_PURPOSE "\n\n"
         "Commands:");
    for (size_t i = 0; commands[i].name; i++) {
        printf("  %-10s%s\n", commands[i].name, commands[i].summary);
    }
    puts(
        "\n'smalti COMMAND --help' lists a command's options, and 'smalti --version' the version.\n"
        "Exit status: " EXIT_STATUSES);
}

static void print_option(const Option *option) {
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    column += printf("--%s", option->name);
    if (option->kind->placeholder) {
        column += printf(" %s", option->kind->placeholder);
    }
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - column, "", option->help);
}

void print_command_help(const Command *command) {
    printf("Usage: %s\n", command->usage);
    for (const HelpSection *section = help_sections; section->title; section++) {
        unsigned groups = section->groups & command_groups(command);
        if (groups) {
            printf("\n%s:\n", section->title);
        }
        for (size_t i = 0; i < option_count; i++) {
            if (options[i].group & groups) {
                print_option(&options[i]);
            }
        }
    }
    if (command->groups & DRAWING_GROUPS) {
        puts("\n" DEFAULT_WORD_NOTE);
    }
}
