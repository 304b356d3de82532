// One walk over a document, and the parts of drawing that call each other during it.
#ifndef SMALTI_SVG_PAINTER_H
#define SMALTI_SVG_PAINTER_H

#include "svg/instance.h"

// The marks that a walk leaves on the elements that it is inside.
typedef enum {
    MARK_DRAWING = 1,
    MARK_MEASURING = 2,
    MARK_TEMPLATE = 16, // Never held across a call, so it is not shifted.
    // What has_content found. These stay, as many may name one template.
    MARK_EMPTY_TEMPLATE = 32,
    MARK_FULL_TEMPLATE = 64
} Mark;

typedef struct {
    smalti_svg *svg;
    smalti_canvas *canvas; // NULL in a walk that only counts or measures.
    unsigned mark_shift;   // A rehearsal runs inside a walk, and needs marks of its own.
    Node *focus;           // If set, only this element is drawn.
    uint32_t depth;
    size_t work;    // In elements visited.
    size_t excused; // The part of it that no limit counts.
    size_t detours; // How often it has done what depends on where an element is used.
    bool rehearsed;
    ARRAY(smalti_path *) scratch_paths;
    size_t scratch_used; // Whoever opens an instance puts this back when done with it.
    ARRAY(double) dashes;
    Table cells; // Pattern cells, by all that decides their content.
    Arena cell_keys;
} Painter;

typedef enum {
    ROLE_NONE,
    ROLE_SHAPE,
    ROLE_GROUP,
    ROLE_VIEWPORT,
    ROLE_IMAGE,
    ROLE_TEXT,
    ROLE_HTML
} Role;

// painter.c

Painter painter_for(smalti_svg *svg, smalti_canvas *canvas);
void painter_free(Painter *painter);

// Walks the document with no canvas, once at most, so that one past a limit is refused in little
// memory.
void painter_rehearse(Painter *painter);

// Counts work against the limit of expansion. Returns false once the walk has failed.
bool painter_spend(Painter *painter, const Node *node, size_t work);

// Takes some of the work since `start` off the count, for each of that many things that the
// document spells out. One that is reached through a reference is never excused.
void painter_excuse(Painter *painter, const Instance *instance, size_t start, size_t count);
bool painter_may_excuse(const Painter *painter, const Instance *instance);

// A rehearsal counts what a use element shows once, and then spends that without walking it again.
// The first returns whether it has. The second is given the painter's counts from before the walk.
bool painter_spend_as_before(Painter *painter, const Instance *container);
void painter_note_spending(Painter *painter, const Instance *container, size_t work,
                           size_t detours);

bool painter_is_inside(const Painter *painter, const Node *node, Mark mark);

// Returns false, and needs no painter_leave, if that would close a cycle or pass a limit.
bool painter_enter(Painter *painter, Node *node, Mark mark);
void painter_leave(Painter *painter, Node *node, Mark mark);

// An empty path, or NULL after recording an error.
smalti_path *painter_scratch_path(Painter *painter);

// Sets the canvas's transform and anti-aliasing for the instance.
void painter_place(const Painter *painter, const Instance *instance);

// Clips to a rectangle of the instance's user space, until the canvas is restored.
void painter_clip_rect(const Painter *painter, const Instance *instance, smalti_rect rect);

// tree.c

Role role_of(const Node *node);
bool passes_conditions(const smalti_svg *svg, const Node *node);

// The parent of a document's root.
Instance document_instance(const Document *document, smalti_transform transform);

// A gradient, pattern, clipPath, mask or marker in the user space of the instance that uses it.
Instance resource_instance(Painter *painter, const Instance *user, Node *resource);

// Computes the style, geometry and transform of a child. False if it is not rendered.
bool open_instance(Painter *painter, const Instance *parent, Node *node, Style *style,
                   Instance *instance);

// The children that an element renders: for use its target, and for switch the chosen one.
Node *first_rendered_child(Painter *painter, const Node *node);
Node *next_rendered_child(const Node *node, const Node *child);

// bounds.c

// The object bounding box, in the instance's user space. False if it has no geometry.
bool instance_bounds(Painter *painter, const Instance *instance, smalti_rect *bounds);

// The same for a child, under its whole transform.
bool child_bounds(Painter *painter, const Instance *parent, Node *child, smalti_rect *bounds);

smalti_rect reference_box(Painter *painter, const Instance *instance, ReferenceBox kind);

// Maps the unit square to the bounding box. False if that has no area.
bool box_transform(Painter *painter, const Instance *instance, smalti_transform *transform);

// The x, y, width and height of a mask or pattern, in the user space of `user`.
bool resource_region(Painter *painter, const Instance *user, const Instance *resource,
                     bool box_units, RectLengths defaults, smalti_rect *region);

// extents.c

// Tells of each rendered element that has an id, in document order, and gives the extent of all.
bool measure_elements(smalti_svg *svg, smalti_svg_element_function *function, void *context,
                      smalti_rect *whole);

// draw.c

void draw_document(Painter *painter, const Document *document, smalti_transform transform);
void draw_child(Painter *painter, const Instance *parent, Node *node);
void draw_children(Painter *painter, const Instance *parent);

// draw_shape.c

// In user units; 0 if the shape has no stroke.
double stroke_width_of(const Instance *shape);

// Its dashes last until the next call.
smalti_stroke stroke_of(Painter *painter, const Instance *shape);

// Whether it makes one draw at most, so that opacity and clipping need no layer.
bool shape_draws_once(const Instance *shape);
void draw_shape(Painter *painter, const Instance *shape, double opacity);

// marker.c

bool has_markers(const Instance *shape);
void draw_markers(Painter *painter, const Instance *shape);

// picture.c

bool image_bounds(Painter *painter, const Instance *image, smalti_rect *bounds);
bool image_draws_once(Painter *painter, const Instance *image);
void draw_image_element(Painter *painter, const Instance *image, double opacity);
void free_rasters(smalti_svg *svg);

#endif
