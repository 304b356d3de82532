// Reads a scene file's frame: its signature, version and checksum.
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/error.h"
#include "base/limit_table.h"
#include "scene/file_replay.h"

enum {
    CHUNK_BYTES = 1 << 16
};

bool smalti_is_scene_file(const void *bytes, size_t size) {
    return bytes && size >= SMALTI_SCENE_SIGNATURE_SIZE &&
           memcmp(bytes, FILE_SIGNATURE, SMALTI_SCENE_SIGNATURE_SIZE) == 0;
}

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// The checksum comes first, so that a damaged version is not taken for a newer one.
static smalti_status check_frame(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                                 smalti_error *error) {
    TRY(check_limits(limits, error));
    if (!smalti_is_scene_file(bytes, size)) {
        return FAIL(error, SMALTI_ERROR_INPUT, "this is not a scene file");
    }
    TRY(check_limit(limits, LIMIT_INPUT_BYTES, size, error));
    if (size > MOST_FILE_BYTES) {
        return FAIL_FILE_SIZE(error);
    }
    if (size < FILE_HEADER_BYTES + FILE_CHECKSUM_BYTES ||
        crc32_z(0, bytes, size - FILE_CHECKSUM_BYTES) !=
            word_at(bytes + size - FILE_CHECKSUM_BYTES)) {
        return FAIL(error, SMALTI_ERROR_INPUT,
                    "the scene file is damaged or cut short: its checksum is wrong");
    }
    uint32_t version = word_at(bytes + SMALTI_SCENE_SIGNATURE_SIZE);
    if (version == 0 || version > SMALTI_SCENE_FILE_VERSION) {
        return FAIL(error, SMALTI_ERROR_INPUT,
                    "the scene file needs version %u of the format, and smalti %s reads up to "
                    "version %u",
                    version, smalti_version(), SMALTI_SCENE_FILE_VERSION);
    }
    return SMALTI_OK;
}

smalti_scene *smalti_scene_load(const void *bytes, size_t size, const smalti_limits *limits,
                                smalti_error *error) {
    return check_frame(bytes, size, limits, error) == SMALTI_OK
               ? replay_records(bytes, FILE_HEADER_BYTES, size - FILE_CHECKSUM_BYTES, limits, error)
               : NULL;
}

static smalti_status fail_to_read(const char *path, smalti_error *error) {
    return errno == ENOMEM
               ? FAIL_MEMORY(error)
               : FAIL(error, SMALTI_ERROR_IO, "cannot read %s: %s", path, strerror(errno));
}

// Stops as soon as the bytes are sure to be refused.
static smalti_status read_stream(FILE *stream, const char *path, const smalti_limits *limits,
                                 ByteArray *bytes, smalti_error *error) {
    struct stat file;
    TRY(check_limit(limits, LIMIT_INPUT_BYTES,
                    fstat(fileno(stream), &file) == 0 ? (uint64_t)file.st_size : 0, error));
    do {
        if (!ARRAY_RESERVE(bytes, CHUNK_BYTES)) {
            return FAIL_MEMORY(error);
        }
        bytes->count += fread(bytes->items + bytes->count, 1, CHUNK_BYTES, stream);
        if (ferror(stream)) {
            return fail_to_read(path, error);
        }
    } while (!feof(stream) && smalti_is_scene_file(bytes->items, bytes->count) &&
             bytes->count <= limit_value(limits, LIMIT_INPUT_BYTES));
    return SMALTI_OK;
}

smalti_scene *smalti_scene_load_file(const char *path, const smalti_limits *limits,
                                     smalti_error *error) {
    if (!path) {
        describe_error(error, SMALTI_ERROR_ARGUMENT, "the path is NULL");
        return NULL;
    }
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        fail_to_read(path, error);
        return NULL;
    }
    ByteArray bytes = {0};
    smalti_status status = read_stream(stream, path, limits, &bytes, error);
    (void)fclose(stream);
    smalti_scene *scene =
        status == SMALTI_OK ? smalti_scene_load(bytes.items, bytes.count, limits, error) : NULL;
    ARRAY_FREE(&bytes);
    return scene;
}
