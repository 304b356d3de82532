#include "escapes.h"

#include <ctype.h>
#include <string.h>

#include "diagnostics.h"

// Those that XML forbids, and those that a terminal obeys.
static bool is_unreadable(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0) ||
           (character >= 0xd800 && character < 0xe000) || character == 0xfffe ||
           character == 0xffff || character > 0x10ffff;
}

// The length of the readable UTF-8 character that the text starts with, or 0.
static size_t readable_length(const char *text) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return is_unreadable(bytes[0]) ? 0 : 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return 0;
    }
    size_t length = 2u + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        character = character << 6 | (bytes[i] & 0x3fu);
    }
    return character < least_of_length[length] || is_unreadable(character) ? 0 : length;
}

static char *spell_out(const char *text, bool keeps_newlines) {
    TextStream result;
    open_text(&result);
    while (*text) {
        size_t length = readable_length(text);
        if (length > 0) {
            fwrite(text, 1, length, result.stream);
        } else if (*text == '\n' && keeps_newlines) {
            fputs(text[1] ? "\n" : "", result.stream);
        } else {
            fprintf(result.stream, "\\x%02x", (unsigned char)*text);
        }
        text += length > 0 ? length : 1;
    }
    return close_text(&result);
}

char *readable_line(const char *text) {
    return spell_out(text, false);
}

char *readable_lines(const char *text) {
    return spell_out(text, true);
}

static bool is_plain(char byte) {
    return isalnum((unsigned char)byte) || strchr("_./@+,:-", byte);
}

// The $'...' of bash is not in every shell.
static void write_through_printf(FILE *stream, const char *word) {
    fputs(" \"$(printf '", stream);
    for (; *word; word++) {
        fprintf(stream, is_plain(*word) && *word != '-' ? "%c" : "\\%03o", (unsigned char)*word);
    }
    fputs("')\"", stream);
}

void write_shell_word(FILE *stream, const char *word) {
    const char *quote = "";
    for (const char *rest = word; *rest; rest += readable_length(rest)) {
        if (readable_length(rest) == 0) {
            write_through_printf(stream, word);
            return;
        }
        quote = is_plain(*rest) ? quote : "'";
    }
    fprintf(stream, " %s", quote);
    for (; *word; word++) {
        fprintf(stream, *word == '\'' ? "'\\'%c" : "%c", *word);
    }
    fputs(quote, stream);
}
