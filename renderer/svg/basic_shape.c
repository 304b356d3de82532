#include "svg/basic_shape.h"

#include <math.h>

#include "svg/loader.h"
#include "svg/markup_limits.h"
#include "svg/outline.h"

// Lengths are resolved with the box as the viewport.
typedef struct {
    Instance frame;
    smalti_rect box;
    Outline outline;
    smalti_point origin; // Of the outline.
    uint8_t rule;
    // With no path to build, the shapes that can be long are only noted here.
    Span path_data;
    size_t point_count;
} ShapeReader;

static bool take_pixels(const ShapeReader *reader, Span *span, Axis axis, double *pixels) {
    Length length;
    if (!take_length(span, reader->frame.document->dpi, &length)) {
        return false;
    }
    *pixels = instance_pixels(&reader->frame, length, axis);
    return true;
}

// Splits the arguments of a circle or an ellipse at "at".
static bool take_center(const ShapeReader *reader, Span *arguments, smalti_point *center) {
    Position position = {PERCENT(50), PERCENT(50)};
    Span rest = *arguments;
    while (!span_is_blank(rest)) {
        Span token = take_token(&rest);
        if (span_is(token, "at")) {
            arguments->end = token.at;
            if (!take_position(&rest, reader->frame.document->dpi, &position) ||
                !span_is_blank(rest)) {
                return false;
            }
        }
    }
    *center = position_in_box(&reader->frame, position, reader->box);
    return true;
}

static double take_radius(const ShapeReader *reader, Span *span, Axis axis, smalti_point center) {
    double radius = 0;
    if (take_pixels(reader, span, axis, &radius)) {
        return radius;
    }
    bool farthest = !take_keyword(span, "closest-side") && take_keyword(span, "farthest-side");
    double (*pick)(double, double) = farthest ? fmax : fmin;
    smalti_rect box = reader->box;
    double across = pick(fabs(center.x - box.x), fabs(box.x + box.width - center.x));
    double down = pick(fabs(center.y - box.y), fabs(box.y + box.height - center.y));
    return pick(axis == AXIS_Y ? down : across, axis == AXIS_X ? across : down);
}

static bool read_oval(ShapeReader *reader, Span arguments, bool round) {
    smalti_point center;
    if (!take_center(reader, &arguments, &center)) {
        return false;
    }
    smalti_point radii;
    radii.x = take_radius(reader, &arguments, round ? AXIS_DIAGONAL : AXIS_X, center);
    radii.y = round ? radii.x : take_radius(reader, &arguments, AXIS_Y, center);
    if (radii.x > 0 && radii.y > 0) {
        outline_ellipse(&reader->outline, center, radii);
    }
    return span_is_blank(arguments);
}

static bool read_circle(ShapeReader *reader, Span arguments) {
    return read_oval(reader, arguments, true);
}

static bool read_ellipse(ShapeReader *reader, Span arguments) {
    return read_oval(reader, arguments, false);
}

static bool read_inset(ShapeReader *reader, Span arguments) {
    Length sides[4]; // Top, right, bottom and left. A missing one repeats its opposite.
    double dpi = reader->frame.document->dpi;
    double insets[4];
    for (int i = 0; i < 4; i++) {
        if (!take_length(&arguments, dpi, &sides[i])) {
            if (i == 0) {
                return false;
            }
            sides[i] = sides[MAX(i - 2, 0)];
        }
        insets[i] = instance_pixels(&reader->frame, sides[i], i % 2 ? AXIS_X : AXIS_Y);
    }
    Length radius = {0};
    if (take_keyword(&arguments, "round") && !take_length(&arguments, dpi, &radius)) {
        return false;
    }
    bool is_valid = instance_pixels(&reader->frame, radius, AXIS_X) >= 0;
    smalti_rect rect = rect_inset(reader->box, insets);
    if (rect_has_area(rect) && is_valid) {
        outline_rect(&reader->outline, rect,
                     (smalti_point){instance_pixels(&reader->frame, radius, AXIS_X),
                                    instance_pixels(&reader->frame, radius, AXIS_Y)});
    }
    return span_is_blank(arguments) && is_valid;
}

static bool read_path(ShapeReader *reader, Span arguments) {
    if (take_listed_keyword(&arguments, fill_rules, &reader->rule)) {
        skip_separator(&arguments);
    }
    if (!take_string(&arguments, &reader->path_data)) {
        return false;
    }
    if (reader->outline.path) {
        outline_path_data(&reader->outline, reader->path_data);
    }
    reader->origin = (smalti_point){reader->box.x, reader->box.y};
    return span_is_blank(arguments);
}

static void add_corner(ShapeReader *reader, smalti_point corner) {
    if (reader->outline.path && reader->point_count == 0) {
        outline_move(&reader->outline, corner);
    } else if (reader->outline.path) {
        outline_line(&reader->outline, corner);
    }
    reader->point_count++;
}

static bool read_polygon(ShapeReader *reader, Span arguments) {
    if (take_listed_keyword(&arguments, fill_rules, &reader->rule)) {
        skip_separator(&arguments);
    }
    do {
        smalti_point point;
        if (!take_pixels(reader, &arguments, AXIS_X, &point.x) ||
            !take_pixels(reader, &arguments, AXIS_Y, &point.y)) {
            return false;
        }
        add_corner(reader, (smalti_point){reader->box.x + point.x, reader->box.y + point.y});
    } while (skip_separator(&arguments));
    return span_is_empty(arguments);
}

// A box may stand before the function or after it.
static bool split_shape(Span text, Span *name, Span *arguments, uint8_t *box) {
    *box = BOX_STROKE;
    bool has_box = take_listed_keyword(&text, reference_boxes, box);
    if (!take_function(&text, name, arguments)) {
        *name = span_of("inset");
        *arguments = span_of("0");
        return has_box && span_is_blank(text);
    }
    if (!has_box) {
        take_listed_keyword(&text, reference_boxes, box);
    }
    return span_is_blank(text);
}

static bool read_shape(ShapeReader *reader, Span text) {
    static const struct {
        const char *name;
        bool (*read)(ShapeReader *reader, Span arguments);
    } shapes[] = {{"circle", read_circle},
                  {"ellipse", read_ellipse},
                  {"inset", read_inset},
                  {"path", read_path},
                  {"polygon", read_polygon}};
    Span name;
    Span arguments;
    uint8_t box = 0;
    bool valid = split_shape(text, &name, &arguments, &box);
    for (size_t i = 0; valid && i < COUNT_OF(shapes); i++) {
        if (span_is(name, shapes[i].name)) {
            return shapes[i].read(reader, arguments);
        }
    }
    return false;
}

bool check_basic_shape(const Loader *loader, Span text) {
    ShapeReader reader = {.frame = {.document = loader->document, .style = &initial_style},
                          .path_data = span_of("")};
    bool valid = read_shape(&reader, text);
    ARRAY_FREE(&reader.outline.vertices);
    return valid && check_shape_size(loader->svg, reader.point_count, loader->place) &&
           check_path_data(loader->svg, reader.path_data, loader->place);
}

ReferenceBox basic_shape_box(Span text) {
    Span name;
    Span arguments;
    uint8_t box = 0;
    split_shape(text, &name, &arguments, &box);
    return box;
}

smalti_fill_rule add_basic_shape(smalti_path *path, Span text, const Instance *instance,
                                 smalti_rect box, smalti_point *origin) {
    ShapeReader reader = {.frame = *instance, .box = box, .outline.path = path};
    reader.frame.viewport = (smalti_point){box.width, box.height};
    read_shape(&reader, text);
    *origin = reader.origin;
    return reader.rule;
}
