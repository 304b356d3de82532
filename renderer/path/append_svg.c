// Path data from a caller, with the place of its first error.
#include "base/error.h"
#include "base/float_mode.h"
#include "path/path_data.h"

static const char byte_order_mark[] = "\xef\xbb\xbf";

static void locate_error(smalti_error *error, const char *text, const char *fault) {
    error->line = error->column = 1;
    for (; text < fault; text++) {
        error->line += *text == '\n';
        error->column = *text == '\n' ? 1 : error->column + 1;
    }
}

smalti_status smalti_path_append_svg(smalti_path *path, const char *data, const char *end,
                                     smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!data || (end && end < data)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "path data is NULL, or ends before it starts");
    }
    Span text = end ? (Span){data, end} : span_of(data);
    size_t mark_length = strlen(byte_order_mark);
    if (span_length(text) >= mark_length && memcmp(data, byte_order_mark, mark_length) == 0) {
        text.at += mark_length;
    }
    PathDataReader reader = {.rest = text};
    path_add_data(path, &reader);
    TRY(path_report(path, error));
    if (reader.error && error) {
        describe_error(error, SMALTI_ERROR_INPUT, "%s", reader.error);
        locate_error(error, text.at, reader.rest.at);
    }
    return reader.error ? SMALTI_ERROR_INPUT : SMALTI_OK;
}
