#include "golden/record.h"

#include <smalti/font.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

typedef struct {
    const char *start;
    int length;
} Words;

typedef struct {
    Words name, value;
} Line;

// Moves past the next line. False at the end.
static bool take_line(const char **text, Line *line) {
    const char *start = *text;
    int name_length = (int)strcspn(start, "\t\n");
    const char *value = start + name_length + (start[name_length] == '\t');
    int value_length = (int)strcspn(value, "\n");
    *line = (Line){{start, name_length}, {value, value_length}};
    *text = value + value_length + (value[value_length] == '\n');
    return *start != '\0';
}

static bool are_equal(Words first, Words second) {
    return first.length == second.length &&
           memcmp(first.start, second.start, (size_t)first.length) == 0;
}

static bool has_line(const Record *record, Line wanted) {
    Line line;
    for (const char *rest = record->text; take_line(&rest, &line);) {
        if (are_equal(line.name, wanted.name) && are_equal(line.value, wanted.value)) {
            return true;
        }
    }
    return false;
}

static void blank_controls(char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            *text = ' ';
        }
    }
}

// A line that is there already is left out.
static smalti_status add_fact(Record *record, const char *name, const char *value,
                              smalti_error *error) {
    if (!name || !value) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "a golden's fact has a NULL name or value");
    }
    Record added;
    size_t used = strlen(record->text);
    int length = snprintf(added.text, sizeof added.text, "%s %s", name, value);
    if (length < 0 || used + (size_t)length + sizeof "\n" > sizeof record->text) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "a golden records at most %zu bytes",
                    sizeof record->text);
    }
    blank_controls(added.text);
    added.text[strlen(name)] = '\t';
    Line line;
    const char *rest = added.text;
    if (take_line(&rest, &line) && !has_line(record, line)) {
        memcpy(stpcpy(record->text + used, added.text), "\n", sizeof "\n");
    }
    return SMALTI_OK;
}

static smalti_status add_font(Record *record, const smalti_font *font, smalti_error *error) {
#ifdef SMALTI_HAS_TEXT
    if (font) {
        char name[300];
        (void)snprintf(name, sizeof name, "font %s %s", smalti_font_family(font),
                       smalti_font_style_name(font));
        return add_fact(record, name, smalti_font_version(font), error);
    }
#endif
    (void)record;
    (void)font;
    return FAIL(error, SMALTI_ERROR_ARGUMENT, "a golden's font is NULL");
}

smalti_status make_record(const smalti_golden_options *options, Record *record,
                          smalti_error *error) {
    record->text[0] = '\0';
    if (!options->foreign) {
        char revision[16];
        (void)snprintf(revision, sizeof revision, "%u", smalti_pixel_revision());
        TRY(add_fact(record, "smalti pixel revision", revision, error));
    }
    for (size_t i = 0; i < options->font_count; i++) {
        TRY(add_font(record, options->fonts[i], error));
    }
    for (size_t i = 0; i < options->fact_count; i++) {
        TRY(add_fact(record, options->facts[i].name, options->facts[i].value, error));
    }
    return SMALTI_OK;
}

// Finds a line of `record` that has this name and that `other` lacks.
static bool find_unshared(const Record *record, const Record *other, Words name, Line *line) {
    for (const char *rest = record->text; take_line(&rest, line);) {
        if (are_equal(line->name, name) && !has_line(other, *line)) {
            return true;
        }
    }
    return false;
}

__attribute__((format(printf, 3, 4))) static void add_cause(char *causes, size_t capacity,
                                                            const char *format, ...) {
    size_t used = strlen(causes);
    if (used > 0 && used + 1 < capacity) {
        causes[used++] = '\n';
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(causes + used, capacity - used, format, arguments);
    va_end(arguments);
}

#define WORDS(words) (words).length, (words).start

static void list_changes(const Record *before, const Record *after, char *causes, size_t capacity) {
    Line line;
    Line counterpart;
    for (const char *rest = after->text; take_line(&rest, &line);) {
        if (has_line(before, line)) {
            continue;
        }
        if (find_unshared(before, after, line.name, &counterpart)) {
            add_cause(causes, capacity, "%.*s changed from %.*s to %.*s", WORDS(line.name),
                      WORDS(counterpart.value), WORDS(line.value));
        } else {
            add_cause(causes, capacity, "%.*s is new: %.*s", WORDS(line.name), WORDS(line.value));
        }
    }
    for (const char *rest = before->text; take_line(&rest, &line);) {
        if (!has_line(after, line) && !find_unshared(after, before, line.name, &counterpart)) {
            add_cause(causes, capacity, "%.*s is no longer used", WORDS(line.name));
        }
    }
}

void describe_changes(const Record *before, const Record *after, char *causes, size_t capacity) {
    causes[0] = '\0';
    if (before->text[0] == '\0') {
        add_cause(causes, capacity, "the golden has no record of how it was made");
        return;
    }
    list_changes(before, after, causes, capacity);
    if (causes[0] == '\0') {
        add_cause(causes, capacity, "nothing that the golden records has changed");
    }
}
