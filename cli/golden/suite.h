// The cases of a suite, and which of them a command is to work on.
#ifndef SMALTI_CLI_GOLDEN_SUITE_H
#define SMALTI_CLI_GOLDEN_SUITE_H

#include "rules.h"

// The folder in a report that holds its pictures, which are no cases.
#define REPORT_IMAGES "golden-images"

typedef struct {
    char *name;     // The file's path in the suite, with @SIZE after it if the settings have sizes.
    char *path;     // NULL for a golden that has no case.
    uint32_t size;  // 0 for none.
    uint32_t index; // Among those chosen, in all shards.
    bool is_skipped;
} Case;

typedef struct {
    const Settings *settings; // Of the command line.
    const char *path;
    char *goldens_path;
    Rules rules;
    struct smalti_font_set *fonts;
    bool uses_system_fonts;
    ARRAY(Case) cases;     // Those of this shard, by name.
    uint32_t chosen_count; // In all shards.
    char *chosen_checksum; // Their fingerprint.
} Suite;

// The settings' inputs are the action, the suite's folder, and any names of cases. The caller
// closes the suite whatever the outcome.
ExitStatus open_suite(const Settings *settings, Suite *suite);
void close_suite(Suite *suite);

// The cases that the command line names.
WordList given_names(const Settings *settings);

// The caller frees it.
char *golden_path_of(const Suite *suite, const Case *test_case);

#endif
