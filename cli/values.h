// The kinds of value that options take.
#ifndef SMALTI_CLI_VALUES_H
#define SMALTI_CLI_VALUES_H

#include <smalti/paint.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"

typedef struct {
    const char **words;
    size_t count;
} WordList;

enum {
    MOST_SIDES = 64
};

typedef struct {
    uint32_t sides[MOST_SIDES];
    size_t count;
} SideList;

typedef struct {
    smalti_color color;
    bool is_given;
} OptionalColor;

typedef ARRAY(smalti_region) RegionList;

// One of `count` parts of some work, counted from 1. Zeros for all of it.
typedef struct {
    uint32_t number, count;
} Shard;

typedef struct ValueKind ValueKind;

struct ValueKind {
    // Stores the value in `field`, or returns false if the text is not of this kind.
    bool (*parse)(const ValueKind *kind, const char *text, void *field);
    const char *placeholder; // NULL if the option takes no value.
    const char *expected;    // In words; NULL for a whole number, which has a range instead.
    uint32_t least, most;
};

// The placeholder lists the words, between bars, in the order of an enum that starts at 0.
bool parse_choice(const ValueKind *kind, const char *text, void *field);

#define CHOICE(words) (&(const ValueKind){parse_choice, words, .expected = (words)})

extern const ValueKind flag_value;           // bool
extern const ValueKind file_value;           // const char *
extern const ValueKind folder_value;         // const char *
extern const ValueKind list_value;           // const char *
extern const ValueKind id_value;             // const char *
extern const ValueKind name_value;           // const char *
extern const ValueKind files_value;          // WordList, with room for one more
extern const ValueKind folders_value;        // WordList, with room for one more
extern const ValueKind count_value;          // uint32_t
extern const ValueKind side_value;           // uint32_t
extern const ValueKind sides_value;          // SideList
extern const ValueKind level_value;          // uint32_t
extern const ValueKind mebibytes_value;      // uint64_t, in bytes
extern const ValueKind positive_value;       // double
extern const ValueKind color_value;          // smalti_color
extern const ValueKind optional_color_value; // OptionalColor
extern const ValueKind region_value;         // smalti_region
extern const ValueKind regions_value;        // RegionList
extern const ValueKind patterns_value;       // WordList, with room for one more
extern const ValueKind pixels_value;         // uint32_t
extern const ValueKind shard_value;          // Shard

// What a value must be, as in "a CSS colour". The caller frees it.
char *describe_kind(const ValueKind *kind);

#endif
