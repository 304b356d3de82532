// Reading the settings file.
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../escapes.h"
#include "../files.h"
#include "../spelling.h"
#include "rules.h"

#define SPACES " \t"

typedef struct {
    Rules *rules;
    const smalti_limits *limits;
    const char *line_start;
    uint32_t line;
} Reader;

__attribute__((format(printf, 3, 4))) static ExitStatus refuse(const Reader *reader, const char *at,
                                                               const char *format, ...) {
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char *readable = readable_line(message);
    print_message(reader->rules->path, reader->line, (uint32_t)(at - reader->line_start) + 1, "",
                  readable);
    free(readable);
    return STATUS_FAILURE;
}

static char *trim(char *text) {
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length > 0 && isblank((unsigned char)text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

static bool is_blank_or_comment(const char *text) {
    return strchr("#;", text[strspn(text, SPACES)]) != NULL;
}

// What is between the quotes, if at most a comment follows them, or NULL.
static char *unquote(char *text) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        char *inside = starts_with(text, quotes[i][0]) ? text + strlen(quotes[i][0]) : NULL;
        char *end = inside ? strstr(inside, quotes[i][1]) : NULL;
        if (end && is_blank_or_comment(end + strlen(quotes[i][1]))) {
            *end = '\0';
            return inside;
        }
    }
    return NULL;
}

// A sign at the start or in parentheses is a colour's.
static char *without_comment(char *value) {
    int depth = 0;
    for (char *at = value; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth <= 0 && isblank((unsigned char)*at) && (at[1] == '#' || at[1] == ';')) {
            *at = '\0';
            break;
        }
    }
    return trim(value);
}

static void add_section(Rules *rules, char *pattern, uint32_t line) {
    require_memory(ARRAY_PUSH(&rules->sections, (Section){.pattern = pattern, .line = line}));
}

static ExitStatus read_heading(const Reader *reader, char *text) {
    char *end = strchr(text, ']');
    while (end && !is_blank_or_comment(end + 1)) {
        end = strchr(end + 1, ']');
    }
    if (!end) {
        return refuse(reader, text, "a section's line must end with ]");
    }
    *end = '\0';
    char *name = trim(text + 1);
    const char *quoted = unquote(name);
    const char *pattern = quoted ? quoted : name;
    pattern += starts_with(pattern, "./") ? 2 : 0;
    if (!pattern[0]) {
        return refuse(reader, text, "a section needs the name of a case, or a pattern");
    }
    add_section(reader->rules, format_text("%s", pattern), reader->line);
    return STATUS_SUCCESS;
}

static const Key *find_key(const Reader *reader, const char *name) {
    Suggestion suggestion = {name, .length = strlen(name)};
    for (const Key *key = keys; key->name; key++) {
        if (strcmp(key->name, name) == 0) {
            return key;
        }
        consider_word(&suggestion, key->name);
    }
    if (suggestion.nearest) {
        refuse(reader, name, "unknown setting '%s'; did you mean '%s'?", name, suggestion.nearest);
    } else {
        refuse(reader, name, "unknown setting '%s'", name);
    }
    return NULL;
}

// Only a width and a height make a size together.
static bool clash(const Key *first, const Key *second) {
    bool are_sides =
        option_of(first)->kind == &side_value && option_of(second)->kind == &side_value;
    return first == second ? !(first->traits & KEY_REPEATS)
                           : first->traits & second->traits & KEY_SIZE && !are_sides;
}

static ExitStatus check_place(const Reader *reader, const char *at, const Key *key) {
    const Section *section = &ARRAY_LAST(&reader->rules->sections);
    if (section->pattern && key->traits & KEY_WHOLE_SUITE) {
        return refuse(reader, at, "%s holds for the whole suite: put it before the first section",
                      key->name);
    }
    const char *pattern = section->pattern;
    if (pattern && key->traits & KEY_SIZE && pattern[file_name_length(pattern)] != '\0') {
        return refuse(reader, at, "%s cannot be set for one size of a file", key->name);
    }
    for (size_t i = 0; !(key->traits & KEY_REPEATS) && i < section->rules.count; i++) {
        const Key *earlier = section->rules.items[i].key;
        if (clash(earlier, key)) {
            return earlier == key
                       ? refuse(reader, at, "%s is given twice", key->name)
                       : refuse(reader, at, "%s cannot be given with %s", key->name, earlier->name);
        }
    }
    return STATUS_SUCCESS;
}

static char *tidy_flag(const char *value) {
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            return format_text("%s", words[i % 2]);
        }
    }
    return format_text("%s", value);
}

static char *tidy_numbers(const char *value) {
    TextStream tidy;
    open_text(&tidy);
    while (*value) {
        size_t length = strcspn(value, SPACES ",");
        const char *next = value + length + strspn(value + length, SPACES ",");
        fprintf(tidy.stream, "%.*s%s", (int)length, value, *next ? "," : "");
        value = next;
    }
    return close_text(&tidy);
}

static char *lower_case(char *text) {
    for (char *at = text; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return text;
}

static char *tidy_value(const Rules *rules, const Key *key, const char *value) {
    const ValueKind *kind = option_of(key)->kind;
    if (kind == &flag_value) {
        return tidy_flag(value);
    }
    if (key->traits & KEY_NUMBERS) {
        return tidy_numbers(value);
    }
    if (key->traits & KEY_PATH && value[0] && value[0] != '/') {
        return join_path(rules->suite_path, value);
    }
    char *copy = format_text("%s", value);
    return kind->parse == parse_choice ? lower_case(copy) : copy;
}

static ExitStatus check_value(const Reader *reader, const Rule *rule, const char *typed) {
    Settings scratch = {.fonts.paths.words = allocate_zeroed(1, sizeof(char *))};
    bool is_valid = apply_rule(rule, &scratch);
    free_settings(&scratch);
    if (is_valid) {
        return STATUS_SUCCESS;
    }
    const ValueKind *kind = option_of(rule->key)->kind;
    char *expected = kind == &flag_value ? format_text("yes or no") : describe_kind(kind);
    refuse(reader, typed, "%s takes %s, not '%s'", rule->key->name, expected, typed);
    free(expected);
    return STATUS_FAILURE;
}

static ExitStatus complete_rule(const Reader *reader, Rule *rule, const char *typed) {
    bool is_stylesheet = option_of(rule->key)->field_offset == offsetof(Settings, stylesheet_path);
    if (rule->key->traits & KEY_PATH && access(rule->value, R_OK) != 0) {
        return refuse(reader, typed, "cannot read %s: %s", rule->value, strerror(errno));
    }
    smalti_error error;
    if (is_stylesheet &&
        read_stylesheet(rule->value, reader->limits, &rule->content, &error) != SMALTI_OK) {
        return refuse(reader, typed, "%s: %s", rule->value, error.message);
    }
    rule->fact_name = format_text("setting %s", rule->key->name);
    rule->fact_value = is_stylesheet ? fingerprint_text(rule->content, strlen(rule->content))
                                     : readable_line(rule->value);
    return STATUS_SUCCESS;
}

static ExitStatus read_version(const Reader *reader, const char *value) {
    return strcmp(value, "1") == 0
               ? STATUS_SUCCESS
               : refuse(reader, value, "this smalti reads settings of version 1, not '%s'", value);
}

static ExitStatus read_setting(const Reader *reader, char *text) {
    char *sign = strpbrk(text, "=:");
    if (!sign) {
        return refuse(reader, text, "expected 'setting = value' or '[case]', not '%s'", text);
    }
    *sign = '\0';
    char *name = lower_case(trim(text + strspn(text, "-")));
    for (char *gap = strpbrk(name, "_ "); gap; gap = strpbrk(gap, "_ ")) {
        *gap = '-';
    }
    char *value = trim(sign + 1);
    const char *quoted = unquote(value);
    const char *typed = quoted ? quoted : without_comment(value);
    if (strcmp(name, "version") == 0) {
        return read_version(reader, typed);
    }
    const Key *key = find_key(reader, name);
    if (!key || check_place(reader, name, key) != STATUS_SUCCESS) {
        return STATUS_FAILURE;
    }
    Section *section = &ARRAY_LAST(&reader->rules->sections);
    require_memory(ARRAY_PUSH(&section->rules,
                              (Rule){.key = key, .value = tidy_value(reader->rules, key, typed)}));
    Rule *rule = &ARRAY_LAST(&section->rules);
    ExitStatus status = check_value(reader, rule, typed);
    return status == STATUS_SUCCESS ? complete_rule(reader, rule, typed) : status;
}

// Text that is pasted from a web page has them.
static void replace_no_break_spaces(char *text) {
    static const char no_break_space[] = "\xc2\xa0";
    char *kept = text;
    while (*text) {
        bool is_space = starts_with(text, no_break_space);
        *kept++ = (char)(is_space ? ' ' : *text);
        text += is_space ? strlen(no_break_space) : 1;
    }
    *kept = '\0';
}

static ExitStatus read_line(const Reader *reader, char *line) {
    replace_no_break_spaces(line);
    char *text = trim(line);
    if (is_blank_or_comment(text)) {
        return STATUS_SUCCESS;
    }
    return text[0] == '[' ? read_heading(reader, text) : read_setting(reader, text);
}

static ExitStatus read_lines(Rules *rules, const smalti_limits *limits, char *text, size_t size) {
    const char *end = text + size;
    ExitStatus status = STATUS_SUCCESS;
    for (uint32_t number = 1; text < end && status == STATUS_SUCCESS; number++) {
        Reader reader = {rules, limits, text, number};
        char *line_end = text + strcspn(text, "\r\n");
        if (line_end < end && *line_end == '\0') {
            return refuse(&reader, line_end, ZERO_BYTE_ADVICE);
        }
        char *next = line_end + (starts_with(line_end, "\r\n") ? 2 : 1);
        *line_end = '\0';
        status = read_line(&reader, text);
        text = next;
    }
    return status;
}

ExitStatus parse_rules(const char *suite_path, const smalti_limits *limits, char *text, size_t size,
                       Rules *rules) {
    *rules = (Rules){suite_path, .path = join_path(suite_path, RULES_FILE_NAME)};
    add_section(rules, NULL, 0);
    ExitStatus status = read_lines(rules, limits, text, size);
    index_sections(rules);
    return status;
}

ExitStatus read_rules(const char *suite_path, const smalti_limits *limits, Rules *rules) {
    *rules = (Rules){0};
    char *path = join_path(suite_path, RULES_FILE_NAME);
    char *text = NULL;
    size_t size = 0;
    struct stat file;
    smalti_error error;
    bool is_read =
        lstat(path, &file) != 0 || read_text_file(path, limits, &text, &size, &error) == SMALTI_OK;
    ExitStatus status = is_read ? refuse_lfs_pointer(path) : library_error(path, &error);
    if (status == STATUS_SUCCESS) {
        status = parse_rules(suite_path, limits, text ? text : (char[]){""}, size, rules);
    }
    free(text);
    free(path);
    return status;
}

static void free_section(Section *section) {
    for (size_t i = 0; i < section->rules.count; i++) {
        Rule *rule = &section->rules.items[i];
        free(rule->value);
        free(rule->content);
        free(rule->fact_name);
        free(rule->fact_value);
    }
    ARRAY_FREE(&section->rules);
    free(section->pattern);
}

void free_rules(Rules *rules) {
    for (size_t i = 0; i < rules->sections.count; i++) {
        free_section(&rules->sections.items[i]);
    }
    ARRAY_FREE(&rules->sections);
    free(rules->by_start);
    free(rules->path);
}
