// The golden command and its actions.
#include <string.h>
#include <unistd.h>

#include "../escapes.h"
#include "../files.h"
#include "../spelling.h"
#include "examine.h"
#include "next_step.h"
#include "report.h"

static void print_next_step(const Suite *suite, const char *action, const char *purpose) {
    if (!suite->settings->quiet) {
        char *command = command_for(suite, action, NULL);
        printf("To %s: %s\n", purpose, command);
        free(command);
    }
}

static bool warns_of_fonts(const Results *results) {
    for (size_t i = 0; i < results->cases.count; i++) {
        const char *messages = results->cases.items[i].messages;
        if (messages && strstr(messages, " font ")) {
            return true;
        }
    }
    return false;
}

static ExitStatus conclude(const Suite *suite, const Results *results) {
    ExitStatus status = print_results(results);
    if (!suite->settings->quiet && !suite->uses_system_fonts && warns_of_fonts(results)) {
        puts("To give the suite a font: put it in the suite's folder named fonts, or write "
             "system-fonts = yes in " RULES_FILE_NAME);
    }
    if (count_outcome(results, OUTCOME_CHANGED) + count_outcome(results, OUTCOME_NEW) > 0) {
        print_next_step(suite, "review", "look at the differences");
        print_next_step(suite, "accept", "accept them all");
    }
    if (count_outcome(results, OUTCOME_MISSING) > 0) {
        print_next_step(suite, "prune --delete", "delete the goldens that have no case");
    }
    return status;
}

static ExitStatus check_suite(const Suite *suite) {
    const char *report = suite->settings->suite.report_path;
    Results results;
    ExitStatus status = examine_suite(suite, false, &results);
    if (status == STATUS_SUCCESS) {
        status = report ? write_report(report, &results) : status;
        status = worse_status(status, conclude(suite, &results));
    }
    free_results(&results);
    return status;
}

static ExitStatus accept_suite(const Suite *suite) {
    Results results;
    ExitStatus status = examine_suite(suite, true, &results);
    // A golden that has no case is left for prune, and is no failure of this action.
    if (status == STATUS_SUCCESS && conclude(suite, &results) == STATUS_FAILURE) {
        status = STATUS_FAILURE;
    }
    free_results(&results);
    return status;
}

static ExitStatus review_suite(const Suite *suite) {
    Results results;
    ExitStatus status = examine_suite(suite, false, &results);
    if (status == STATUS_SUCCESS) {
        status = review_results(suite, &results);
        status = worse_status(status, conclude(suite, &results));
    }
    free_results(&results);
    return status;
}

static void remove_empty_folders(const Suite *suite, char *path) {
    const char *top = path + strlen(suite->goldens_path);
    for (char *slash = strrchr(path, '/'); slash && slash > top; slash = strrchr(path, '/')) {
        *slash = '\0';
        rmdir(path);
    }
}

static ExitStatus prune_golden(const Suite *suite, const Case *test_case) {
    bool deletes = suite->settings->suite.deletes;
    char *path = golden_path_of(suite, test_case);
    char *readable = readable_line(path);
    ExitStatus status = STATUS_SUCCESS;
    if (!deletes) {
        puts(readable);
    } else if (unlink(path) == 0) {
        printf("deleted %s\n", readable);
        remove_empty_folders(suite, path);
    } else {
        status = system_error(readable, "delete it");
    }
    free(readable);
    free(path);
    return status;
}

static ExitStatus prune_suite(const Suite *suite) {
    ExitStatus status = STATUS_SUCCESS;
    size_t count = 0;
    for (size_t i = 0; i < suite->cases.count; i++) {
        if (!suite->cases.items[i].path) {
            status = worse_status(status, prune_golden(suite, &suite->cases.items[i]));
            count++;
        }
    }
    if (count > 0 && !suite->settings->suite.deletes && !suite->settings->quiet) {
        fflush(stdout);
        fputs("Nothing was deleted: add --delete for that.\n", stderr);
    }
    return status;
}

typedef struct {
    const char *name;
    ExitStatus (*run)(const Suite *suite); // NULL for merge, which has no suite.
    bool takes_report, takes_delete;
} Action;

static const Action actions[] = {
    {"check", check_suite, .takes_report = true},
    {"accept", .run = accept_suite},
    {"review", .run = review_suite},
    {"prune", prune_suite, .takes_delete = true},
    {"merge", .takes_report = true},
};

// The name of an option that was given and that the action does not take, or NULL.
static const char *find_misplaced_option(const Action *action, const Settings *settings) {
    const SuiteSettings *given = &settings->suite;
    if (given->report_path && !action->takes_report) {
        return "--report";
    }
    if (given->deletes && !action->takes_delete) {
        return "--delete";
    }
    bool chooses = given->filters.count > 0 || given->goldens_path || settings->shard.count > 0;
    return chooses && !action->run ? "--filter, --goldens or --shard" : NULL;
}

static ExitStatus run_action(const Action *action, const Settings *settings) {
    const char *misplaced = find_misplaced_option(action, settings);
    if (misplaced) {
        return usage_error("golden %s does not take %s", action->name, misplaced);
    }
    for (size_t i = 1; i < MAX(settings->input_count, 2); i++) {
        if (i == settings->input_count || !settings->inputs[i][0]) {
            return usage_error("golden %s needs a folder, and takes no empty name", action->name);
        }
    }
    if (!action->run) {
        return merge_reports(settings);
    }
    const char *report = settings->suite.report_path;
    Suite suite = {0};
    ExitStatus status = report ? clear_report(report) : STATUS_SUCCESS;
    status = status == STATUS_SUCCESS ? open_suite(settings, &suite) : status;
    status = status == STATUS_SUCCESS ? action->run(&suite) : status;
    close_suite(&suite);
    return status;
}

ExitStatus run_golden(const Settings *settings) {
    const char *word = settings->input_count > 0 ? settings->inputs[0] : "";
    Suggestion suggestion = {word, .length = strlen(word)};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        if (strcmp(word, actions[i].name) == 0) {
            return run_action(&actions[i], settings);
        }
        consider_word(&suggestion, actions[i].name);
    }
    return suggestion.nearest && word[0]
               ? usage_error("unknown action '%s'; did you mean '%s'?", word, suggestion.nearest)
               : usage_error("golden needs an action first: check, accept, review, prune or merge");
}
