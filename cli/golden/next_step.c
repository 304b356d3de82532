#include "next_step.h"

#include "../escapes.h"
#include "../limit_option.h"

static void write_option(FILE *stream, const char *name, const char *value) {
    fprintf(stream, " --%s", name);
    write_shell_word(stream, value);
}

static void write_choosing_options(FILE *stream, const Settings *settings) {
    for (size_t i = 0; i < settings->suite.filters.count; i++) {
        write_option(stream, "filter", settings->suite.filters.words[i]);
    }
    if (settings->shard.count > 0) {
        fprintf(stream, " --shard %u/%u", settings->shard.number, settings->shard.count);
    }
}

static void write_operands(FILE *stream, const char *folder, WordList names) {
    bool has_dash = folder[0] == '-';
    for (size_t i = 0; i < names.count; i++) {
        has_dash |= names.words[i][0] == '-';
    }
    fputs(has_dash ? " --" : "", stream);
    write_shell_word(stream, folder);
    for (size_t i = 0; i < names.count; i++) {
        write_shell_word(stream, names.words[i]);
    }
}

char *command_for(const Suite *suite, const char *action, const char *name) {
    TextStream command;
    open_text(&command);
    fprintf(command.stream, PROGRAM_NAME " golden %s", action);
    if (suite->settings->suite.goldens_path) {
        write_option(command.stream, "goldens", suite->goldens_path);
    }
    write_limit_options(command.stream, &suite->settings->limits);
    if (!name) {
        write_choosing_options(command.stream, suite->settings);
    }
    write_operands(command.stream, suite->path,
                   name ? (WordList){&name, 1} : given_names(suite->settings));
    return close_text(&command);
}
