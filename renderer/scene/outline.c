#include "scene/outline.h"

#include "base/error.h"
#include "base/float_mode.h"

smalti_outline *smalti_outline_create(const smalti_path *path, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_outline *outline = calloc(1, sizeof *outline);
    if (!outline) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    counted_init(&outline->counted);
    smalti_path_append(&outline->path, path, NULL);
    smalti_status status = outline->path.status;
    if (status != SMALTI_OK) {
        describe_error(error, status, "an outline's path has failed: %s",
                       smalti_status_text(status));
        smalti_outline_release(outline);
        return NULL;
    }
    smalti_rect bounds;
    outline->is_empty = !smalti_path_bounds(path, NULL, &bounds);
    outline->extent = outline->is_empty ? 0 : extent_magnitude(path_hull(path));
    return outline;
}

smalti_outline *smalti_outline_retain(smalti_outline *outline) {
    if (outline) {
        counted_retain(&outline->counted);
    }
    return outline;
}

void smalti_outline_release(smalti_outline *outline) {
    if (outline && counted_release(&outline->counted)) {
        path_free_arrays(&outline->path);
        counted_forget(&outline->counted);
    }
}

const smalti_path *smalti_outline_path(const smalti_outline *outline) {
    return outline ? &outline->path : NULL;
}
