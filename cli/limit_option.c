#include "limit_option.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "diagnostics.h"

static const smalti_limit_info *find_limit(const char *name, size_t length) {
    const smalti_limit_info *info;
    for (size_t i = 0; (info = smalti_limit_get_info(i)); i++) {
        if (strlen(info->name) == length && strncmp(info->name, name, length) == 0) {
            break;
        }
    }
    return info;
}

// 0 if the text is not an amount. One that overflows is the greatest.
static uint64_t read_amount(const char *text) {
    static const char suffixes[] = "KMGT";
    if (!isdigit((unsigned char)*text)) {
        return strcmp(text, "max") == 0 ? UINT64_MAX : 0;
    }
    char *end;
    uint64_t amount = strtoull(text, &end, 10);
    if (*end == '\0') {
        return amount;
    }
    const char *suffix = strchr(suffixes, *end);
    if (!suffix || end[1] != '\0') {
        return 0;
    }
    long shift = 10 * (suffix - suffixes + 1);
    return amount > UINT64_MAX >> shift ? UINT64_MAX : amount << shift;
}

static bool parse_limit(const ValueKind *kind, const char *text, void *field) {
    (void)kind;
    const char *equals = strchr(text, '=');
    const smalti_limit_info *info = equals ? find_limit(text, (size_t)(equals - text)) : NULL;
    uint64_t amount = info ? read_amount(equals + 1) : 0;
    if (amount > 0) {
        memcpy((char *)field + info->offset, &amount, sizeof amount);
    }
    return amount > 0;
}

const ValueKind limit_setting_value = {
    parse_limit, "NAME=VALUE", .expected = "a limit's name, = and a whole number above 0 or max"};

char *list_limit_names(void) {
    TextStream names;
    open_text(&names);
    const smalti_limit_info *info;
    for (size_t i = 0; (info = smalti_limit_get_info(i)); i++) {
        fprintf(names.stream, "%s%s", i > 0 ? ", " : "", info->name);
    }
    return close_text(&names);
}

void write_limit_options(FILE *stream, const smalti_limits *limits) {
    const smalti_limit_info *info;
    for (size_t i = 0; (info = smalti_limit_get_info(i)); i++) {
        uint64_t amount;
        memcpy(&amount, (const char *)limits + info->offset, sizeof amount);
        if (amount > 0) {
            fprintf(stream, " --limit %s=%" PRIu64, info->name, amount);
        }
    }
}

uint64_t most_input_bytes(const smalti_limits *limits) {
    const smalti_limit_info *info = find_limit("input-bytes", strlen("input-bytes"));
    return limits->input_bytes ? MIN(limits->input_bytes, info->greatest_value)
                               : info->default_value;
}
