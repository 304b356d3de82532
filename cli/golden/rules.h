// A suite's settings file, and the settings that it gives each case.
#ifndef SMALTI_CLI_GOLDEN_RULES_H
#define SMALTI_CLI_GOLDEN_RULES_H

#include "../options.h"
#include "names.h"

#define RULES_FILE_NAME "golden.ini"

typedef enum {
    KEY_WHOLE_SUITE = 1 << 0, // It must come before the first section.
    KEY_REPEATS = 1 << 1,
    KEY_PATH = 1 << 2,     // Relative to the suite.
    KEY_NUMBERS = 1 << 3,  // Commas or spaces may be between them.
    KEY_RECORDED = 1 << 4, // In the golden, to explain a difference.
    KEY_SIZE = 1 << 5      // A section that has one replaces all earlier ones.
} KeyTrait;

typedef struct {
    const char *name;
    unsigned traits;
    const Option *own_option; // NULL where the command line has an option of this name.
} Key;

// It ends with a NULL name.
extern const Key keys[];

typedef struct {
    const Key *key;
    char *value;   // As the option takes it; "yes" or "no" for a flag.
    char *content; // Of a style sheet.
    char *fact_name, *fact_value;
} Rule;

typedef struct {
    char *pattern; // NULL for the lines before the first section.
    uint32_t line;
    ARRAY(Rule) rules;
    bool is_used;
} Section;

typedef struct {
    const char *suite_path;
    char *path;
    ARRAY(Section) sections;
    Section **by_start; // Sorted by what comes before the first wildcard.
} Rules;

typedef ARRAY(smalti_golden_fact) Facts;

// rules_file.c

// A suite need not have the file. The caller frees the rules whatever the outcome.
ExitStatus read_rules(const char *suite_path, const smalti_limits *limits, Rules *rules);
// The same for the file's text, which ends with a zero and is written over.
ExitStatus parse_rules(const char *suite_path, const smalti_limits *limits, char *text, size_t size,
                       Rules *rules);
void free_rules(Rules *rules);

// rules.c

const Option *option_of(const Key *key);

// False if the value is not one that the key takes.
bool apply_rule(const Rule *rule, Settings *settings);

// Once all are read, so that a case need not try the section of every other.
void index_sections(Rules *rules);

// Each fills zeroed settings, which the caller frees. They point into the rules.
void settings_of_suite(const Rules *rules, Settings *settings);
void settings_of_case(const Rules *rules, const char *name, Settings *settings, Facts *facts);

void mark_used_sections(Rules *rules, const char *name);
void warn_of_unused_sections(const Rules *rules);

// Eight hexadecimal digits that tell one content from another. The caller frees them.
char *fingerprint(const char *bytes, size_t size);

// The same less carriage returns, which a checkout on Windows adds.
char *fingerprint_text(const char *text, size_t size);

#endif
