// Follows links to data URIs and to files under the resources folder.
#include <errno.h>
#include <sys/stat.h>

#include "svg/bytes.h"

static bool refuse(smalti_svg *svg, const char *reason) {
    svg_fail(svg, (Place){0}, SMALTI_ERROR_INPUT, "%s", reason);
    return false;
}

// Decodes in place, which is safe because the output is the shorter.
static bool decode_base64(smalti_svg *svg, Bytes *bytes, size_t start) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int8_t values[UINT8_MAX + 1];
    memset(values, -1, sizeof values);
    for (int8_t i = 0; alphabet[i]; i++) {
        values[(uint8_t)alphabet[i]] = i;
    }
    size_t end = bytes->count;
    bytes->count = start;
    uint32_t bits = 0;
    unsigned bit_count = 0;
    for (size_t i = start; i < end && bytes->items[i] != '='; i++) {
        int8_t value = values[(uint8_t)bytes->items[i]];
        if (value >= 0) {
            bits = bits << 6 | (uint8_t)value;
            bit_count += 6;
        } else if (!is_space(bytes->items[i])) {
            return refuse(svg, "its base64 data is damaged");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes->items[bytes->count++] = (char)(bits >> bit_count);
        }
    }
    return true;
}

static bool read_data_uri(smalti_svg *svg, Span uri, Bytes *bytes) {
    Span header = take_item(&uri, ',');
    bool base64 = false;
    while (!span_is_empty(header)) {
        base64 = span_is(take_item(&header, ';'), "base64");
    }
    size_t start = bytes->count;
    return bytes_from_percent_encoding(svg, uri, bytes) &&
           (!base64 || decode_base64(svg, bytes, start));
}

static bool has_scheme(Span link) {
    return take_prefix(&link, "//") ||
           (!span_is_empty(take_word(&link)) && take_character(&link, ':'));
}

static Span without_query(Span link) {
    Span path = {link.at, link.at};
    while (path.end < link.end && *path.end != '?' && *path.end != '#') {
        path.end++;
    }
    return path;
}

static bool join_path(smalti_svg *svg, const char *folder, Span link, Bytes *path) {
    if (span_peek(link) != '/' &&
        !(bytes_append(svg, path, span_of(folder)) && bytes_append(svg, path, span_of("/")))) {
        return false;
    }
    return bytes_from_percent_encoding(svg, without_query(link), path) &&
           svg_allocated(svg, ARRAY_PUSH(path, '\0'));
}

static char *resolve_path(smalti_svg *svg, const char *path, const char *reason) {
    char *resolved = realpath(path, NULL);
    if (!resolved && svg_allocated(svg, errno != ENOMEM)) {
        refuse(svg, reason);
    }
    return resolved;
}

static bool lies_under(const char *file, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(file, folder, length) == 0 && (file[length] == '/' || length == 1);
}

// Both paths are resolved first, so that neither ".." nor a symbolic link leads out.
static bool read_resource(smalti_svg *svg, const char *path, Bytes *bytes) {
    char *folder =
        resolve_path(svg, svg->options.resources_directory, "the resources folder was not found");
    char *file = resolve_path(svg, path, "the file was not found");
    if (folder && file) {
        struct stat status;
        if (!lies_under(file, folder)) {
            refuse(svg, "the file is outside the resources folder");
        } else if (stat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
            refuse(svg, "it is not a regular file");
        } else {
            bytes_from_file(svg, file, bytes);
        }
    }
    free(folder);
    free(file);
    return !svg_failed(svg);
}

// The function is given the link as the document itself would have written it.
static bool ask_caller(smalti_svg *svg, const char *folder, Span link, Bytes *bytes) {
    const smalti_svg_options *options = &svg->options;
    size_t base_length = strlen(options->base_directory);
    Bytes name = {0};
    if (!has_scheme(link) && span_peek(link) != '/' && strlen(folder) > base_length &&
        strncmp(folder, options->base_directory, base_length) == 0) {
        bytes_append(svg, &name, span_of(folder + base_length + 1));
        bytes_append(svg, &name, span_of("/"));
    }
    size_t size = 0;
    const char *data = NULL;
    if (bytes_append(svg, &name, link) && svg_allocated(svg, ARRAY_PUSH(&name, '\0')) &&
        !svg_failed(svg)) {
        data = options->load_resource(options->resource_context, name.items, &size);
    }
    ARRAY_FREE(&name);
    return data && count_input(svg, size) && bytes_append(svg, bytes, (Span){data, data + size});
}

bool bytes_from_link(smalti_svg *svg, const char *folder, Span link, Bytes *bytes) {
    if (take_prefix(&link, "data:")) {
        return read_data_uri(svg, link, bytes);
    }
    if (svg->options.load_resource && svg->host.depth == 0 &&
        ask_caller(svg, folder, link, bytes)) {
        return true;
    }
    if (take_prefix(&link, "file:///")) {
        link.at--;
    } else if (has_scheme(link)) {
        return refuse(svg, "only local files and data URIs are read");
    }
    if (svg->host.depth > 0) {
        return refuse(svg, "an SVG image or a linked document may not read files");
    }
    if (!svg->options.resources_directory) {
        return refuse(svg, "no resources folder is set");
    }
    Bytes path = {0};
    bool read = join_path(svg, folder, link, &path) && read_resource(svg, path.items, bytes);
    ARRAY_FREE(&path);
    return read;
}

const char *folder_of_link(smalti_svg *svg, const char *folder, Span link) {
    const char *slash = memrchr(link.at, '/', span_length(link));
    if (!slash || has_scheme(link)) {
        return folder;
    }
    Bytes path = {0};
    bytes_append(svg, &path, span_of(*link.at == '/' ? "" : folder));
    bytes_append(svg, &path, span_of("/"));
    bytes_from_percent_encoding(svg, (Span){link.at, slash}, &path);
    const char *joined = svg_copy_text(svg, bytes_span(&path));
    ARRAY_FREE(&path);
    return joined;
}
