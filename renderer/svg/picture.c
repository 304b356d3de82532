// The image element, which shows a raster image or another SVG document.
#include "image/decode.h"
#include "svg/bytes.h"
#include "svg/encoding.h"
#include "svg/loader.h"
#include "svg/markup_walk.h"
#include "svg/painter.h"
#include "svg/viewport.h"

enum {
    // Beyond this, all of a document's images are measured before any more is decoded.
    UNREHEARSED_IMAGE_PIXELS = 1 << 24
};

// It is decoded when it is first drawn.
struct Raster {
    Raster *next;
    Bytes file; // Until then.
    smalti_image *image;
};

// What an href gave. Its size is zero if it could not be loaded.
typedef struct {
    smalti_point size;
    Raster *raster;
    Document document;
} Picture;

static bool looks_like_svg(Span data) {
    return is_gzip(data) || wide_encoding(data) || starts_like_markup(data);
}

static void load_vector(smalti_svg *svg, const Node *node, Bytes *source, Picture *picture) {
    Host outer = begin_hosting(svg, node->place);
    if (load_document(svg, bytes_span(source), source, &picture->document)) {
        picture->size = picture->document.size;
    }
    svg->host = outer;
}

static void load_raster(smalti_svg *svg, const Node *node, Bytes *file, Picture *picture) {
    smalti_error error;
    smalti_bitmap size;
    if (measure_image((const uint8_t *)file->items, file->count, &size, &error) != SMALTI_OK) {
        svg_fail(svg, node->place, error.status, "%s", error.message);
        return;
    }
    uint64_t pixels = svg->image_pixels + (uint64_t)size.width * size.height;
    Raster *raster = svg_is_within(svg, node->place, LIMIT_IMAGE_PIXELS, pixels)
                         ? svg_copy(svg, &(Raster){.next = svg->rasters}, sizeof *raster)
                         : NULL;
    if (raster) {
        swap_bytes(&raster->file, file);
        svg->image_pixels = pixels;
        svg->rasters = picture->raster = raster;
        picture->size = (smalti_point){size.width, size.height};
    }
}

// Its size has been counted. A damaged one is tried only once.
static void decode_raster(smalti_svg *svg, const Node *node, Raster *raster) {
    smalti_error error = {0};
    raster->image = smalti_image_load(raster->file.items, raster->file.count,
                                      &(smalti_limits){.input_bytes = UINT64_MAX}, &error);
    if (!raster->image) {
        svg_fail(svg, node->place, error.status, "%s", error.message);
        svg_forgive(svg, node->place, "image", node_href(node));
    }
    if (!svg_failed(svg)) {
        ARRAY_FREE(&raster->file);
    }
}

// NULL if it is damaged, and in a walk with no canvas.
static smalti_image *image_of(Painter *painter, const Node *node, Raster *raster) {
    if (painter->svg->image_pixels > UNREHEARSED_IMAGE_PIXELS) {
        painter_rehearse(painter);
    }
    if (painter->canvas && raster->file.items && !svg_failed(painter->svg)) {
        decode_raster(painter->svg, node, raster);
    }
    return painter->canvas ? raster->image : NULL;
}

void free_rasters(smalti_svg *svg) {
    for (Raster *raster = svg->rasters; raster; raster = raster->next) {
        ARRAY_FREE(&raster->file);
        smalti_image_release(raster->image);
    }
}

static Picture *load_picture(smalti_svg *svg, const Node *node, Span href) {
    Picture *picture = svg_copy(svg, &(Picture){0}, sizeof *picture);
    Bytes bytes = {0};
    if (picture && !span_is_empty(href) &&
        bytes_from_link(svg, loader_of(svg, node)->document->folder, href, &bytes)) {
        if (looks_like_svg(bytes_span(&bytes))) {
            load_vector(svg, node, &bytes, picture);
        } else {
            load_raster(svg, node, &bytes, picture);
        }
    }
    ARRAY_FREE(&bytes);
    svg_forgive(svg, node->place, "image", href);
    return svg_failed(svg) ? NULL : picture;
}

// An SVG image does not share pictures by href, or it could show a file that it may not read.
static Picture *shared_picture(smalti_svg *svg, const Node *node) {
    Span href = node_href(node);
    bool is_shared = loader_of(svg, node)->document == &svg->document;
    TableEntry *entry = is_shared ? table_find(&svg->pictures, href) : NULL;
    if (entry) {
        return entry->pointer;
    }
    Picture *picture = load_picture(svg, node, href);
    entry = picture && is_shared ? svg_table_add(svg, &svg->pictures, href) : NULL;
    if (entry) {
        entry->pointer = picture;
    }
    return picture;
}

// NULL if there is nothing to show.
static const Picture *picture_of(Painter *painter, Node *node) {
    if (!node->prepared && !svg_failed(painter->svg)) {
        node->prepared = shared_picture(painter->svg, node);
    }
    const Picture *picture = node->prepared;
    return picture && picture->size.x > 0 ? picture : NULL;
}

bool image_bounds(Painter *painter, const Instance *image, smalti_rect *bounds) {
    const Picture *picture = picture_of(painter, image->node);
    smalti_point size = {-1, -1};
    find_size(image, ATTRIBUTE_WIDTH, AXIS_X, &size.x);
    find_size(image, ATTRIBUTE_HEIGHT, AXIS_Y, &size.y);
    if (picture) {
        size = complete_size(size, picture->size);
    }
    smalti_point corner = attribute_point(image, ATTRIBUTE_X, ATTRIBUTE_Y);
    *bounds = (smalti_rect){corner.x, corner.y, MAX(size.x, 0), MAX(size.y, 0)};
    return rect_has_area(*bounds);
}

bool image_draws_once(Painter *painter, const Instance *image) {
    const Picture *picture = picture_of(painter, image->node);
    return !picture || picture->raster;
}

static smalti_rect rect_intersection(smalti_rect a, smalti_rect b) {
    double left = MAX(a.x, b.x);
    double top = MAX(a.y, b.y);
    return (smalti_rect){left, top, MIN(a.x + a.width, b.x + b.width) - left,
                         MIN(a.y + a.height, b.y + b.height) - top};
}

static void draw_raster(Painter *painter, const Instance *image, const Picture *picture,
                        smalti_transform fit, smalti_rect shown, float opacity) {
    smalti_image_paint source = {.image = image_of(painter, image->node, picture->raster),
                                 .sampling = image->style->sampling};
    if (!source.image) {
        return;
    }
    smalti_canvas_set_transform(painter->canvas, image->transform);
    smalti_canvas_set_antialias(painter->canvas, SMALTI_ANTIALIAS_AREA);
    smalti_canvas_fill_rect(
        painter->canvas, shown,
        &(smalti_paint){.image = &source, .transform = &fit, .opacity = &opacity});
}

static void draw_vector(Painter *painter, const Instance *image, const Picture *picture,
                        smalti_transform fit, smalti_rect shown) {
    Host outer = begin_hosting(painter->svg, image->node->place);
    smalti_canvas_save(painter->canvas);
    painter_clip_rect(painter, image, shown);
    draw_document(painter, &picture->document, smalti_transform_multiply(image->transform, fit));
    smalti_canvas_restore(painter->canvas);
    painter->svg->host = outer;
}

void draw_image_element(Painter *painter, const Instance *image, double opacity) {
    const Picture *picture = picture_of(painter, image->node);
    smalti_rect viewport;
    if (!picture || !image_bounds(painter, image, &viewport)) {
        return;
    }
    smalti_rect whole = rect_of_size(picture->size);
    smalti_transform fit = fit_transform(image->node, whole, viewport);
    smalti_rect shown =
        rect_intersection(smalti_transform_rect(fit, whole), clipped_viewport(image, viewport));
    if (!rect_has_area(shown) || !is_invertible(smalti_transform_multiply(image->transform, fit))) {
        return;
    }
    if (picture->raster) {
        draw_raster(painter, image, picture, fit, shown, (float)opacity);
    } else {
        draw_vector(painter, image, picture, fit, shown);
    }
}
