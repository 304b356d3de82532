// The public functions.
#include "base/error.h"
#include "base/float_mode.h"
#include "svg/bytes.h"
#include "svg/loader.h"
#include "svg/painter.h"
#include "svg/text/draw_text.h"

static const double default_dpi = 96;
static const double largest_dpi = 1e9;

static smalti_status check_options(const smalti_svg_options *options, smalti_error *error) {
    if (options && !RESERVED_IS_ZERO(options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "reserved words of the SVG options are not zero");
    }
    if (options && !(options->dpi >= 0 && options->dpi <= largest_dpi)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the dpi is not from 0 to 1000000000");
    }
    if (options && options->color_scheme != SMALTI_COLOR_SCHEME_LIGHT &&
        options->color_scheme != SMALTI_COLOR_SCHEME_DARK) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the colour scheme is neither light nor dark");
    }
    return check_limits(options ? options->limits : NULL, error);
}

static const char *copy_string(smalti_svg *svg, const char *text) {
    return text ? svg_copy_text(svg, span_of(text)) : NULL;
}

static const char *folder_of_file(smalti_svg *svg, const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? svg_copy_text(svg, (Span){path, slash + 1}) : ".";
}

// `path` is NULL for a document in memory.
static smalti_svg *create_svg(const smalti_svg_options *options, const char *path,
                              smalti_error *error) {
    if (check_options(options, error) != SMALTI_OK) {
        return NULL;
    }
    smalti_svg *svg = calloc(1, sizeof *svg);
    if (!svg) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    smalti_svg_options *own = &svg->options;
    *own = options ? *options : *own;
    own->dpi = own->dpi > 0 ? own->dpi : default_dpi;
    own->resources_directory = copy_string(svg, own->resources_directory);
    own->base_directory = copy_string(svg, own->base_directory);
    if (!own->base_directory) {
        own->base_directory = path ? folder_of_file(svg, path) : own->resources_directory;
    }
    own->base_directory = own->base_directory ? own->base_directory : ".";
    own->stylesheet = copy_string(svg, own->stylesheet);
    own->languages = own->languages ? copy_string(svg, own->languages) : "en";
    own->limits = own->limits ? svg_copy(svg, own->limits, sizeof *own->limits) : NULL;
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        svg->limits[limit] = limit_value(own->limits, limit);
    }
    svg->stack = stack_guard();
    return svg;
}

static smalti_status hand_over_error(const smalti_svg *svg, smalti_error *error) {
    if (error && svg_failed(svg)) {
        *error = svg->error;
    }
    return svg->error.status;
}

static smalti_svg *finish_loading(smalti_svg *svg, Span source, Bytes *storage,
                                  smalti_error *error) {
    bool loaded = !svg_failed(svg) && load_document(svg, source, storage, &svg->document);
    ARRAY_FREE(storage);
    if (!loaded) {
        hand_over_error(svg, error);
        smalti_svg_destroy(svg);
        return NULL;
    }
    return svg;
}

smalti_svg *smalti_svg_load(const void *bytes, size_t size, const smalti_svg_options *options,
                            smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!bytes && size > 0) {
        describe_error(error, SMALTI_ERROR_ARGUMENT, "the SVG document's bytes are NULL");
        return NULL;
    }
    smalti_svg *svg = create_svg(options, NULL, error);
    if (!svg) {
        return NULL;
    }
    count_input(svg, size);
    Span source = size > 0 ? (Span){bytes, (const char *)bytes + size} : span_of("");
    return finish_loading(svg, source, &(Bytes){0}, error);
}

smalti_svg *smalti_svg_load_file(const char *path, const smalti_svg_options *options,
                                 smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!path) {
        describe_error(error, SMALTI_ERROR_ARGUMENT, "the SVG file's path is NULL");
        return NULL;
    }
    smalti_svg *svg = create_svg(options, path, error);
    if (!svg) {
        return NULL;
    }
    Bytes source = {0};
    bytes_from_file(svg, path, &source);
    return finish_loading(svg, bytes_span(&source), &source, error);
}

void smalti_svg_destroy(smalti_svg *svg) {
    if (!svg) {
        return;
    }
    free_rasters(svg);
    for (size_t i = 0; i < svg->loaders.count; i++) {
        loader_free(svg->loaders.items[i]);
    }
    ARRAY_FREE(&svg->loaders);
    table_free(&svg->linked_documents);
    free_text_state(svg);
    table_free(&svg->warnings);
    table_free(&svg->pictures);
    arena_free(&svg->arena);
    free(svg);
}

double smalti_svg_width(const smalti_svg *svg) {
    return svg->document.size.x;
}

double smalti_svg_height(const smalti_svg *svg) {
    return svg->document.size.y;
}

static smalti_status begin_call(smalti_svg *svg, smalti_error *error) {
    if (!svg) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the SVG document is NULL");
    }
    svg->error.status = SMALTI_OK;
    svg->stack = stack_guard();
    return SMALTI_OK;
}

static smalti_status find_element(const smalti_svg *svg, const char *id, Node **node,
                                  smalti_error *error) {
    const TableEntry *entry = id ? table_find(&svg->loaders.items[0]->ids, span_of(id)) : NULL;
    *node = entry ? entry->pointer : NULL;
    return id && !entry ? FAIL(error, SMALTI_ERROR_ARGUMENT, "no element has the id \"%s\"", id)
                        : SMALTI_OK;
}

smalti_status smalti_svg_draw_element(smalti_svg *svg, const char *id, smalti_canvas *canvas,
                                      smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    TRY(begin_call(svg, error));
    if (!canvas) {
        return FAIL_MEMORY(error);
    }
    Painter painter = painter_for(svg, canvas);
    TRY(find_element(svg, id, &painter.focus, error));
    smalti_canvas_save(canvas);
    draw_document(&painter, &svg->document, smalti_canvas_get_transform(canvas));
    smalti_canvas_restore(canvas);
    painter_free(&painter);
    return hand_over_error(svg, error);
}

smalti_status smalti_svg_draw(smalti_svg *svg, smalti_canvas *canvas, smalti_error *error) {
    return smalti_svg_draw_element(svg, NULL, canvas, error);
}

smalti_status smalti_svg_list_elements(smalti_svg *svg, smalti_svg_element_function *function,
                                       void *context, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    TRY(begin_call(svg, error));
    smalti_rect whole;
    measure_elements(svg, function, context, &whole);
    return hand_over_error(svg, error);
}

typedef struct {
    const char *id;
    smalti_rect bounds;
    bool found;
} Inquiry;

static void note_if_wanted(void *context, const char *id, smalti_rect bounds) {
    Inquiry *inquiry = context;
    if (!inquiry->found && strcmp(id, inquiry->id) == 0) {
        *inquiry = (Inquiry){id, bounds, true};
    }
}

smalti_status smalti_svg_element_bounds(smalti_svg *svg, const char *id, smalti_rect *bounds,
                                        smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    if (!bounds) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the box to measure into is NULL");
    }
    Node *node;
    TRY(begin_call(svg, error));
    TRY(find_element(svg, id, &node, error));
    Inquiry inquiry = {.id = id};
    measure_elements(svg, id ? note_if_wanted : NULL, &inquiry, bounds);
    if (node && !inquiry.found) {
        svg_fail(svg, node->place, SMALTI_ERROR_ARGUMENT,
                 "the element \"%s\" is not rendered where it stands, or is empty", id);
    }
    *bounds = node ? inquiry.bounds : *bounds;
    return hand_over_error(svg, error);
}

bool smalti_svg_parse_color(const char *text, smalti_color *color) {
    USE_DEFAULT_FLOAT_MODE();
    Span span = span_of(text);
    smalti_color parsed;
    if (span_is(span_trim(span), "currentColor") || !take_color(&span, &parsed) ||
        !span_is_blank(span)) {
        return false;
    }
    *color = parsed;
    return true;
}
