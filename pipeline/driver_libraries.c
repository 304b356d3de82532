// The C library lists a process's libraries in the order in which they were loaded.
#include "pipeline/driver_libraries.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>

typedef struct {
    size_t skipped;
    char path[PATH_MAX];
} Search;

static int count_library(struct dl_phdr_info *library, size_t size, void *count) {
    (void)library, (void)size;
    ++*(size_t *)count;
    return 0;
}

size_t count_loaded_libraries(void) {
    size_t count = 0;
    dl_iterate_phdr(count_library, &count);
    return count;
}

static int find_library(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size;
    Search *search = context;
    if (search->skipped > 0) {
        search->skipped--;
        return 0;
    }
    (void)snprintf(search->path, sizeof search->path, "%s", library->dlpi_name);
    return 1;
}

// The list is locked while it is read, so each library is opened afterwards.
void keep_libraries_after(size_t count) {
    for (Search search = {.skipped = count}; dl_iterate_phdr(find_library, &search);
         search.skipped = ++count) {
        void *library = dlopen(search.path, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
        if (library) {
            dlclose(library);
        }
    }
}
