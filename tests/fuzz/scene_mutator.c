// Changes scene files record by record, since a blind change of length spoils all that follows it.
#include <stdlib.h>

#include "mutator.h"
#include "scene/file_format.h"

typedef struct {
    uint32_t tag, size;
    const uint8_t *start, *fields, *end;
} Record;

// In a file with no record, an empty one at its end.
static Record choose_record(const uint8_t *bytes, size_t size, unsigned *seed) {
    Record chosen = {.start = bytes + size, .fields = bytes + size, .end = bytes + size};
    Coder file = {.next = bytes + MIN(size, FILE_HEADER_BYTES), .end = bytes + size};
    for (int count = 1; coder_remaining(&file) > FILE_CHECKSUM_BYTES; count++) {
        Record record = {.start = file.next};
        record.tag = take_varint(&file);
        record.size = take_varint(&file);
        record.fields = skip_bytes(&file, record.size);
        record.end = file.next;
        if (!record.fields) {
            break;
        }
        chosen = rand_r(seed) % count == 0 ? record : chosen;
    }
    return chosen;
}

// Writes the file with `record` in place of the bytes of `gap`. Gives 0 if that does not fit.
static size_t splice(const uint8_t *bytes, size_t size, Record gap, const Record *record,
                     uint8_t *result, size_t capacity) {
    ByteArray spliced = {0};
    Coder coder = coder_into(&spliced);
    put_bytes(&coder, bytes, (size_t)(gap.start - bytes));
    if (record) {
        put_varint(&coder, record->tag);
        put_varint(&coder, record->size);
        put_bytes(&coder, record->fields, record->size);
    }
    put_bytes(&coder, gap.end, (size_t)(bytes + size - gap.end));
    size_t new_size = spliced.count <= capacity ? spliced.count : 0;
    if (new_size > 0) {
        memcpy(result, spliced.items, new_size);
    }
    ARRAY_FREE(&spliced);
    return new_size;
}

// Numbers that lie in a row end where their record does, or nearly.
static void put_awkward_number(uint8_t *fields, size_t size, unsigned *seed) {
    double wide = awkward_number(seed);
    float narrow = (float)wide;
    bool is_wide = rand_r(seed) % 2 == 0;
    size_t width = is_wide ? sizeof wide : sizeof narrow;
    if (size >= width) {
        size_t back = (size_t)rand_r(seed) % (size - width + 1);
        back -= rand_r(seed) % 2 == 0 ? back % width : 0;
        memcpy(fields + size - width - back, is_wide ? (void *)&wide : (void *)&narrow, width);
    }
}

static size_t change_record(uint8_t *bytes, size_t size, size_t capacity, unsigned *seed) {
    Record old = choose_record(bytes, size, seed);
    uint8_t *fields = memcpy(malloc(old.size + ROOM_TO_GROW), old.fields, old.size);
    Record record = {old.tag, old.size, .fields = fields};
    int way = rand_r(seed) % 16;
    if (way == 0) {
        record.tag = (uint32_t)rand_r(seed) % (TAG_BEGIN_FILTER + 1);
    } else if (way < 6) {
        put_awkward_number(fields, old.size, seed);
    } else {
        size_t room = old.size + (way < 9 || old.size == 0 ? ROOM_TO_GROW : 0);
        size_t changed_size = LLVMFuzzerMutate(fields, old.size, room);
        record.size = room > old.size ? (uint32_t)changed_size : old.size;
    }
    size_t new_size = splice(bytes, size, old, &record, bytes, capacity);
    free(fields);
    return new_size;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *result, size_t capacity,
                                 unsigned seed) {
    Record gap = choose_record(bytes, size, &seed);
    Record record = choose_record(other, other_size, &seed);
    gap.end = gap.start;
    return splice(bytes, size, gap, &record, result, capacity);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    switch (rand_r(&seed) % 16) {
    case 0:
        return LLVMFuzzerMutate(bytes, size, capacity);
    case 1:
        return splice(bytes, size, choose_record(bytes, size, &seed), NULL, bytes, capacity);
    case 2:
    case 3:
        return LLVMFuzzerCustomCrossOver(bytes, size, bytes, size, bytes, capacity, seed);
    default:
        return change_record(bytes, size, capacity, &seed);
    }
}
