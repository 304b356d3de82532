// results.json, written and read from the same tables.
#include <inttypes.h>
#include <string.h>

#include "../escapes.h"
#include "../files.h"
#include "../json.h"
#include "json_reader.h"
#include "results.h"

#define FORMAT_NAME "smalti-golden"

enum {
    FORMAT_VERSION = 1
};

typedef enum {
    MEMBER_TEXT,
    MEMBER_NUMBERS, // An array, unless there is one.
    MEMBER_OUTCOME
} MemberKind;

typedef struct {
    const char *key;
    MemberKind kind;
    size_t offset, size;
    bool is_required; // The others are left out where they are zero.
} Member;

#define OF(type, field) offsetof(type, field), sizeof(((type *)0)->field)

static const Member run_members[] = {
    {"suite", MEMBER_TEXT, OF(Results, suite), true},
    {"smalti_version", MEMBER_TEXT, OF(Results, program_version), true},
    {"pixel_revision", MEMBER_NUMBERS, OF(Results, pixel_revision), true},
    {"chosen_count", MEMBER_NUMBERS, OF(Results, chosen_count), true},
    {"chosen_checksum", MEMBER_TEXT, OF(Results, chosen_checksum), true},
    {"shard", MEMBER_NUMBERS, OF(Results, shard), false},
    {0},
};

static const Member case_members[] = {
    {"index", MEMBER_NUMBERS, OF(Result, index), true},
    {"name", MEMBER_TEXT, OF(Result, name), true},
    {"status", MEMBER_OUTCOME, OF(Result, outcome), true},
    {"summary", MEMBER_TEXT, OF(Result, summary), false},
    {"causes", MEMBER_TEXT, OF(Result, causes), false},
    {"messages", MEMBER_TEXT, OF(Result, messages), false},
    {"command", MEMBER_TEXT, OF(Result, command), false},
    {"width", MEMBER_NUMBERS, OF(Result, width), false},
    {"height", MEMBER_NUMBERS, OF(Result, height), false},
    {"golden_width", MEMBER_NUMBERS, OF(Result, golden_width), false},
    {"golden_height", MEMBER_NUMBERS, OF(Result, golden_height), false},
    {"pixel_count", MEMBER_NUMBERS, OF(Result, pixel_count), false},
    {"largest_error", MEMBER_NUMBERS, OF(Result, largest_error), false},
    {"bounds", MEMBER_NUMBERS, OF(Result, bounds), false},
    {"golden_image", MEMBER_TEXT, OF(Result, images[IMAGE_GOLDEN]), false},
    {"actual_image", MEMBER_TEXT, OF(Result, images[IMAGE_ACTUAL]), false},
    {"difference_image", MEMBER_TEXT, OF(Result, images[IMAGE_DIFFERENCE]), false},
    {0},
};

static bool is_zero(const char *field, size_t size) {
    return field[0] == 0 && memcmp(field, field + 1, size - 1) == 0;
}

static void write_numbers(FILE *stream, const uint64_t *numbers, size_t count) {
    fputs(count > 1 ? "[" : "", stream);
    for (size_t i = 0; i < count; i++) {
        fprintf(stream, "%s%" PRIu64, i > 0 ? ", " : "", numbers[i]);
    }
    fputs(count > 1 ? "]" : "", stream);
}

static void write_members(FILE *stream, const Member *members, const void *object,
                          const char *separator) {
    for (const Member *member = members; member->key; member++) {
        const void *field = (const char *)object + member->offset;
        if (!member->is_required && is_zero(field, member->size)) {
            continue;
        }
        fprintf(stream, "%s\"%s\": ", member == members ? "" : separator, member->key);
        if (member->kind == MEMBER_NUMBERS) {
            write_numbers(stream, field, member->size / sizeof(uint64_t));
        } else {
            write_json_string(stream, member->kind == MEMBER_TEXT
                                          ? *(char *const *)field
                                          : outcome_names[*(const Outcome *)field]);
        }
    }
}

void write_results_json(FILE *stream, const Results *results) {
    fprintf(stream, "{\n  \"format\": \"" FORMAT_NAME "\",\n  \"version\": %d,\n  ",
            FORMAT_VERSION);
    write_members(stream, run_members, results, ",\n  ");
    fputs(",\n  \"counts\": {", stream);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        fprintf(stream, "%s\"%s\": %zu", outcome > 0 ? ", " : "", outcome_names[outcome],
                count_outcome(results, outcome));
    }
    fputs("},\n  \"cases\": [", stream);
    for (size_t i = 0; i < results->cases.count; i++) {
        fputs(i > 0 ? ",\n    {" : "\n    {", stream);
        write_members(stream, case_members, &results->cases.items[i], ", ");
        fputc('}', stream);
    }
    fputs("\n  ]\n}\n", stream);
}

static void read_numbers(JsonReader *reader, uint64_t *numbers, size_t count) {
    if (count == 1) {
        numbers[0] = json_whole_number(reader);
        return;
    }
    for (uint64_t i = 0; json_next(reader, "[]", i); i++) {
        numbers[i % count] = json_whole_number(reader);
    }
}

static Outcome read_outcome(JsonReader *reader) {
    char *name = json_string(reader);
    Outcome outcome = 0;
    while (outcome < OUTCOME_FAILED && strcmp(name, outcome_names[outcome]) != 0) {
        outcome++;
    }
    if (strcmp(name, outcome_names[outcome]) != 0) {
        json_fail(reader, "a known status");
    }
    free(name);
    return outcome;
}

static void read_text(JsonReader *reader, char **field) {
    char *text = json_string(reader);
    free(*field);
    *field = readable_lines(text);
    free(text);
}

// Gives a bit for the member's row in the table. A key that a later release adds is passed over.
static uint32_t read_member(JsonReader *reader, const char *key, const Member *members,
                            void *object) {
    const Member *member = members;
    while (member->key && strcmp(member->key, key) != 0) {
        member++;
    }
    void *field = (char *)object + member->offset;
    if (!member->key) {
        json_skip_value(reader);
    } else if (member->kind == MEMBER_NUMBERS) {
        read_numbers(reader, field, member->size / sizeof(uint64_t));
    } else if (member->kind == MEMBER_OUTCOME) {
        *(Outcome *)field = read_outcome(reader);
    } else {
        read_text(reader, field);
    }
    return 1u << (member - members);
}

static void require_members(JsonReader *reader, const Member *members, uint32_t found) {
    for (const Member *member = members; member->key; member++) {
        if (member->is_required && !(found >> (member - members) & 1)) {
            json_fail(reader, member->key);
        }
    }
}

static void read_case(JsonReader *reader, Result *result) {
    uint32_t found = 0;
    for (uint64_t i = 0; json_next(reader, "{}", i); i++) {
        char *key = json_key(reader);
        found |= read_member(reader, key, case_members, result);
        free(key);
    }
    require_members(reader, case_members, found);
    if (result->outcome != OUTCOME_PASSED && !result->summary) {
        json_fail(reader, "summary");
    }
}

static void read_cases(JsonReader *reader, Results *results) {
    for (uint64_t i = 0; json_next(reader, "[]", i); i++) {
        require_memory(ARRAY_PUSH(&results->cases, (Result){0}));
        read_case(reader, &ARRAY_LAST(&results->cases));
    }
}

// Gives the format's version, and stops at one that is too new.
static uint64_t read_run(JsonReader *reader, Results *results) {
    uint32_t found = 0;
    uint64_t version = 0;
    for (uint64_t i = 0; version <= FORMAT_VERSION && json_next(reader, "{}", i); i++) {
        char *key = json_key(reader);
        if (strcmp(key, "version") == 0) {
            version = json_whole_number(reader);
        } else if (strcmp(key, "cases") == 0) {
            read_cases(reader, results);
        } else {
            found |= read_member(reader, key, run_members, results);
        }
        free(key);
    }
    require_members(reader, run_members, found);
    return version;
}

static ExitStatus report_fault(const char *path, const char *text, const JsonReader *reader) {
    uint32_t line = 1;
    uint32_t column = 1;
    for (; text < reader->at; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + 1;
    }
    print_message(path, line, column, "damaged results: expected ", reader->fault);
    return STATUS_FAILURE;
}

static ExitStatus parse_results(const char *path, const char *text, Results *results) {
    JsonReader reader = {text, NULL};
    uint64_t version = read_run(&reader, results);
    if (version > FORMAT_VERSION) {
        return input_error(
            path, "these results are of version %" PRIu64 ", and need a newer smalti", version);
    }
    if (json_peek(&reader) != '\0') {
        json_fail(&reader, "the end of the file");
    }
    return reader.fault ? report_fault(path, text, &reader) : STATUS_SUCCESS;
}

ExitStatus read_results_json(const char *path, const smalti_limits *limits, Results *results) {
    *results = (Results){0};
    char *text;
    size_t size;
    smalti_error error;
    ExitStatus status = read_text_file(path, limits, &text, &size, &error) == SMALTI_OK
                            ? parse_results(path, text, results)
                            : library_error(path, &error);
    free(text);
    return status;
}
