#include "drawing.h"

#include <inttypes.h>
#include <math.h>

#include "crop.h"
#include "measure.h"

static smalti_status draw_source(const Source *source, smalti_canvas *canvas, smalti_error *error) {
    if (source->svg) {
        return smalti_svg_draw_element(source->svg, source->settings->export_id, canvas, error);
    }
    smalti_canvas_draw_scene(canvas, source->scene);
    return SMALTI_OK;
}

// The scene has the document's coordinates. `clip` may be NULL.
static smalti_scene *record_scene(const Source *source, const smalti_rect *clip,
                                  smalti_error *error) {
    if (source->scene && !clip) {
        return smalti_scene_retain(source->scene);
    }
    smalti_rect page = page_of(source);
    smalti_canvas *canvas = smalti_canvas_create(page.width, page.height);
    if (clip) {
        smalti_canvas_clip_rect(canvas, *clip);
    }
    bool drawn = draw_source(source, canvas, error) == SMALTI_OK;
    smalti_scene *scene = drawn ? smalti_canvas_finish(canvas, error) : NULL;
    smalti_canvas_destroy(canvas);
    return scene;
}

// An element may lie off the page, and its markers and filters may reach past its bounds.
static bool find_area(const Source *source, smalti_rect *area, smalti_error *error) {
    const Settings *settings = source->settings;
    *area = page_of(source);
    if (settings->export_id) {
        smalti_rect bounds;
        if (smalti_svg_element_bounds(source->svg, settings->export_id, &bounds, error) !=
            SMALTI_OK) {
            return false;
        }
        double reach = fmax(fmax(bounds.width, bounds.height), fmax(area->width, area->height) / 4);
        *area = (smalti_rect){bounds.x - reach, bounds.y - reach, bounds.width + 2 * reach,
                              bounds.height + 2 * reach};
    } else if (!settings->crop) {
        return true;
    }
    smalti_scene *scene = record_scene(source, NULL, error);
    bool found = scene && crop_to_ink(scene, &settings->limits, area, error) == SMALTI_OK;
    smalti_scene_release(scene);
    return found;
}

smalti_scene *record_part(const Source *source, smalti_error *error) {
    smalti_rect area;
    smalti_scene *whole =
        find_area(source, &area, error) ? record_scene(source, NULL, error) : NULL;
    if (!whole || !source->settings->export_id) {
        return whole;
    }
    smalti_canvas *canvas = smalti_canvas_create(area.width, area.height);
    smalti_canvas_translate(canvas, -area.x, -area.y);
    smalti_canvas_draw_scene(canvas, whole);
    smalti_scene *part = smalti_canvas_finish(canvas, error);
    smalti_canvas_destroy(canvas);
    smalti_scene_release(whole);
    return part;
}

static ExitStatus encode_drawing(const Source *source, smalti_rect area, Drawing *drawing) {
    const Settings *settings = source->settings;
    SizeRequest request = settings->size;
    if (settings->sizes.count > 0) {
        request.width = request.height = settings->sizes.sides[drawing->size_index];
    }
    Framing framing = frame_document(area.width, area.height, &request);
    if (!(framing.width <= SMALTI_MAX_PICTURE_SIDE && framing.height <= SMALTI_MAX_PICTURE_SIDE)) {
        return input_error(
            source->name,
            "a picture of %.10g x %.10g pixels is too large: the limit is %u on a side",
            framing.width, framing.height, SMALTI_MAX_PICTURE_SIDE);
    }
    drawing->view =
        smalti_transform_multiply(framing.view, smalti_transform_translation(-area.x, -area.y));
    drawing->options = settings->render;
    drawing->options.width = (uint32_t)framing.width;
    drawing->options.height = (uint32_t)framing.height;
    drawing->options.view = &drawing->view;
    smalti_error error;
    double start_us = measure_clock_us();
    drawing->scene = record_scene(source, framing.padded ? &area : NULL, &error);
    drawing->encode_us = measure_clock_us() - start_us;
    return drawing->scene ? STATUS_SUCCESS : library_error(source->name, &error);
}

typedef struct {
    DrawingUser *use;
    void *context;
} Borrower;

static ExitStatus draw_each_size(const Settings *settings, Source *source, void *context) {
    const Borrower *borrower = context;
    smalti_rect area;
    smalti_error error;
    ExitStatus status =
        find_area(source, &area, &error) ? STATUS_SUCCESS : library_error(source->name, &error);
    for (size_t i = 0; i < size_count(settings) && status == STATUS_SUCCESS; i++) {
        Drawing drawing = {source->name, .size_index = i, .load_us = source->load_us};
        status = encode_drawing(source, area, &drawing);
        if (i + 1 == size_count(settings)) {
            unload_source(source);
        }
        if (status == STATUS_SUCCESS) {
            status = breaks_strictness(source)
                         ? STATUS_FAILURE
                         : borrower->use(settings, &drawing, borrower->context);
        }
        smalti_scene_release(drawing.scene);
    }
    return status;
}

ExitStatus with_drawing(const Settings *settings, const char *input, DrawingUser *use,
                        void *context) {
    return with_source(settings, input, draw_each_size, &(Borrower){use, context});
}

ExitStatus allocate_picture(const Drawing *drawing, uint64_t most_pixels, smalti_bitmap *picture) {
    smalti_region region;
    smalti_error error;
    if (smalti_region_of_render(drawing->scene, &drawing->options, &region, &error) != SMALTI_OK) {
        return library_error(drawing->name, &error);
    }
    size_t pixel_count = (size_t)region.width * region.height;
    if (pixel_count > most_pixels) {
        return input_error(drawing->name,
                           "a picture of %u x %u pixels is too large: the limit is %" PRIu64,
                           region.width, region.height, most_pixels);
    }
    *picture = (smalti_bitmap){region.width, region.height, allocate_zeroed(pixel_count, 4)};
    return STATUS_SUCCESS;
}

void print_render_warnings(const Drawing *drawing, const smalti_renderer *renderer) {
    const smalti_render_report *report = smalti_renderer_report(renderer);
    if (report->warning) {
        print_message(drawing->name, 0, 0, "warning: ", report->warning);
    }
    if (report->stretched_cells > 0) {
        print_message(
            drawing->name, 0, 0, "warning: ",
            "a pattern's cell is too large to draw at this size, so a smaller one is stretched");
    }
}
