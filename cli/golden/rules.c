// The keys of the settings file, and which of its sections hold for a case.
#include "rules.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

#include "../inputs.h"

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

size_t file_name_length(const char *name) {
    const char *at = strrchr(name, '@');
    bool is_size = at && at[1] && at[1 + strspn(at + 1, "0123456789")] == '\0';
    return is_size ? (size_t)(at - name) : strlen(name);
}

size_t case_extension_length(const char *name, size_t length) {
    const char *dot = memrchr(name, '.', length);
    char extension[16] = "";
    if (dot) {
        snprintf(extension, sizeof extension, "%.*s", (int)(name + length - dot), dot);
    }
    return names_a_drawing(extension) || !strcasecmp(extension, ".png") ? strlen(extension) : 0;
}

bool word_names_case(const char *word, const char *name) {
    size_t length = strlen(word);
    if (length == 0 || strncmp(word, name, length) != 0) {
        return false;
    }
    size_t file_length = file_name_length(name);
    size_t stem_length = file_length - case_extension_length(name, file_length);
    // The name of the case a.svg must not take a.svg.png with it.
    bool is_stem = length == stem_length && !case_extension_length(word, file_name_length(word));
    return name[length] == '\0' || length == file_length || is_stem || name[length] == '/' ||
           word[length - 1] == '/';
}

bool pattern_matches_case(const char *pattern, const char *name) {
    if (word_names_case(pattern, name)) {
        return true;
    }
    if (!strpbrk(pattern, "*?[")) {
        return false;
    }
    char *file = format_text("%.*s", (int)file_name_length(name), name);
    bool matches = fnmatch(pattern, name, 0) == 0 || fnmatch(pattern, file, 0) == 0;
    free(file);
    return matches;
}

static bool holds_for(const Section *section, const char *name) {
    return !section->pattern || pattern_matches_case(section->pattern, name);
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

static const Section *find_last_size(const Rules *rules, const char *name) {
    for (size_t i = rules->sections.count; i-- > 0;) {
        const Section *section = &rules->sections.items[i];
        if (sets_size(section) && holds_for(section, name)) {
            return section;
        }
    }
    return NULL;
}

void settings_of_case(const Rules *rules, const char *name, Settings *settings, Facts *facts) {
    const Section *sizer = find_last_size(rules, name);
    const Rule *last_rules[LENGTH_OF(keys)] = {0};
    settings->svg.resources_directory = rules->suite_path;
    for (size_t i = 0; i < rules->sections.count; i++) {
        const Section *section = &rules->sections.items[i];
        if (holds_for(section, name)) {
            apply_section(section, section == sizer, settings, last_rules);
        }
    }
    link_settings(settings);
    for (size_t i = 0; facts && i < LENGTH_OF(keys); i++) {
        if (last_rules[i] && keys[i].traits & KEY_RECORDED) {
            smalti_golden_fact fact = {last_rules[i]->fact_name, last_rules[i]->fact_value};
            require_memory(ARRAY_PUSH(facts, fact));
        }
    }
}

void mark_used_sections(Rules *rules, const char *name) {
    for (size_t i = 0; i < rules->sections.count; i++) {
        Section *section = &rules->sections.items[i];
        section->is_used = section->is_used || holds_for(section, name);
    }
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
