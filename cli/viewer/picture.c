#include "picture.h"

#include <ctype.h>
#include <errno.h>

#include "../drawing.h"

enum {
    MOST_WATCHED_FILES = 256
};

void start_messages(TextStream *messages) {
    open_text(messages);
    capture_messages(messages->stream);
}

char *end_messages(TextStream *messages) {
    capture_messages(NULL);
    char *text = close_text(messages);
    fputs(text, stderr);
    char *last = NULL;
    if (*text) {
        text[strlen(text) - 1] = '\0';
        const char *end_of_earlier = strrchr(text, '\n');
        last = format_text("%s", end_of_earlier ? end_of_earlier + 1 : text);
    }
    free(text);
    return last;
}

typedef struct {
    const char *input;
    Watch *watch;
    Picture picture;
} Loading;

// From a URL's spelling to a file's, in place.
static void decode_link(char *link) {
    char *out = link;
    for (const char *in = link; *in && *in != '?' && *in != '#'; in++) {
        if (*in == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out++ = (char)strtol((char[]){in[1], in[2], '\0'}, NULL, 16);
            in += 2;
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
}

// Leaves the reading to the loader, which keeps to the resources folder.
static const void *watch_link(void *context, const char *link, size_t *size) {
    const Loading *loading = context;
    *size = 0;
    if (loading->watch->files.count < MOST_WATCHED_FILES) {
        int folder_length =
            *link == '/' ? 0 : (int)(stem_of(loading->input).start - loading->input);
        char *path = format_text("%.*s%s", folder_length, loading->input, link);
        decode_link(path + folder_length);
        watch_file(loading->watch, path);
        free(path);
    }
    return NULL;
}

static ExitStatus keep_drawing(const Settings *settings, const Drawing *drawing, void *context) {
    (void)settings;
    Loading *loading = context;
    smalti_error error;
    smalti_region region;
    if (smalti_region_of_render(drawing->scene, &drawing->options, &region, &error) != SMALTI_OK) {
        return library_error(drawing->name, &error);
    }
    smalti_canvas *canvas = smalti_canvas_create(region.width, region.height);
    smalti_canvas_translate(canvas, -(double)region.x, -(double)region.y);
    smalti_canvas_transform(canvas, drawing->view);
    smalti_canvas_draw_scene(canvas, drawing->scene);
    loading->picture =
        (Picture){smalti_canvas_finish(canvas, &error), drawing->load_us, drawing->encode_us};
    smalti_canvas_destroy(canvas);
    return loading->picture.scene ? STATUS_SUCCESS : library_error(drawing->name, &error);
}

Picture load_picture(const Settings *settings, const char *input, Watch *watch) {
    Loading loading = {input, .watch = watch};
    Settings watching = *settings;
    clear_watch(watch);
    if (!is_standard_stream(input)) {
        watch_file(watch, input);
        watching.svg.load_resource = watch_link;
        watching.svg.resource_context = &loading;
    }
    with_drawing(&watching, input, keep_drawing, &loading);
    return loading.picture;
}

// Creating the file is what claims the name, so two viewers cannot take the same one.
static char *claim_name(const char *input) {
    const char *path = is_standard_stream(input) ? "stdin" : input;
    Stem stem = stem_of(path);
    int length = (int)(stem.start - path) + stem.length;
    for (unsigned number = 1;; number++) {
        char *name = number == 1 ? format_text("%.*s.png", length, path)
                                 : format_text("%.*s-%u.png", length, path, number);
        FILE *file = fopen(name, "wx");
        if (file) {
            fclose(file);
            return name;
        }
        bool is_taken = errno == EEXIST;
        if (!is_taken) {
            system_error(name, "create it");
        }
        free(name);
        if (!is_taken) {
            return NULL;
        }
    }
}

char *save_picture(const Picture *picture, const char *input, const smalti_png_options *options) {
    char *name = claim_name(input);
    smalti_error error;
    if (name && smalti_scene_write_png(picture->scene, name, options, &error) != SMALTI_OK) {
        library_error(name, &error);
        remove(name);
        free(name);
        return NULL;
    }
    return name;
}
