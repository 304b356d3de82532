#include "pipeline/residency.h"

#include "base/hash.h"

enum {
    SMALLEST_BUFFER = 1 << 20,
    IMAGE_ALIGNMENT_WORDS = 64,
    FIRST_ENTRY_CAPACITY = 64
};

static Resident *entry_for(const Residency *residency, const Counted *object) {
    size_t mask = residency->entry_capacity - 1;
    size_t slot = hash_mix(0, (uintptr_t)object) & mask;
    while (residency->entries[slot].object && residency->entries[slot].object != object) {
        slot = (slot + 1) & mask;
    }
    return &residency->entries[slot];
}

uint32_t residency_offset(const Residency *residency, const Counted *object) {
    return (uint32_t)entry_for(residency, object)->words.first;
}

void residency_evict(Residency *residency) {
    for (size_t i = 0; i < residency->entry_capacity; i++) {
        if (residency->entries[i].object) {
            counted_forget(residency->entries[i].object);
            residency->entries[i].object = NULL;
        }
    }
    residency->entry_count = 0;
    residency->used_words = 0;
    residency->gap_count = 0;
    upload_reset(&residency->uploader);
}

static bool grow_entries(Residency *residency) {
    Residency grown = {.entry_capacity =
                           MAX(2 * residency->entry_capacity, (size_t)FIRST_ENTRY_CAPACITY)};
    grown.entries = calloc(grown.entry_capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < residency->entry_capacity; i++) {
        if (residency->entries[i].object) {
            *entry_for(&grown, residency->entries[i].object) = residency->entries[i];
        }
    }
    free(residency->entries);
    residency->entries = grown.entries;
    residency->entry_capacity = grown.entry_capacity;
    return true;
}

static void give_back(Residency *residency, WordRange range) {
    for (size_t i = residency->gap_count; i > 0; i--) {
        WordRange gap = residency->gaps[i - 1];
        if (gap.end == range.first || gap.first == range.end) {
            range = (WordRange){MIN(gap.first, range.first), MAX(gap.end, range.end)};
            residency->gaps[i - 1] = residency->gaps[--residency->gap_count];
        }
    }
    if (range.end == residency->used_words) {
        residency->used_words = range.first;
    } else if (range.first < range.end && residency->gap_count < COUNT_OF(residency->gaps)) {
        residency->gaps[residency->gap_count++] = range;
    }
}

static WordRange take_words(Residency *residency, size_t count) {
    for (WordRange *gap = residency->gaps; gap < residency->gaps + residency->gap_count; gap++) {
        WordRange taken = {gap->first, gap->first + count};
        if (taken.end <= gap->end) {
            gap->first = taken.end;
            *gap = gap->first < gap->end ? *gap : residency->gaps[--residency->gap_count];
            return taken;
        }
    }
    residency->used_words += count;
    return (WordRange){residency->used_words - count, residency->used_words};
}

// The entries after it are put in again, since a search must not meet a free one before them.
static void remove_entry(Residency *residency, size_t slot) {
    Resident *entries = residency->entries;
    size_t mask = residency->entry_capacity - 1;
    give_back(residency, entries[slot].words);
    counted_forget(entries[slot].object);
    entries[slot].object = NULL;
    residency->entry_count--;
    for (size_t next = (slot + 1) & mask; entries[next].object; next = (next + 1) & mask) {
        Resident moved = entries[next];
        entries[next].object = NULL;
        *entry_for(residency, moved.object) = moved;
    }
}

static bool is_released(const Resident *entry) {
    return entry->object &&
           (entry->object->strong == 0 || entry->object->generation != entry->generation);
}

static void drop_released(Residency *residency) {
    for (size_t slot = 0; slot < residency->entry_capacity; slot++) {
        while (is_released(&residency->entries[slot])) {
            remove_entry(residency, slot);
        }
    }
}

// Finds the object's entry, or makes one with room for its words, which the caller then sends.
static smalti_status find_entry(Residency *residency, Counted *object, size_t word_count,
                                Resident **entry, bool *is_new, smalti_error *error) {
    if (2 * residency->entry_count >= residency->entry_capacity && !grow_entries(residency)) {
        return FAIL_MEMORY(error);
    }
    *entry = entry_for(residency, object);
    *is_new = !(*entry)->object;
    if (*is_new) {
        counted_watch(object);
        **entry = (Resident){object, object->generation, take_words(residency, word_count), 0};
        residency->entry_count++;
    }
    return SMALTI_OK;
}

static smalti_status send_words(Residency *residency, const void *words, size_t offset,
                                size_t count, smalti_error *error) {
    return upload_add(&residency->uploader, words, offset * sizeof(uint32_t),
                      count * sizeof(uint32_t), error);
}

static smalti_status add_scene(Residency *residency, const smalti_scene *scene,
                               smalti_error *error) {
    Resident *entry = NULL;
    bool is_new = false;
    size_t draw_words = scene->draws.count * DRAW_WORDS;
    // The counts are the one part of a scene that changes.
    TRY(find_entry(residency, (Counted *)&scene->counted, scene->words.count + draw_words, &entry,
                   &is_new, error));
    if (!is_new) {
        return SMALTI_OK;
    }
    // A canvas that has recorded into a released scene is drawing frame after frame.
    if (entry->generation > 0) {
        residency->uploader.reused_size += (scene->words.count + draw_words) * sizeof(uint32_t);
    }
    TRY(send_words(residency, scene->words.items, entry->words.first, scene->words.count, error));
    return send_words(residency, scene->draws.items, entry->words.end - draw_words, draw_words,
                      error);
}

// A texture only needs its room.
static smalti_status add_image(Residency *residency, smalti_image *image, smalti_error *error) {
    Resident *entry = NULL;
    bool is_new = false;
    TRY(find_entry(residency, &image->counted, image->word_count, &entry, &is_new, error));
    uint64_t uploaded = entry->version;
    entry->version = image->version;
    if (is_new && !image_is_texture(image)) {
        return send_words(residency, image->words, entry->words.first, image->word_count, error);
    }
    for (size_t first = 0; uploaded < image->version && first < image->word_count;
         first += IMAGE_BLOCK_WORDS) {
        if (image->block_versions[first / IMAGE_BLOCK_WORDS] > uploaded) {
            TRY(send_words(residency, image->words + first, entry->words.first + first,
                           MIN(image->word_count - first, IMAGE_BLOCK_WORDS), error));
        }
    }
    return SMALTI_OK;
}

static smalti_status add_frame(Residency *residency, const Frame *frame, smalti_error *error) {
    for (size_t i = 0; i < frame->runs.count; i++) {
        TRY(add_scene(residency, frame->runs.items[i].scene, error));
    }
    for (size_t i = 0; i < frame->images.count; i++) {
        if (frame->images.items[i].image) {
            TRY(add_image(residency, frame->images.items[i].image, error));
        }
    }
    return SMALTI_OK;
}

static size_t round_up(size_t value, size_t step) {
    return (value + step - 1) / step * step;
}

// Gives the bytes of the buffer that are then in use.
static smalti_status add_plan(Residency *residency, const Plan *plan, size_t *used_bytes,
                              smalti_error *error) {
    upload_reset(&residency->uploader);
    for (size_t i = 0; i < plan->rounds.count; i++) {
        TRY(add_frame(residency, &plan->rounds.items[i].atlas, error));
    }
    TRY(add_frame(residency, &plan->frame, error));
    const WordArray *records = &plan->records.words;
    size_t jobs = round_up(residency->used_words, JOB_WORDS);
    size_t first_record = jobs + plan->jobs.count * JOB_WORDS;
    size_t images = round_up(first_record + records->count, IMAGE_ALIGNMENT_WORDS);
    residency->places = (PlanPlaces){(uint32_t)jobs, (uint32_t)first_record, (uint32_t)images};
    // Even an empty frame needs a buffer to bind.
    *used_bytes = MAX(images + plan->image_words, 1) * sizeof(uint32_t);
    TRY(send_words(residency, plan->jobs.items, jobs, first_record - jobs, error));
    return send_words(residency, records->items, first_record, records->count, error);
}

smalti_status residency_load(Device *device, Residency *residency, const Plan *plan,
                             smalti_error *error) {
    size_t needed = 0;
    drop_released(residency);
    TRY(add_plan(residency, plan, &needed, error));
    if (needed > residency->buffer.size) {
        residency_evict(residency);
        TRY(add_plan(residency, plan, &needed, error));
        size_t spare = (residency->used_words + plan->image_words / 4) * sizeof(uint32_t);
        TRY(buffer_reserve_spare(device, &residency->buffer, residency->memory, needed,
                                 spare + SMALLEST_BUFFER, error));
    }
    return upload_send(device, &residency->uploader, &residency->buffer, error);
}

void residency_free(const Device *device, Residency *residency) {
    residency_evict(residency);
    free(residency->entries);
    upload_free(device, &residency->uploader);
    buffer_free(device, &residency->buffer);
}
