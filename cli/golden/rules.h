// A suite's settings file, and the settings that it gives each case.
#ifndef SMALTI_CLI_GOLDEN_RULES_H
#define SMALTI_CLI_GOLDEN_RULES_H

#include "../options.h"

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
} Rules;

typedef ARRAY(smalti_golden_fact) Facts;

// rules_file.c

// A suite need not have the file. The caller frees the rules whatever the outcome.
ExitStatus read_rules(const char *suite_path, Rules *rules);
void free_rules(Rules *rules);

// rules.c

const Option *option_of(const Key *key);

// False if the value is not one that the key takes.
bool apply_rule(const Rule *rule, Settings *settings);

// Whether the word is the name of a case, or that name less its size, or less its extension too, or
// a folder that the case is in.
bool word_names_case(const char *word, const char *name);

// The same, or a pattern with * ? and [] that matches the name with or without its size.
bool pattern_matches_case(const char *pattern, const char *name);

// The length of a case's name less any size, as in "icon.svg@32".
size_t file_name_length(const char *name);

// The length of the extension that makes a file a case, or 0 if the name has none.
size_t case_extension_length(const char *name, size_t length);

// Each fills zeroed settings, which the caller frees. They point into the rules.
void settings_of_suite(const Rules *rules, Settings *settings);
void settings_of_case(const Rules *rules, const char *name, Settings *settings, Facts *facts);

void mark_used_sections(Rules *rules, const char *name);
void warn_of_unused_sections(const Rules *rules);

// Eight hexadecimal digits that tell one content from another. The caller frees them.
char *fingerprint(const char *bytes, size_t size);

#endif
