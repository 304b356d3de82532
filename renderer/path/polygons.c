#include "path/polygons.h"

static int compare_edges(const void *first, const void *second) {
    const Edge *a = first;
    const Edge *b = second;
    const double gaps[] = {a->from.y - b->from.y, a->from.x - b->from.x, a->to.y - b->to.y,
                           a->to.x - b->to.x};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        if (gaps[i] != 0) {
            return gaps[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

// The index of the first edge that does not sort before this one.
static size_t find_edge(const Edges *edges, Edge key) {
    size_t low = 0;
    size_t high = edges->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        bool is_before = compare_edges(&edges->items[middle], &key) < 0;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return low;
}

static void merge_equal_edges(Edges *edges) {
    size_t kept = 1;
    for (size_t i = 1; i < edges->count; i++) {
        if (compare_edges(&edges->items[kept - 1], &edges->items[i]) == 0) {
            edges->items[kept - 1].count++;
        } else {
            edges->items[kept++] = edges->items[i];
        }
    }
    edges->count = kept;
}

static void cancel_opposite_edges(Edges *edges) {
    for (size_t i = 0; i < edges->count; i++) {
        Edge *edge = &edges->items[i];
        Edge key = {.from = edge->to, .to = edge->from};
        Edge *opposite = bsearch(&key, edges->items, edges->count, sizeof key, compare_edges);
        if (opposite) {
            uint32_t pairs = MIN(edge->count, opposite->count);
            edge->count -= pairs;
            opposite->count -= pairs;
        }
    }
}

// An edge from the point that is not used up, or NULL.
static Edge *edge_leaving(Edges *edges, smalti_point point) {
    size_t first = find_edge(edges, (Edge){.from = point, .to = {-HUGE_VAL, -HUGE_VAL}});
    if (first == edges->count) {
        return NULL;
    }
    for (uint32_t *skipped = &edges->items[first].skipped; first + *skipped < edges->count;
         ++*skipped) {
        Edge *edge = &edges->items[first + *skipped];
        if (!points_equal(edge->from, point)) {
            break;
        }
        if (edge->count > 0) {
            return edge;
        }
    }
    return NULL;
}

static void add_polygon(smalti_path *path, Edges *edges, Edge *edge, smalti_point origin) {
    smalti_point start = edge->from;
    smalti_path_move_to(path, start.x + origin.x, start.y + origin.y);
    for (; edge; edge = edge_leaving(edges, edge->to)) {
        edge->count--;
        if (points_equal(edge->to, start)) {
            break;
        }
        smalti_path_line_to(path, edge->to.x + origin.x, edge->to.y + origin.y);
    }
    smalti_path_close(path);
}

void path_add_polygons(smalti_path *path, Edges *edges, smalti_point origin) {
    if (edges->count == 0) {
        return;
    }
    qsort(edges->items, edges->count, sizeof *edges->items, compare_edges);
    merge_equal_edges(edges);
    cancel_opposite_edges(edges);
    for (size_t i = 0; i < edges->count; i++) {
        while (edges->items[i].count > 0) {
            add_polygon(path, edges, &edges->items[i], origin);
        }
    }
}
