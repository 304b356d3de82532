// Joining the reports of shards into the report that one run would have written.
#include <inttypes.h>
#include <string.h>

#include "../files.h"
#include "report.h"

typedef struct {
    const char *folder;
    Results results;
} Part;

typedef struct {
    Part *items;
    size_t count;
    const smalti_limits *limits;
} Parts;

static ExitStatus read_part(const char *folder, const Settings *settings, Part *part) {
    part->folder = folder;
    if (is_same_file(folder, settings->suite.report_path)) {
        return usage_error("the merged report would replace '%s'", folder);
    }
    char *path = join_path(folder, RESULTS_FILE_NAME);
    ExitStatus status = read_results_json(path, &settings->limits, &part->results);
    free(path);
    uint64_t *shard = part->results.shard;
    if (shard[1] == 0) {
        shard[0] = shard[1] = 1;
    }
    return status;
}

static int compare_numbers(uint64_t first, uint64_t second) {
    return (first > second) - (first < second);
}

static int compare_parts(const void *first, const void *second) {
    return compare_numbers(((const Part *)first)->results.shard[0],
                           ((const Part *)second)->results.shard[0]);
}

static int compare_results(const void *first, const void *second) {
    return compare_numbers(((const Result *)first)->index, ((const Result *)second)->index);
}

// What two shards of one run have in common and these do not, or NULL.
static const char *find_mismatch(const Results *first, const Results *second) {
    if (first->shard[1] != second->shard[1]) {
        return "count of shards";
    }
    if (first->pixel_revision != second->pixel_revision) {
        return "pixel revision";
    }
    return strcmp(first->chosen_checksum, second->chosen_checksum) != 0 ? "list of cases" : NULL;
}

// A shard that was lost must not look like one that passed.
static ExitStatus check_parts(Parts parts) {
    const Part *first = &parts.items[0];
    uint64_t shard_count = first->results.shard[1];
    for (size_t i = 1; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        const char *mismatch = find_mismatch(&first->results, &part->results);
        if (mismatch) {
            return input_error(part->folder, "its %s is not that of %s", mismatch, first->folder);
        }
        if (compare_parts(part, part - 1) == 0) {
            return input_error(part->folder, "it is the same shard as %s", part[-1].folder);
        }
    }
    for (size_t i = 0; i < shard_count; i++) {
        if (i == parts.count || parts.items[i].results.shard[0] != i + 1) {
            return input_error(PROGRAM_NAME, "the report of shard %zu/%" PRIu64 " is not given",
                               i + 1, shard_count);
        }
    }
    return STATUS_SUCCESS;
}

static ExitStatus copy_file(const char *name, const char *from_folder, const char *to_folder,
                            const smalti_limits *limits) {
    char *from = join_path(from_folder, name);
    char *to = join_path(to_folder, name);
    char *bytes;
    size_t size;
    smalti_error error;
    ExitStatus status = read_file(from, limits, &bytes, &size, &error) == SMALTI_OK
                            ? write_file(to, bytes, size)
                            : library_error(from, &error);
    free(bytes);
    free(to);
    free(from);
    return status;
}

// The names are made afresh, so that a report cannot point outside its folder.
static ExitStatus copy_images(Result *result, const char *from_folder, const char *to_folder,
                              const smalti_limits *limits) {
    ExitStatus status = STATUS_SUCCESS;
    for (ImageKind kind = 0; kind < IMAGE_COUNT && status == STATUS_SUCCESS; kind++) {
        if (result->images[kind]) {
            free(result->images[kind]);
            result->images[kind] = image_path(result->index, kind);
            status = copy_file(result->images[kind], from_folder, to_folder, limits);
        }
    }
    return status;
}

// The first part ends up with the cases of all.
static ExitStatus gather_cases(Parts parts, const char *destination) {
    Results *whole = &parts.items[0].results;
    ExitStatus status = STATUS_SUCCESS;
    for (Part *part = parts.items; part < parts.items + parts.count; part++) {
        for (size_t i = 0; i < part->results.cases.count && status == STATUS_SUCCESS; i++) {
            Result *result = &part->results.cases.items[i];
            status = copy_images(result, part->folder, destination, parts.limits);
            if (part > parts.items) {
                require_memory(ARRAY_PUSH(&whole->cases, *result));
                *result = (Result){0};
            }
        }
    }
    return status;
}

static ExitStatus order_cases(Results *whole) {
    bool is_whole = whole->cases.count == whole->chosen_count && whole->cases.count > 0;
    if (is_whole) {
        qsort(whole->cases.items, whole->cases.count, sizeof(Result), compare_results);
    }
    for (size_t i = 0; is_whole && i < whole->cases.count; i++) {
        is_whole = whole->cases.items[i].index == i;
    }
    return is_whole ? STATUS_SUCCESS
                    : input_error(PROGRAM_NAME,
                                  "the reports do not hold each of the %" PRIu64 " cases once",
                                  whole->chosen_count);
}

static ExitStatus join_parts(Parts parts, const char *destination) {
    qsort(parts.items, parts.count, sizeof(Part), compare_parts);
    Results *whole = &parts.items[0].results;
    ExitStatus status = check_parts(parts);
    status = status == STATUS_SUCCESS ? gather_cases(parts, destination) : status;
    status = status == STATUS_SUCCESS ? order_cases(whole) : status;
    whole->shard[0] = whole->shard[1] = 0;
    status = status == STATUS_SUCCESS ? write_report(destination, whole) : status;
    return status == STATUS_SUCCESS ? print_results(whole) : status;
}

ExitStatus merge_reports(const Settings *settings) {
    const char *destination = settings->suite.report_path;
    if (!destination) {
        return usage_error("golden merge needs --report");
    }
    size_t count = settings->input_count - 1;
    Parts parts = {allocate_zeroed(count, sizeof(Part)), count, &settings->limits};
    ExitStatus status = STATUS_SUCCESS;
    bool may_clear = true;
    for (size_t i = 0; i < count; i++) {
        ExitStatus read = read_part(settings->inputs[i + 1], settings, &parts.items[i]);
        may_clear &= read != STATUS_USAGE;
        status = worse_status(status, read);
    }
    status = may_clear ? worse_status(status, clear_report(destination)) : status;
    status = status == STATUS_SUCCESS ? join_parts(parts, destination) : status;
    for (size_t i = 0; i < count; i++) {
        free_results(&parts.items[i].results);
    }
    free(parts.items);
    return status;
}
