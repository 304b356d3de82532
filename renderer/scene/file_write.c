// Writes a scene file: its head, the frame of each record, and its checksum.
#include "base/float_mode.h"
#include "base/output_file.h"
#include "scene/file_writer.h"

enum {
    BUFFER_BYTES = 1 << 16
};

static smalti_status send_bytes(Writer *writer, const uint8_t *bytes, size_t size) {
    writer->size += size;
    if (writer->size > MOST_FILE_BYTES - FILE_CHECKSUM_BYTES) {
        return FAIL_FILE_SIZE(writer->error);
    }
    writer->checksum = crc32_z(writer->checksum, bytes, size);
    return writer->write(writer->context, bytes, size) ? SMALTI_OK
                                                       : fail_to_write(writer->name, writer->error);
}

static smalti_status flush(Writer *writer) {
    size_t size = writer->buffer.count;
    writer->buffer.count = 0;
    return size > 0 ? send_bytes(writer, writer->buffer.items, size) : SMALTI_OK;
}

smalti_status write_bytes(Writer *writer, const void *bytes, size_t size) {
    if (writer->buffer.count + size > BUFFER_BYTES) {
        TRY(flush(writer));
    }
    if (size > BUFFER_BYTES) {
        return send_bytes(writer, bytes, size);
    }
    Coder coder = {.output = &writer->buffer};
    put_bytes(&coder, bytes, size);
    return coder.status == SMALTI_OK ? SMALTI_OK : FAIL_MEMORY(writer->error);
}

smalti_status write_record_start(Writer *writer, Tag tag, const Coder *payload, size_t later_size) {
    Coder head = {.output = &writer->buffer};
    put_varint(&head, tag);
    put_varint(&head, (uint32_t)(payload->output->count + later_size));
    if (payload->status != SMALTI_OK || head.status != SMALTI_OK) {
        return FAIL_MEMORY(writer->error);
    }
    return write_bytes(writer, payload->output->items, payload->output->count);
}

smalti_status write_record(Writer *writer, Tag tag, const Coder *payload) {
    return write_record_start(writer, tag, payload, 0);
}

smalti_status write_numbers(Writer *writer, Tag tag, const uint32_t *numbers, size_t count) {
    Coder payload = coder_into(&writer->payload);
    for (size_t i = 0; i < count; i++) {
        put_varint(&payload, numbers[i]);
    }
    return write_record(writer, tag, &payload);
}

static smalti_status write_all(Writer *writer, const smalti_scene *scene) {
    const uint32_t version = 1; // The lowest that has all the records written here.
    uint32_t number = 0;
    TRY(write_bytes(writer, FILE_SIGNATURE, SMALTI_SCENE_SIGNATURE_SIZE));
    TRY(write_bytes(writer, &version, sizeof version));
    TRY(number_of_scene(writer, scene, &number));
    TRY(flush(writer));
    uint32_t checksum = (uint32_t)writer->checksum;
    return writer->write(writer->context, &checksum, sizeof checksum)
               ? SMALTI_OK
               : fail_to_write(writer->name, writer->error);
}

static smalti_status write_scene(const smalti_scene *scene, Writer writer) {
    USE_DEFAULT_FLOAT_MODE();
    writer.stack = stack_guard();
    smalti_status status = write_all(&writer, scene);
    ARRAY_FREE(&writer.buffer);
    ARRAY_FREE(&writer.payload);
    store_free(&writer.by_address);
    store_free(&writer.by_content);
    path_free_arrays(&writer.path);
    return status;
}

smalti_status smalti_scene_stream_file(const smalti_scene *scene, smalti_write_function *write,
                                       void *context, smalti_error *error) {
    if (!scene || !write) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the scene or the write function is NULL");
    }
    return write_scene(scene, (Writer){"the scene file", write, context, .error = error});
}

smalti_status smalti_scene_write_file(const smalti_scene *scene, const char *path,
                                      smalti_error *error) {
    if (!scene || !path) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the scene or the path is NULL");
    }
    OutputFile file;
    TRY(output_file_open(&file, path, error));
    smalti_status status =
        write_scene(scene, (Writer){path, output_file_write, &file, .error = error});
    return output_file_close(&file, status, error);
}
