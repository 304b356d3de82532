// The text of a box. The paragraph API shapes and wraps it, and CSS's rules space its lines.
#include <math.h>
#include <stdio.h>

#include "svg/html/boxes.h"

enum {
    FIRST_CJK_LEAD_BYTE = 0xe3
};

// Text that fits exactly must not wrap for a rounding error.
static const double wrapping_allowance = 1.0 / 64;

// From a baseline.
typedef struct {
    double above, below;
} Reach;

typedef struct {
    const smalti_line *line;
    size_t first_cluster, end_cluster;
    Reach reach;
} Line;

static void shape(Page *page, Box *box, double width) {
    smalti_svg *svg = page->painter->svg;
    smalti_span *spans = box->runs.count > 0 ? calloc(box->runs.count, sizeof *spans) : NULL;
    if (box->runs.count == 0 || !svg_allocated(svg, spans != NULL)) {
        return;
    }
    for (size_t i = 0, start = 0; i < box->runs.count; start = box->runs.items[i++].end) {
        const Run *run = &box->runs.items[i];
        spans[i] = (smalti_span){box->text.items + start, box->text.items + run->end,
                                 .style = &run->element->look.style};
    }
    smalti_paragraph_options options = {width, SMALTI_ALIGN_LEFT,
                                        .direction = box->element->style.text.right_to_left
                                                         ? SMALTI_DIRECTION_RIGHT_TO_LEFT
                                                         : SMALTI_DIRECTION_LEFT_TO_RIGHT};
    smalti_error error;
    smalti_paragraph_destroy(box->paragraph);
    box->paragraph = smalti_paragraph_create(box->runs.items[0].element->look.fonts, spans,
                                             box->runs.count, &options, &error);
    if (!box->paragraph) {
        report_text_failure(svg, box->element->instance.node, &error);
    }
    free(spans);
}

static const Element *element_of(const Box *box, const smalti_cluster *cluster) {
    return box->runs.items[cluster->span].element;
}

static bool may_wrap(const Element *element) {
    WhiteSpace mode = element->style.text.white_space;
    return mode != WHITE_SPACE_NOWRAP && mode != WHITE_SPACE_PRE;
}

void measure_lines(Page *page, Box *box) {
    shape(page, box, 0);
    size_t count = box->paragraph ? smalti_paragraph_cluster_count(box->paragraph) : 0;
    double word = 0;
    for (size_t i = 0, line = 0; i < count; i++) {
        const smalti_cluster *cluster = smalti_paragraph_cluster(box->paragraph, i);
        unsigned char first = (unsigned char)box->text.items[cluster->start];
        bool wraps = may_wrap(element_of(box, cluster));
        word = (cluster->line == line ? word : 0) + (wraps && first == ' ' ? 0 : cluster->width);
        box->narrowest = fmax(box->narrowest, word);
        word = wraps && (first == ' ' || first == '-' || first >= FIRST_CJK_LEAD_BYTE) ? 0 : word;
        line = cluster->line;
    }
    box->widest =
        box->paragraph ? fmax(smalti_paragraph_box(box->paragraph).width, box->narrowest) : 0;
}

// Browsers round a font's ascent and descent to whole pixels.
static Reach font_reach(const Element *element) {
    const smalti_font_metrics *metrics = element->look.metrics;
    double size = element->look.style.size;
    return (Reach){round(metrics->ascent * size), round(metrics->descent * size)};
}

static Reach line_reach(const Element *element) {
    if (!element->has_font) {
        return (Reach){0, 0};
    }
    Reach font = font_reach(element);
    double gap = round(element->look.metrics->line_gap * element->look.style.size);
    double height = line_height_of(&element->style, font.above + font.below + gap);
    double above = font.above + floor((height - font.above - font.below) / 2) + element->rise;
    return (Reach){above, height - above};
}

// Gives false past the last line.
static bool next_line(const Box *box, size_t index, Line *line) {
    *line = (Line){box->paragraph ? smalti_paragraph_line(box->paragraph, index) : NULL,
                   line->end_cluster, line->end_cluster, line_reach(box->element)};
    for (const smalti_cluster *cluster;
         line->line && (cluster = smalti_paragraph_cluster(box->paragraph, line->end_cluster)) &&
         cluster->line == index;
         line->end_cluster++) {
        Reach reach = line_reach(element_of(box, cluster));
        line->reach =
            (Reach){fmax(line->reach.above, reach.above), fmax(line->reach.below, reach.below)};
    }
    return line->line != NULL;
}

double wrap_lines(Page *page, Box *box) {
    const Element *element = box->element;
    bool breaks_words = element->style.breaks_words && may_wrap(element);
    double width = fmax(box->frame.width, breaks_words ? 0 : box->narrowest) + wrapping_allowance;
    if (width < box->widest) {
        shape(page, box, width);
    }
    double height = 0;
    Line line = {0};
    for (size_t i = 0; next_line(box, i, &line); i++) {
        height += line.reach.above + line.reach.below;
    }
    return box->paragraph ? height : line.reach.above + line.reach.below;
}

double share_on_left(const Element *element) {
    double start = element->style.text.right_to_left;
    const double shares[] = {
        [ALIGN_START] = start, [ALIGN_END] = 1 - start, [ALIGN_RIGHT] = 1, [ALIGN_CENTER] = 0.5};
    return shares[element->style.text_align];
}

static void move_origin(const Page *page, const Element *element, double x, double y) {
    smalti_canvas_set_transform(
        page->painter->canvas,
        smalti_transform_multiply(element->instance.transform, smalti_transform_translation(x, y)));
}

// `stretch` lies along the baseline.
static void draw_shading(smalti_canvas *canvas, const Element *element, smalti_rect stretch) {
    const Element *shading = element->shading;
    if (shading) {
        Reach reach = font_reach(shading);
        stretch.y += element->rise - shading->rise - reach.above;
        stretch.height = reach.above + reach.below;
        smalti_canvas_fill_rect(canvas, stretch, &(smalti_paint){.color = shading->shade});
    }
}

static void draw_run(const Page *page, const Box *box, const smalti_line *line, size_t first,
                     size_t end) {
    smalti_canvas *canvas = page->painter->canvas;
    const smalti_cluster *start = smalti_paragraph_cluster(box->paragraph, first);
    const smalti_cluster *last = smalti_paragraph_cluster(box->paragraph, end - 1);
    const Element *element = element_of(box, start);
    double left = fmax(start->x, line->box.x);
    double width = fmax(0, fmin(last->x + last->width, line->box.x + line->box.width) - left);
    smalti_paint paint = {.color = element->style.color.color};
    draw_shading(canvas, element, (smalti_rect){left, line->baseline, width, 0});
    for (size_t i = first; i < end; i++) {
        smalti_canvas_fill_glyphs(canvas, &smalti_paragraph_cluster(box->paragraph, i)->glyphs,
                                  &paint);
    }
    for (uint32_t kind = SMALTI_DECORATION_UNDERLINE; kind <= SMALTI_DECORATION_LINE_THROUGH;
         kind <<= 1) {
        if (element->style.text.decorations & kind) {
            smalti_rect bar =
                smalti_decoration_rect(element->look.font, element->look.style.size, kind);
            smalti_canvas_fill_rect(
                canvas, (smalti_rect){left, line->baseline + bar.y, width, bar.height}, &paint);
        }
    }
}

static void draw_line(const Page *page, const Box *box, const Line *line, smalti_point start) {
    for (size_t first = line->first_cluster, end = first; first < line->end_cluster; first = end) {
        const Element *element = element_of(box, smalti_paragraph_cluster(box->paragraph, first));
        while (end < line->end_cluster &&
               element_of(box, smalti_paragraph_cluster(box->paragraph, end)) == element) {
            end++;
        }
        if (element->style.visible) {
            move_origin(page, element, start.x - line->line->box.x,
                        start.y - element->rise - line->line->baseline);
            draw_run(page, box, line->line, first, end);
        }
    }
}

void draw_lines(const Page *page, const Box *box, smalti_point corner) {
    Line line = {0};
    for (size_t i = 0; next_line(box, i, &line); i++) {
        double indent =
            share_on_left(box->element) * fmax(0, box->frame.width - line.line->box.width);
        draw_line(page, box, &line, (smalti_point){corner.x + indent, corner.y + line.reach.above});
        corner.y += line.reach.above + line.reach.below;
    }
}

void draw_list_marker(const Page *page, const Box *item, smalti_point corner) {
    const Element *element = item->element;
    char text[32] = "\xe2\x80\xa2  ";
    if (element->style.list_style == LIST_DECIMAL) {
        (void)snprintf(text, sizeof text, "%zu. ", item->number);
    }
    smalti_rect size;
    smalti_error error;
    if (element->style.list_style == LIST_NONE || !element->has_font) {
        return;
    }
    if (smalti_text_measure(element->look.fonts, text, NULL, &element->look.style, &size, &error) !=
        SMALTI_OK) {
        report_text_failure(page->painter->svg, element->instance.node, &error);
        return;
    }
    move_origin(page, element, corner.x - size.width,
                corner.y + item->inset[EDGE_TOP] + line_reach(element).above);
    smalti_canvas_fill_text(page->painter->canvas, element->look.fonts, text, NULL, 0, 0,
                            &element->look.style,
                            &(smalti_paint){.color = element->style.color.color});
}
