#include "report.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "../inputs.h"
#include "page.h"
#include "suite.h"

// Each of the three files has this near its start.
#define REPORT_MARK "\"smalti-golden\""

char *image_path(uint64_t index, ImageKind kind) {
    return format_text(REPORT_IMAGES "/%" PRIu64 "-%s.png", index, image_names[kind]);
}

// Writes the page up to the mark, and gives what follows it.
static const char *write_until(FILE *stream, const char *page, const char *mark) {
    const char *place = strstr(page, mark);
    fwrite(page, 1, (size_t)(place - page), stream);
    return place + strlen(mark);
}

// A page that is opened as a file may not fetch results.json, so it holds a copy.
static void write_page(FILE *stream, const Results *results) {
    TextStream json;
    open_text(&json);
    write_results_json(json.stream, results);
    char *text = close_text(&json);
    const char *rest = write_until(stream, page_html, "{style}");
    fputs(page_css, stream);
    rest = write_until(stream, rest, "{results}");
    for (const char *at = text; *at; at++) {
        if (*at == '<') {
            fputs("\\u003c", stream); // Or a name could end the script.
        } else {
            fputc(*at, stream);
        }
    }
    rest = write_until(stream, rest, "{script}");
    fputs(page_js, stream);
    fputs(rest, stream);
    free(text);
}

static const struct {
    const char *name;
    void (*write)(FILE *stream, const Results *results);
} report_files[] = {
    {"index.html", write_page},
    {"junit.xml", write_results_junit},
    {RESULTS_FILE_NAME, write_results_json},
};

static ExitStatus refuse_foreign_file(const char *path) {
    char start[400];
    if (!read_start(path, start, sizeof start)) {
        return errno == ENOENT ? STATUS_SUCCESS : system_error(path, "read it");
    }
    struct stat file;
    bool is_foreign = stat(path, &file) == 0 && file.st_size > 0 && !strstr(start, REPORT_MARK);
    return is_foreign ? input_error(path, "a report would replace this file, which is not of one")
                      : STATUS_SUCCESS;
}

static ExitStatus remove_file(const char *path) {
    return remove(path) == 0 || errno == ENOENT ? STATUS_SUCCESS : system_error(path, "remove it");
}

static ExitStatus for_each_report_file(const char *folder, ExitStatus (*act)(const char *path)) {
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < COUNT_OF(report_files) && status == STATUS_SUCCESS; i++) {
        char *path = join_path(folder, report_files[i].name);
        status = act(path);
        free(path);
    }
    return status;
}

static bool is_report_image(const void *context, const char *path, bool is_subfolder) {
    (void)context;
    const char *name = stem_of(path).start;
    bool is_image = false;
    for (ImageKind kind = 0; kind < IMAGE_COUNT; kind++) {
        char *image = image_path(strtoull(name, NULL, 10), kind);
        is_image |= strcmp(stem_of(image).start, name) == 0;
        free(image);
    }
    return is_image && !is_subfolder;
}

static ExitStatus clear_images(const char *folder) {
    char *images_folder = join_path(folder, REPORT_IMAGES "/");
    Inputs images = {0};
    ExitStatus status = make_folders_for(images_folder);
    if (status == STATUS_SUCCESS) {
        status = list_folder(images_folder, is_report_image, NULL, &images);
    }
    for (size_t i = 0; i < images.count && status == STATUS_SUCCESS; i++) {
        status = remove_file(images.items[i].path);
    }
    free_inputs(&images);
    free(images_folder);
    return status;
}

ExitStatus clear_report(const char *folder) {
    ExitStatus status = for_each_report_file(folder, refuse_foreign_file);
    status = status == STATUS_SUCCESS ? for_each_report_file(folder, remove_file) : status;
    return status == STATUS_SUCCESS ? clear_images(folder) : status;
}

ExitStatus write_report(const char *folder, const Results *results) {
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < COUNT_OF(report_files) && status == STATUS_SUCCESS; i++) {
        char *path = join_path(folder, report_files[i].name);
        TextStream text;
        open_text(&text);
        report_files[i].write(text.stream, results);
        char *bytes = close_text(&text);
        status = write_file(path, bytes, text.size);
        free(bytes);
        free(path);
    }
    return status;
}
