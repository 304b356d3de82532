// The keys of the settings file, and which of its sections hold for a case.
#include "rules.h"

#include <string.h>
#include <zlib.h>

#define OWN_FLAG(field)                                                                            \
    (&(const Option){.kind = &flag_value, .field_offset = offsetof(Settings, suite.field)})

const Key keys[] = {
    {"sizes", KEY_SIZE | KEY_NUMBERS, NULL},
    {"width", KEY_SIZE | KEY_RECORDED, NULL},
    {"height", KEY_SIZE | KEY_RECORDED, NULL},
    {"zoom", KEY_SIZE | KEY_RECORDED, NULL},
    {"fit", KEY_RECORDED, NULL},
    {"background", KEY_RECORDED, NULL},
    {"region", KEY_RECORDED | KEY_NUMBERS, NULL},
    {"export-id", KEY_RECORDED, NULL},
    {"crop", KEY_RECORDED, NULL},
    {"aa", KEY_RECORDED, NULL},
    {"dpi", KEY_RECORDED, NULL},
    {"stylesheet", KEY_RECORDED | KEY_PATH, NULL},
    {"languages", KEY_RECORDED, NULL},
    {"color", KEY_RECORDED, NULL},
    {"color-scheme", KEY_RECORDED, NULL},
    {"resources-dir", KEY_PATH, NULL},
    {"strict", 0, NULL},
    {"threshold", 0, NULL},
    {"allowed-pixels", 0, NULL},
    {"ignore", KEY_REPEATS | KEY_NUMBERS, NULL},
    {"skip", 0, OWN_FLAG(skips)},
    {"system-fonts", KEY_WHOLE_SUITE, OWN_FLAG(uses_system_fonts)},
    {"font-dir", KEY_WHOLE_SUITE | KEY_REPEATS | KEY_PATH, NULL},
    {"font-file", KEY_WHOLE_SUITE | KEY_REPEATS | KEY_PATH, NULL},
    {"font-family", KEY_WHOLE_SUITE, NULL},
    {"serif-family", KEY_WHOLE_SUITE, NULL},
    {"sans-serif-family", KEY_WHOLE_SUITE, NULL},
    {"monospace-family", KEY_WHOLE_SUITE, NULL},
    {"cursive-family", KEY_WHOLE_SUITE, NULL},
    {"fantasy-family", KEY_WHOLE_SUITE, NULL},
    {0},
};

const Option *option_of(const Key *key) {
    const Option *option = key->own_option;
    for (size_t i = 0; !option; i++) {
        option = strcmp(options[i].name, key->name) == 0 ? &options[i] : NULL;
    }
    return option;
}

bool apply_rule(const Rule *rule, Settings *settings) {
    const Option *option = option_of(rule->key);
    void *field = (char *)settings + option->field_offset;
    if (option->kind == &flag_value) {
        *(bool *)field = strcmp(rule->value, "yes") == 0;
        return *(bool *)field || strcmp(rule->value, "no") == 0;
    }
    if (rule->content) {
        settings->svg.stylesheet = rule->content;
    }
    return option->kind->parse(option->kind, rule->value, field);
}

// The start of a pattern, which every name that it matches has too.
typedef struct {
    const char *text;
    size_t length;
} Start;

static Start start_of(const Section *section) {
    const char *pattern = section->pattern ? section->pattern : "";
    return (Start){pattern, strcspn(pattern, "*?[\\")};
}

static int compare_starts(Start first, Start second) {
    int order = memcmp(first.text, second.text, MIN(first.length, second.length));
    return order != 0 ? order : (first.length > second.length) - (first.length < second.length);
}

static int compare_sections(const void *first, const void *second) {
    return compare_starts(start_of(*(Section *const *)first), start_of(*(Section *const *)second));
}

void index_sections(Rules *rules) {
    rules->by_start = allocate_zeroed(rules->sections.count, sizeof(Section *));
    for (size_t i = 0; i < rules->sections.count; i++) {
        rules->by_start[i] = &rules->sections.items[i];
    }
    qsort(rules->by_start, rules->sections.count, sizeof(Section *), compare_sections);
}

// The place in the index of the first section whose start is not less than this one.
static size_t find_start(const Rules *rules, Start start) {
    size_t low = 0;
    for (size_t high = rules->sections.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare_starts(start_of(rules->by_start[middle]), start) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static int compare_lines(const void *first, const void *second) {
    uint32_t first_line = (*(Section *const *)first)->line;
    uint32_t second_line = (*(Section *const *)second)->line;
    return (first_line > second_line) - (first_line < second_line);
}

typedef ARRAY(Section *) Sections;

// Those that hold for the case, in the file's order. The caller frees the list.
static Sections find_sections(const Rules *rules, const char *name) {
    Sections found = {0};
    require_memory(ARRAY_RESERVE(&found, 1));
    for (Start start = {name, 0}; start.length <= strlen(name); start.length++) {
        for (size_t i = find_start(rules, start);
             i < rules->sections.count && compare_starts(start_of(rules->by_start[i]), start) == 0;
             i++) {
            Section *section = rules->by_start[i];
            if (!section->pattern || pattern_matches_case(section->pattern, name)) {
                require_memory(ARRAY_PUSH(&found, section));
            }
        }
    }
    qsort(found.items, found.count, sizeof(Section *), compare_lines);
    return found;
}

static bool sets_size(const Section *section) {
    for (size_t i = 0; i < section->rules.count; i++) {
        if (section->rules.items[i].key->traits & KEY_SIZE) {
            return true;
        }
    }
    return false;
}

void settings_of_suite(const Rules *rules, Settings *settings) {
    const Section *first = &rules->sections.items[0];
    // There is room for the suite's own folder of fonts too.
    settings->fonts.paths.words = allocate_zeroed(first->rules.count + 1, sizeof(char *));
    for (size_t i = 0; i < first->rules.count; i++) {
        if (first->rules.items[i].key->traits & KEY_WHOLE_SUITE) {
            apply_rule(&first->rules.items[i], settings);
        }
    }
}

static void apply_section(const Section *section, bool gives_size, Settings *settings,
                          const Rule **last_rules) {
    for (size_t i = 0; i < section->rules.count; i++) {
        const Rule *rule = &section->rules.items[i];
        if (!(rule->key->traits & (KEY_WHOLE_SUITE | (gives_size ? 0 : KEY_SIZE)))) {
            apply_rule(rule, settings);
            last_rules[rule->key - keys] = rule;
        }
    }
}

// The place of the last section that gives a size, or 0.
static size_t find_last_size(Sections sections) {
    size_t last = 0;
    for (size_t i = 0; i < sections.count; i++) {
        last = sets_size(sections.items[i]) ? i : last;
    }
    return last;
}

void settings_of_case(const Rules *rules, const char *name, Settings *settings, Facts *facts) {
    Sections sections = find_sections(rules, name);
    size_t sizer = find_last_size(sections);
    const Rule *last_rules[COUNT_OF(keys)] = {0};
    settings->svg.resources_directory = rules->suite_path;
    for (size_t i = 0; i < sections.count; i++) {
        apply_section(sections.items[i], i == sizer, settings, last_rules);
    }
    ARRAY_FREE(&sections);
    link_settings(settings);
    for (size_t i = 0; facts && i < COUNT_OF(keys); i++) {
        if (last_rules[i] && keys[i].traits & KEY_RECORDED) {
            smalti_golden_fact fact = {last_rules[i]->fact_name, last_rules[i]->fact_value};
            require_memory(ARRAY_PUSH(facts, fact));
        }
    }
}

void mark_used_sections(Rules *rules, const char *name) {
    Sections sections = find_sections(rules, name);
    for (size_t i = 0; i < sections.count; i++) {
        sections.items[i]->is_used = true;
    }
    ARRAY_FREE(&sections);
}

void warn_of_unused_sections(const Rules *rules) {
    for (size_t i = 1; i < rules->sections.count; i++) {
        if (!rules->sections.items[i].is_used) {
            print_message(rules->path, rules->sections.items[i].line, 1,
                          "warning: ", "this section matches no case");
        }
    }
}

char *fingerprint(const char *bytes, size_t size) {
    return format_text("%08lx", crc32_z(0, (const Bytef *)bytes, size));
}

char *fingerprint_text(const char *text, size_t size) {
    char *plain = allocate_zeroed(size, 1);
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        plain[length] = text[i];
        length += text[i] != '\r';
    }
    char *digits = fingerprint(plain, length);
    free(plain);
    return digits;
}
