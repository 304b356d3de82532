#include "json_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../diagnostics.h"

enum {
    MOST_DEPTH = 64
};

void json_fail(JsonReader *reader, const char *expected) {
    reader->fault = reader->fault ? reader->fault : expected;
}

char json_peek(JsonReader *reader) {
    if (reader->fault) {
        return '\0';
    }
    reader->at += strspn(reader->at, " \t\r\n");
    return *reader->at;
}

static bool take(JsonReader *reader, char character) {
    bool is_next = json_peek(reader) == character;
    reader->at += is_next;
    return is_next;
}

static void expect(JsonReader *reader, char character, const char *expected) {
    if (!take(reader, character)) {
        json_fail(reader, expected);
    }
}

bool json_next(JsonReader *reader, const char *brackets, uint64_t index) {
    if (index == 0) {
        expect(reader, brackets[0], brackets[0] == '[' ? "an array" : "an object");
    }
    if (take(reader, brackets[1])) {
        return false;
    }
    if (index > 0) {
        expect(reader, ',', "a comma or a closing bracket");
    }
    return !reader->fault;
}

// Reads \uXXXX.
static uint32_t read_code_unit(JsonReader *reader) {
    char digits[5] = "";
    if (strncmp(reader->at, "\\u", 2) == 0) {
        memcpy(digits, reader->at + 2, strnlen(reader->at + 2, 4));
    }
    if (strspn(digits, "0123456789abcdefABCDEF") < 4) {
        json_fail(reader, "an escape");
        return 0;
    }
    reader->at += strlen("\\uXXXX");
    return (uint32_t)strtoul(digits, NULL, 16);
}

static void write_utf8(FILE *stream, uint32_t character) {
    static const uint8_t first_bits[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    fputc((int)(first_bits[more] | character >> 6 * more), stream);
    while (more-- > 0) {
        fputc((int)(0x80 | (character >> 6 * more & 0x3f)), stream);
    }
}

static void read_escape(JsonReader *reader, FILE *stream) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = reader->at[1] ? strchr(letters, reader->at[1]) : NULL;
    if (letter) {
        fputc(meanings[letter - letters], stream);
        reader->at += 2;
        return;
    }
    uint32_t character = read_code_unit(reader);
    if (character >= 0xd800 && character < 0xdc00) {
        character = 0x10000 + ((character & 0x3ff) << 10 | (read_code_unit(reader) & 0x3ff));
    }
    write_utf8(stream, character);
}

char *json_string(JsonReader *reader) {
    TextStream text;
    open_text(&text);
    expect(reader, '"', "a string");
    while (!reader->fault && *reader->at != '"') {
        if ((unsigned char)*reader->at < ' ') {
            json_fail(reader, "the end of a string");
        } else if (*reader->at == '\\') {
            read_escape(reader, text.stream);
        } else {
            fputc(*reader->at++, text.stream);
        }
    }
    take(reader, '"');
    return close_text(&text);
}

char *json_key(JsonReader *reader) {
    char *key = json_string(reader);
    expect(reader, ':', "a colon");
    return key;
}

uint64_t json_whole_number(JsonReader *reader) {
    if (!isdigit((unsigned char)json_peek(reader))) {
        json_fail(reader, "a whole number");
        return 0;
    }
    char *end;
    uint64_t number = strtoull(reader->at, &end, 10);
    reader->at = end;
    return number;
}

static void skip_value(JsonReader *reader, int depth) {
    char first = json_peek(reader);
    size_t word_length = strspn(reader->at, "0123456789+-.Eaeflnrstu");
    if (first == '"') {
        free(json_string(reader));
    } else if ((first == '[' || first == '{') && depth < MOST_DEPTH) {
        for (uint64_t i = 0; json_next(reader, first == '[' ? "[]" : "{}", i); i++) {
            free(first == '{' ? json_key(reader) : NULL);
            skip_value(reader, depth + 1);
        }
    } else if (first && word_length > 0) {
        reader->at += word_length;
    } else {
        json_fail(reader, "a value");
    }
}

void json_skip_value(JsonReader *reader) {
    skip_value(reader, 0);
}
