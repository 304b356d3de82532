// A text element, from its characters to clusters of glyphs in user space.
// Layout works along and across the line, which in vertical writing are y and -x.
#ifndef SMALTI_SVG_TEXT_LAYOUT_H
#define SMALTI_SVG_TEXT_LAYOUT_H

#include <smalti/paragraph.h>

#include "svg/text/fonts.h"

// The text element, or an element in it.
typedef struct Part Part;

struct Part {
    Instance instance;
    Style style;
    TextLook look; // Once a cluster needs it.
    bool has_look;
    Part *parent;
    Part *path;        // The textPath that it is or is in.
    Part *embedding;   // The nearest with a unicode-bidi.
    size_t first, end; // The letters in it.
    size_t depth;
    double shift;        // Its own baseline-shift, if that is a length.
    smalti_ruler *ruler; // Of a textPath.
    double start_offset;
    bool is_on_right_side;
};

typedef enum {
    LIST_X,
    LIST_Y,
    LIST_DX,
    LIST_DY,
    LIST_ROTATE,
    LIST_COUNT
} ListKind;

// There is one for each byte of the text. Only the first of a character has values.
typedef struct {
    Part *part;
    double values[LIST_COUNT];
    uint8_t given; // A bit for each value.
} Letter;

typedef struct {
    const smalti_cluster *cluster;
    Part *part;
    size_t letter;
    size_t order;    // The first letter of its span, by which clusters are painted.
    double baseline; // In the cluster's paragraph.
    double along, across;
    double stretch, gap; // From textLength.
    bool is_hidden;
    smalti_transform placement; // From the cluster's left end on the baseline, to user space.
} Placed;

typedef struct {
    Painter *painter;
    Arena arena;
    ARRAY(Part *) parts; // In document order.
    ARRAY(char) text;
    size_t borrowed_length; // Of what tref elements added to it.
    ARRAY(Letter) letters;
    ARRAY(smalti_paragraph *) paragraphs;
    ARRAY(Placed) placed;
    smalti_point pen; // Along and across.
    bool is_vertical;
} Layout;

// Text on a path that is missing is not drawn, and takes no room.
static inline bool is_drawn(const Part *part) {
    return !part->path || part->path->ruler;
}

static inline bool letter_has(const Letter *letter, ListKind kind) {
    return letter->given >> kind & 1;
}

static inline double placed_width(const Placed *placed) {
    return placed->cluster->width * placed->stretch;
}

// All of these return false after an error, or a warning that the text is left out.

// content.c

bool gather_content(Layout *layout, const Instance *text);
bool resolve_look(const Layout *layout, Part *part);
void layout_free(Layout *layout);

// chunks.c

// Shapes the letters from `first` to `end`, and adds their clusters from left to right.
bool shape_chunk(Layout *layout, size_t first, size_t end);

// positions.c

bool place_text(Layout *layout);

// text_path.c

// Leaves the part's ruler NULL if it has no usable path.
void measure_text_path(Layout *layout, Part *part);

// The map from the line's frame to user space for the cluster whose middle is `along` the path.
bool frame_on_path(const Part *path, double along, smalti_transform *frame);

#endif
