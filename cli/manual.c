// The manual command, which prints the man page and the shells' completions from the tables.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "help.h"
#include "limit_option.h"
#include "options.h"

typedef struct {
    const char *specials; // Each is written after a backslash.
    const char *quote;    // What stands for an apostrophe.
} Quoting;

static const Quoting roff = {"\\-", "\\(aq"};
static const Quoting zsh = {"\\[]:", "'\\''"};
static const Quoting fish = {"\\", "\\'"};

static void print_quoted(const char *before, const char *text, Quoting quoting, const char *after) {
    fputs(before, stdout);
    for (; *text; text++) {
        if (*text == '\'') {
            fputs(quoting.quote, stdout);
        } else {
            printf("%s%c", strchr(quoting.specials, *text) ? "\\" : "", *text);
        }
    }
    fputs(after, stdout);
}

static bool is_choice(const Option *option) {
    return option->kind->parse == parse_choice;
}

static bool takes(const Option *option, const char *placeholder) {
    return option->kind->placeholder && strcmp(option->kind->placeholder, placeholder) == 0;
}

static void print_choices(const Option *option) {
    for (const char *at = option->kind->placeholder; *at; at++) {
        putchar(*at == '|' ? ' ' : *at);
    }
}

static void for_each_option(unsigned groups, void (*print)(const Option *option)) {
    for (size_t i = 0; i < option_count; i++) {
        if (options[i].group & groups) {
            print(&options[i]);
        }
    }
}

static void print_man_option(const Option *option) {
    puts(".TP");
    if (option->letter) {
        printf("\\fB\\-%c\\fR, ", option->letter);
    }
    print_quoted("\\fB\\-\\-", option->name, roff, "\\fR");
    if (option->kind->placeholder) {
        print_quoted(" \\fI", option->kind->placeholder, roff, "\\fR");
    }
    print_quoted("\n", option->help, roff, "\n");
}

static void print_man_section(const HelpSection *section) {
    print_quoted(".SS ", section->title, roff, "\n");
    const char *before = "For ";
    for (const Command *command = commands; command->name; command++) {
        if (command_groups(command) & section->groups) {
            printf("%s\\fB%s\\fR", before, command->name);
            before = ", ";
        }
    }
    puts(".");
    for_each_option(section->groups, print_man_option);
}

static void print_man_page(void) {
    printf(".TH SMALTI 1 \"\" \"smalti %s\"\n", smalti_version());
    puts(".SH NAME\nsmalti \\- render SVG files\n"
         ".SH SYNOPSIS\n.B smalti\n.I command\n.RI [ options ]\n"
         ".SH DESCRIPTION\n" PROGRAM_PURPOSE "\n.SH COMMANDS");
    for (const Command *command = commands; command->name; command++) {
        printf(".SS %s\n", command->name);
        // A usage's later lines are aligned for this word.
        print_quoted(".nf\nUsage: ", command->usage, roff, "\n.fi\n");
    }
    puts(".SH OPTIONS\n" DEFAULT_WORD_NOTE);
    for (const HelpSection *section = help_sections; section->title; section++) {
        print_man_section(section);
    }
    char *limits = list_limit_names();
    print_quoted(".SH LIMITS\nThe names for \\-\\-limit are ", limits, roff, ".\n");
    free(limits);
    puts(".SH EXIT STATUS\n" EXIT_STATUSES);
    print_quoted(".SH EXAMPLES\n.nf\n",
                 "smalti render drawing.svg -o big.png -w 2048\n"
                 "smalti render icons -o 'png/{size}/{name}.png' --sizes 16,32\n"
                 "smalti golden check icons --report report\n",
                 roff, ".fi\n");
    puts(".SH SEE ALSO\nThe manual in share/doc/smalti/docs, starting with command\\-line.md.");
}

static void print_bash_name(const Option *option) {
    printf(" --%s", option->name);
}

static void print_bash_value(const Option *option) {
    if (!option->kind->placeholder || takes(option, "FILE")) {
        return;
    }
    printf("    --%s", option->name);
    if (option->letter) {
        printf(" | -%c", option->letter);
    }
    if (is_choice(option)) {
        fputs(") words='", stdout);
        print_choices(option);
        puts("' ;;");
    } else {
        puts(takes(option, "DIR") ? ") compopt +o default -o dirnames; return ;;"
                                  : ") compopt +o default; return ;;");
    }
}

static void print_bash(void) {
    puts("# shellcheck shell=bash\n_smalti() {\n    local words=\n    case $3 in");
    for_each_option(~0u, print_bash_value);
    puts("    esac\n    [[ $2 == -* ]] && case ${COMP_WORDS[1]} in");
    for (const Command *command = commands; command->name; command++) {
        printf("    %s) words='", command->name);
        for_each_option(command_groups(command), print_bash_name);
        puts("' ;;");
    }
    puts("    esac\n    [[ $2 != -* ]] && case $COMP_CWORD:$3 in");
    for (const Command *command = commands; command->name; command++) {
        if (command->first_words) {
            printf("    2:%s) words='%s' ;;\n", command->name, command->first_words);
        }
    }
    fputs("    esac\n    ((COMP_CWORD == 1)) && words='--help --version", stdout);
    for (const Command *command = commands; command->name; command++) {
        printf(" %s", command->name);
    }
    puts("'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\n"
         "complete -o default -F _smalti smalti");
}

static void print_zsh_option(const Option *option) {
    if (option->letter) {
        printf(" \\\n        {-%c,--%s}'", option->letter, option->name);
    } else {
        printf(" \\\n        '*--%s", option->name);
    }
    print_quoted("[", option->help, zsh, "]");
    if (is_choice(option)) {
        fputs(":word:(", stdout);
        print_choices(option);
        putchar(')');
    } else if (option->kind->placeholder) {
        printf(":%s:%s%s", option->kind->placeholder, takes(option, "FILE") ? "_files" : "",
               takes(option, "DIR") ? "_files -/" : "");
    }
    putchar('\'');
}

static void print_zsh(void) {
    fputs("#compdef smalti\nif ((CURRENT == 2)); then\n    _values command", stdout);
    for (const Command *command = commands; command->name; command++) {
        printf(" \\\n        '%s", command->name);
        print_quoted("[", command->summary, zsh, "]'");
    }
    puts("\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in");
    for (const Command *command = commands; command->name; command++) {
        printf("%s)\n    _arguments '*:input:_files'", command->name);
        if (command->first_words) {
            printf(" '1:word:(%s)'", command->first_words);
        }
        for_each_option(command_groups(command), print_zsh_option);
        puts("\n    ;;");
    }
    puts("esac");
}

static void print_fish_option(const Option *option) {
    fputs("complete -c smalti -n '__fish_seen_subcommand_from", stdout);
    for (const Command *command = commands; command->name; command++) {
        if (command_groups(command) & option->group) {
            printf(" %s", command->name);
        }
    }
    printf("' -l %s", option->name);
    if (option->letter) {
        printf(" -s %c", option->letter);
    }
    if (is_choice(option)) {
        fputs(" -x -a '", stdout);
        print_choices(option);
        putchar('\'');
    } else if (option->kind->placeholder) {
        fputs(takes(option, "FILE") || takes(option, "DIR") ? " -r" : " -x", stdout);
    }
    print_quoted(" -d '", option->help, fish, "'\n");
}

static void print_fish(void) {
    for (const Command *command = commands; command->name; command++) {
        printf("complete -c smalti -n __fish_use_subcommand -f -a %s", command->name);
        print_quoted(" -d '", command->summary, fish, "'\n");
        if (command->first_words) {
            printf("complete -c smalti -n '__fish_prev_arg_in %s' -f -a '%s'\n", command->name,
                   command->first_words);
        }
    }
    for_each_option(~0u, print_fish_option);
}

ExitStatus run_manual(const Settings *settings) {
    static void (*const printers[])(void) = {print_man_page, print_bash, print_zsh, print_fish};
    const ValueKind *kinds = CHOICE("man|bash|zsh|fish");
    unsigned kind = 0;
    if (settings->input_count > 0 && !parse_choice(kinds, settings->inputs[0], &kind)) {
        return usage_error("manual takes %s, not '%s'", kinds->expected, settings->inputs[0]);
    }
    printers[kind]();
    return STATUS_SUCCESS;
}
