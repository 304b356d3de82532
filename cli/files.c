#include "files.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/output_file.h"
#include "golden/folders.h"
#include "golden/lfs.h"
#include "interruption.h"
#include "limit_option.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

bool read_stream(FILE *stream, uint64_t most, char **bytes, size_t *size) {
    TextStream memory;
    open_text(&memory);
    char block[BUFSIZ];
    size_t length;
    uint64_t total = 0;
    do {
        length = fread(block, 1, sizeof block, stream);
        total += length;
        fwrite(block, 1, length, memory.stream);
    } while (length == sizeof block && total <= most);
    int cause = errno;
    *bytes = close_text(&memory);
    *size = memory.size;
    errno = cause;
    return feof(stream) || total > most;
}

static bool read_up_to(const char *path, uint64_t most, char **bytes, size_t *size) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return false;
    }
    bool is_read = read_stream(file, most, bytes, size);
    fclose(file);
    return is_read;
}

smalti_status read_file(const char *path, const smalti_limits *limits, char **bytes, size_t *size,
                        smalti_error *error) {
    uint64_t most = most_input_bytes(limits);
    struct stat file;
    *bytes = NULL;
    *size = stat(path, &file) == 0 ? (size_t)file.st_size : 0;
    if (*size <= most && !read_up_to(path, most, bytes, size)) {
        return FAIL(error, SMALTI_ERROR_IO, "cannot read it: %s", strerror(errno));
    }
    if (*size > most) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "its size is past the limit of %" PRIu64
                    " bytes; to raise it, use --limit input-bytes=N",
                    most);
    }
    return SMALTI_OK;
}

bool read_start(const char *path, char *start, size_t size) {
    memset(start, 0, size);
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return false;
    }
    bool is_read = fread(start, 1, size - 1, file) == size - 1 || feof(file);
    fclose(file);
    return is_read;
}

// PowerShell and Notepad write it. What does not convert stays as it is.
static void convert_utf16(char **text, size_t *size) {
    if (!starts_with(*text, "\xff\xfe") && !starts_with(*text, "\xfe\xff")) {
        return;
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return;
    }
    size_t left = *size;
    size_t room = 2 * left;
    char *converted = allocate_zeroed(room + 1, 1);
    char *source = *text;
    char *target = converted;
    if (iconv(converter, &source, &left, &target, &room) == (size_t)-1) {
        free(converted);
    } else {
        free(*text);
        *text = converted;
        *size = (size_t)(target - converted);
    }
    iconv_close(converter);
}

void decode_text(char **text, size_t *size) {
    convert_utf16(text, size);
    if (starts_with(*text, BYTE_ORDER_MARK)) {
        *size -= strlen(BYTE_ORDER_MARK);
        memmove(*text, *text + strlen(BYTE_ORDER_MARK), *size + 1);
    }
}

smalti_status read_text_file(const char *path, const smalti_limits *limits, char **text,
                             size_t *size, smalti_error *error) {
    TRY(read_file(path, limits, text, size, error));
    decode_text(text, size);
    return SMALTI_OK;
}

smalti_status read_stylesheet(const char *path, const smalti_limits *limits, char **text,
                              smalti_error *error) {
    size_t size = 0;
    TRY(read_text_file(path, limits, text, &size, error));
    return strlen(*text) == size ? SMALTI_OK : FAIL(error, SMALTI_ERROR_INPUT, ZERO_BYTE_ADVICE);
}

ExitStatus make_folders_for(const char *path) {
    smalti_error error;
    if (make_parent_folders(path, &error) != SMALTI_OK) {
        print_line(error.message);
        return STATUS_FAILURE;
    }
    return STATUS_SUCCESS;
}

ExitStatus write_file(const char *path, const char *bytes, size_t size) {
    smalti_error error;
    begin_writing();
    bool is_written = write_whole_file(path, bytes, size, &error) == SMALTI_OK;
    end_writing();
    return is_written ? STATUS_SUCCESS : library_error(PROGRAM_NAME, &error);
}

ExitStatus write_picture(const char *path, const smalti_bitmap *bitmap, smalti_renderer *renderer) {
    smalti_png_options options = {renderer,
                                  .render = &(smalti_render_options){.cancel = begin_writing()}};
    smalti_error error;
    bool is_written = smalti_bitmap_write_png(bitmap, path, &options, &error) == SMALTI_OK;
    end_writing();
    return is_written ? STATUS_SUCCESS : library_error(PROGRAM_NAME, &error);
}

ExitStatus refuse_lfs_pointer(const char *path) {
    return is_lfs_pointer(path) ? input_error(path, LFS_POINTER_ADVICE) : STATUS_SUCCESS;
}

ExitStatus read_picture(const char *path, const smalti_limits *limits, smalti_bitmap *bitmap) {
    smalti_error error;
    bool is_read = smalti_bitmap_read_png(path, limits, bitmap, &error) == SMALTI_OK;
    if (is_read) {
        return STATUS_SUCCESS;
    }
    return is_lfs_pointer(path) ? input_error(path, LFS_POINTER_ADVICE)
                                : library_error(path, &error);
}
