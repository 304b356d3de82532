#include "svg/bytes.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/huge_pages.h"
#include "svg/input_limits.h"

bool bytes_append(smalti_svg *svg, Bytes *bytes, Span more) {
    size_t size = span_length(more);
    if (!svg_allocated(svg, ARRAY_RESERVE(bytes, size))) {
        return false;
    }
    if (size > 0) {
        memcpy(bytes->items + bytes->count, more.at, size);
        bytes->count += size;
    }
    return true;
}

bool bytes_expect(smalti_svg *svg, Bytes *bytes, size_t size) {
    if (bytes->items) {
        return svg_allocated(svg, ARRAY_RESERVE(bytes, size));
    }
    bytes->items = allocate_to_fill(size);
    bytes->capacity = bytes->items ? size : 0;
    return svg_allocated(svg, bytes->items != NULL);
}

static void fail_to_read(smalti_svg *svg) {
    char buffer[128];
    svg_fail(svg, (Place){0}, SMALTI_ERROR_IO, "cannot read the file: %s",
             strerror_r(errno, buffer, sizeof buffer));
}

static bool input_fits(smalti_svg *svg, size_t size) {
    return svg_is_within(svg, (Place){0}, LIMIT_INPUT_BYTES, svg->input_bytes + size);
}

bool count_input(smalti_svg *svg, size_t size) {
    bool fits = input_fits(svg, size);
    svg->input_bytes += fits ? size : 0;
    return fits;
}

static void read_to_end(smalti_svg *svg, int file, Bytes *bytes) {
    while (svg_may_go_on(svg) && svg_allocated(svg, ARRAY_RESERVE(bytes, 1))) {
        size_t room = MIN(bytes->capacity - bytes->count, MIB(16));
        ssize_t size = read(file, bytes->items + bytes->count, room);
        if (size == 0) {
            return;
        }
        if (size > 0) {
            bytes->count += (size_t)size;
            count_input(svg, (size_t)size);
        } else if (errno != EINTR) {
            fail_to_read(svg);
        }
    }
}

bool bytes_from_file(smalti_svg *svg, const char *path, Bytes *bytes) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        fail_to_read(svg);
        return false;
    }
    struct stat status;
    size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    if (input_fits(svg, size) && bytes_expect(svg, bytes, size + 1)) {
        read_to_end(svg, file, bytes);
    }
    (void)close(file);
    return !svg_failed(svg);
}

bool bytes_from_percent_encoding(smalti_svg *svg, Span text, Bytes *bytes) {
    if (!svg_allocated(svg, ARRAY_RESERVE(bytes, span_length(text)))) {
        return false;
    }
    while (text.at < text.end) {
        char c = *text.at++;
        if (c == '%' && span_length(text) >= 2 && hex_digit_value(text.at[0]) >= 0 &&
            hex_digit_value(text.at[1]) >= 0) {
            c = (char)(hex_digit_value(text.at[0]) * 16 + hex_digit_value(text.at[1]));
            text.at += 2;
        }
        bytes->items[bytes->count++] = c;
    }
    return true;
}
