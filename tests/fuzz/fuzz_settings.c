// The settings file of a golden suite.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../../cli/files.h"
#include "../../cli/golden/rules.h"
#include "target.h"

// A setting may name a file to read, and the fuzzer is to reach none outside the suite.
static bool may_leave_suite(const char *text, size_t size) {
    for (size_t i = 1; i < size; i++) {
        if ((text[i] == '/' && !isalnum((unsigned char)text[i - 1])) ||
            (text[i] == '.' && text[i - 1] == '.')) {
            return true;
        }
    }
    return false;
}

// The sections that are found for a case must be those that trying each would find.
static void check_case(Rules *rules, const char *name) {
    Settings settings = {0};
    Facts facts = {0};
    settings_of_case(rules, name, &settings, &facts);
    REQUIRE(settings.tolerance.threshold <= UINT8_MAX);
    for (size_t i = 0; i < facts.count; i++) {
        REQUIRE(facts.items[i].name[0] && !strchr(facts.items[i].value, '\n'));
    }
    ARRAY_FREE(&facts);
    free_settings(&settings);

    mark_used_sections(rules, name);
    for (size_t i = 1; i < rules->sections.count; i++) {
        Section *section = &rules->sections.items[i];
        REQUIRE(section->is_used == pattern_matches_case(section->pattern, name));
        section->is_used = false;
    }
}

static void check_rules(char *text, size_t size) {
    TextStream messages;
    open_text(&messages);
    capture_messages(messages.stream);
    Rules rules;
    ExitStatus status =
        parse_rules(SUITE_FOLDER, &(smalti_limits){.input_bytes = 1 << 20}, text, size, &rules);
    capture_messages(NULL);
    char *message = close_text(&messages);
    if (status == STATUS_SUCCESS) {
        REQUIRE(message[0] == '\0');
        Settings settings = {0};
        settings_of_suite(&rules, &settings);
        free_settings(&settings);
        check_case(&rules, "a.svg@16");
        check_case(&rules, "d/b.png");
    } else {
        // One line, which gives the file and the place in it.
        REQUIRE(starts_with(message, rules.path));
        REQUIRE(isdigit((unsigned char)message[strlen(rules.path) + 1]));
        REQUIRE(strcspn(message, "\n") + 1 == messages.size);
    }
    free(message);
    free_rules(&rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = memcpy(allocate_zeroed(size + 1, 1), bytes, size);
    decode_text(&text, &size);
    if (!may_leave_suite(text, size)) {
        check_rules(text, size);
    }
    free(text);
    return 0;
}
