// What is known while a scene file is written.
#ifndef SMALTI_SCENE_FILE_WRITER_H
#define SMALTI_SCENE_FILE_WRITER_H

#include <zlib.h>

#include "base/stack.h"
#include "scene/encode.h"
#include "scene/file_format.h"

// A Store is a map here: the word after a key is its number, or 0 while it has none.
typedef struct {
    const char *name;
    smalti_write_function *write;
    void *context;
    ByteArray buffer, payload;
    uint64_t size;
    uLong checksum;
    Store by_address, by_content;
    uint32_t counts[TABLE_COUNT];
    smalti_transform transform; // That of the file at this point.
    smalti_path path;
    StackGuard stack;
    smalti_error *error;
} Writer;

// An image or a scene, or one of a scene's records.
typedef struct {
    const void *owner;
    uint32_t offset;
    uint32_t kind; // Of a paint.
} Subject;

static inline void put_source(Coder *payload, const smalti_scene *scene, uint32_t source) {
    put_bytes(payload, scene->sources.items + source + 1, scene->sources.items[source]);
}

// file_write.c

smalti_status write_bytes(Writer *writer, const void *bytes, size_t size);

// The record's last `later_size` bytes are left for the caller to write.
smalti_status write_record_start(Writer *writer, Tag tag, const Coder *payload, size_t later_size);
smalti_status write_record(Writer *writer, Tag tag, const Coder *payload);

// A record that holds only numbers.
smalti_status write_numbers(Writer *writer, Tag tag, const uint32_t *numbers, size_t count);

// file_write_definitions.c

// These define the subject on its first use.
smalti_status number_of(Writer *writer, Table table, Subject subject, uint32_t *number);
smalti_status number_of_scene(Writer *writer, const smalti_scene *scene, uint32_t *number);

// file_write_commands.c

// Writes a scene's commands and their end. The scenes that it uses must be in the file.
smalti_status write_content(Writer *writer, const smalti_scene *scene);

#endif
