#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "help.h"
#include "interruption.h"
#include "options.h"
#include "spelling.h"

static ExitStatus run_with_fonts(const Command *command, Settings *settings) {
    ExitStatus status = command->groups & GROUP_FONTS
                            ? open_fonts(&settings->fonts, &settings->svg.fonts)
                            : STATUS_SUCCESS;
    if (status == STATUS_SUCCESS) {
        status = command->run(settings);
    }
    close_fonts(settings->svg.fonts);
    return status;
}

static ExitStatus run_with_stylesheet(const Command *command, Settings *settings) {
    const char *path = settings->stylesheet_path;
    char *text = NULL;
    smalti_error error;
    ExitStatus status = STATUS_SUCCESS;
    if (path && read_stylesheet(path, &settings->limits, &text, &error) != SMALTI_OK) {
        status = library_error(path, &error);
    }
    settings->svg.stylesheet = text;
    status = status == STATUS_SUCCESS ? run_with_fonts(command, settings) : status;
    free(text);
    return status;
}

static ExitStatus run_command(const Command *command, int word_count, char **words) {
    Settings settings;
    ExitStatus status = parse_settings(command, word_count, words, &settings);
    if (settings.help) {
        print_command_help(command);
    } else if (status == STATUS_SUCCESS) {
        status = run_with_stylesheet(command, &settings);
    }
    free_settings(&settings);
    return status;
}

static ExitStatus dispatch(int word_count, char **words) {
    if (word_count < 1) {
        return usage_error("a command is needed, such as 'render drawing.svg'");
    }
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0) {
        print_overview();
        return STATUS_SUCCESS;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("smalti %s (pixel revision %u)\n", smalti_version(), smalti_pixel_revision());
        return STATUS_SUCCESS;
    }
    Suggestion suggestion = {words[0], .length = strlen(words[0])};
    for (const Command *command = commands; command->name; command++) {
        if (strcmp(words[0], command->name) == 0) {
            return run_command(command, word_count, words);
        }
        consider_word(&suggestion, command->name);
    }
    if (names_a_drawing(words[0])) {
        return usage_error("a command is needed, such as 'render %s'", words[0]);
    }
    return suggestion.nearest ? usage_error("unknown command '%s'; did you mean '%s'?", words[0],
                                            suggestion.nearest)
                              : usage_error("unknown command '%s'", words[0]);
}

// The next file to be opened would take the place of a closed standard error, and get its warnings.
static void fill_standard_error(void) {
    if (fcntl(STDERR_FILENO, F_GETFD) < 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0 && nowhere != STDERR_FILENO) {
            dup2(nowhere, STDERR_FILENO);
            close(nowhere);
        }
    }
}

int main(int argc, char **argv) {
    fill_standard_error();
    catch_interruptions();
    // A closed pipe and a limit on file size then fail a write, which is reported and undone.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    ExitStatus status = dispatch(argc - 1, argv + 1);
    if (status != STATUS_FAILURE && (fflush(stdout) != 0 || ferror(stdout))) {
        status = system_error(PROGRAM_NAME, "write to standard output");
    }
    return (int)status;
}
