#include "values.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

static bool parse_flag(const ValueKind *kind, const char *text, void *field) {
    (void)kind;
    (void)text;
    *(bool *)field = true;
    return true;
}

static bool parse_text(const ValueKind *kind, const char *text, void *field) {
    (void)kind;
    *(const char **)field = text;
    return text[0] != '\0';
}

static bool parse_listed_text(const ValueKind *kind, const char *text, void *field) {
    WordList *list = field;
    return parse_text(kind, text, &list->words[list->count++]);
}

// Reads a number that `terminator` must follow, and moves past both.
static bool read_whole(const char **text, char terminator, uint32_t least, uint32_t most,
                       uint32_t *number) {
    char *end;
    unsigned long long value = strtoull(*text, &end, 10);
    bool valid = isdigit((unsigned char)**text) && *end == terminator;
    *text = end + 1;
    *number = (uint32_t)value;
    return valid && value >= least && value <= most;
}

static bool parse_whole(const ValueKind *kind, const char *text, void *field) {
    return read_whole(&text, '\0', kind->least, kind->most, field);
}

static bool parse_sides(const ValueKind *kind, const char *text, void *field) {
    SideList *list = field;
    for (list->count = 0; list->count < MOST_SIDES;) {
        char terminator = strchr(text, ',') ? ',' : '\0';
        bool valid =
            read_whole(&text, terminator, kind->least, kind->most, &list->sides[list->count++]);
        if (!valid || !terminator) {
            return valid;
        }
    }
    return false;
}

static bool parse_mebibytes(const ValueKind *kind, const char *text, void *field) {
    uint32_t mebibytes;
    bool valid = parse_whole(kind, text, &mebibytes);
    *(uint64_t *)field = (uint64_t)mebibytes << 20;
    return valid;
}

static bool parse_positive(const ValueKind *kind, const char *text, void *field) {
    (void)kind;
    char *end;
    double value = strtod(text, &end);
    *(double *)field = value;
    return *end == '\0' && isfinite(value) && value > 0;
}

static bool parse_color(const ValueKind *kind, const char *text, void *field) {
    (void)kind;
    return smalti_svg_parse_color(text, field);
}

static bool parse_optional_color(const ValueKind *kind, const char *text, void *field) {
    OptionalColor *optional = field;
    optional->is_given = true;
    return parse_color(kind, text, &optional->color);
}

static bool parse_region(const ValueKind *kind, const char *text, void *field) {
    (void)kind;
    smalti_region *region = field;
    return read_whole(&text, ',', 0, SMALTI_MAX_PICTURE_SIDE, &region->x) &&
           read_whole(&text, ',', 0, SMALTI_MAX_PICTURE_SIDE, &region->y) &&
           read_whole(&text, ',', 1, SMALTI_MAX_PICTURE_SIDE, &region->width) &&
           read_whole(&text, '\0', 1, SMALTI_MAX_PICTURE_SIDE, &region->height);
}

static bool parse_another_region(const ValueKind *kind, const char *text, void *field) {
    RegionList *list = field;
    require_memory(ARRAY_RESERVE(list, 1));
    return parse_region(kind, text, &list->items[list->count++]);
}

static bool parse_shard(const ValueKind *kind, const char *text, void *field) {
    Shard *shard = field;
    return read_whole(&text, '/', 1, kind->most, &shard->number) &&
           read_whole(&text, '\0', shard->number, kind->most, &shard->count);
}

char *describe_kind(const ValueKind *kind) {
    return kind->expected ? format_text("%s", kind->expected)
                          : format_text("a whole number from %u to %u", kind->least, kind->most);
}

bool parse_choice(const ValueKind *kind, const char *text, void *field) {
    const char *word = kind->placeholder;
    for (unsigned index = 0; *word; index++) {
        size_t length = strcspn(word, "|");
        if (strlen(text) == length && strncmp(word, text, length) == 0) {
            memcpy(field, &index, sizeof index);
            return true;
        }
        word += length + (word[length] == '|');
    }
    return false;
}

enum {
    LARGEST_COUNT = 1000000
};

static const char region_words[] = "X,Y,W,H in whole pixels, with W and H above 0";

const ValueKind flag_value = {.parse = parse_flag};
const ValueKind file_value = {parse_text, "FILE", .expected = "a file's name"};
const ValueKind folder_value = {parse_text, "DIR", .expected = "a folder's name"};
const ValueKind files_value = {parse_listed_text, "FILE", .expected = "a file's name"};
const ValueKind folders_value = {parse_listed_text, "DIR", .expected = "a folder's name"};
const ValueKind list_value = {parse_text, "LIST", .expected = "words with commas between"};
const ValueKind id_value = {parse_text, "ID", .expected = "an element's id"};
const ValueKind name_value = {parse_text, "NAME", .expected = "a name"};
const ValueKind count_value = {parse_whole, "N", .least = 1, .most = LARGEST_COUNT};
const ValueKind side_value = {parse_whole, "N", .least = 1, .most = SMALTI_MAX_PICTURE_SIDE};
const ValueKind sides_value = {parse_sides, "N,N...",
                               "up to 64 numbers of pixels with commas between", 1,
                               SMALTI_MAX_PICTURE_SIDE};
const ValueKind level_value = {parse_whole, "N", .most = UINT8_MAX};
const ValueKind mebibytes_value = {parse_mebibytes, "MIB", .least = 1, .most = LARGEST_COUNT};
const ValueKind positive_value = {parse_positive, "F", .expected = "a number above 0"};
const ValueKind color_value = {parse_color, "COLOR", .expected = "a CSS colour"};
const ValueKind optional_color_value = {parse_optional_color, "COLOR", .expected = "a CSS colour"};
const ValueKind region_value = {parse_region, "X,Y,W,H", .expected = region_words};
const ValueKind regions_value = {parse_another_region, "X,Y,W,H", .expected = region_words};
const ValueKind patterns_value = {parse_listed_text, "PATTERN", .expected = "a pattern"};
const ValueKind pixels_value = {parse_whole, "N", .most = UINT32_MAX};
const ValueKind shard_value = {parse_shard, "I/N", "I/N, with I from 1 to N",
                               .most = LARGEST_COUNT};
