// The calls that build the path.
#include "calls.h"

static void clear(Program *program, const Values *values) {
    (void)values;
    smalti_path_clear(program->path);
}

static void close_subpath(Program *program, const Values *values) {
    (void)values;
    smalti_path_close(program->path);
}

static void move(Program *program, const Values *values) {
    smalti_path_move_to(program->path, values->number[0], values->number[1]);
}

static void line(Program *program, const Values *values) {
    smalti_path_line_to(program->path, values->number[0], values->number[1]);
}

static void quad(Program *program, const Values *values) {
    const double *xy = values->number;
    smalti_path_quad_to(program->path, xy[0], xy[1], xy[2], xy[3]);
}

static void cubic(Program *program, const Values *values) {
    const double *xy = values->number;
    smalti_path_cubic_to(program->path, xy[0], xy[1], xy[2], xy[3], xy[4], xy[5]);
}

static void arc_to(Program *program, const Values *values) {
    smalti_path_arc_to(program->path, point_of(values, 0), values->number[2], flag_of(values, 0, 0),
                       flag_of(values, 0, 1), point_of(values, 3));
}

static void round_corner(Program *program, const Values *values) {
    smalti_path_round_corner(program->path, point_of(values, 0), point_of(values, 2),
                             values->number[4]);
}

static void arc(Program *program, const Values *values) {
    const double *number = values->number;
    smalti_path_arc(program->path, point_of(values, 0), number[2], number[3], number[4]);
}

static void rect(Program *program, const Values *values) {
    smalti_path_rect(program->path, rect_of(values, 0));
}

static void round_rect(Program *program, const Values *values) {
    smalti_path_round_rect(program->path, rect_of(values, 0), values->number[4]);
}

static void elliptic_rect(Program *program, const Values *values) {
    smalti_path_elliptic_rect(program->path, rect_of(values, 0), point_of(values, 4));
}

static void ellipse(Program *program, const Values *values) {
    smalti_path_ellipse(program->path, point_of(values, 0), point_of(values, 2));
}

static void circle(Program *program, const Values *values) {
    smalti_path_circle(program->path, point_of(values, 0), values->number[2]);
}

static void transform(Program *program, const Values *values) {
    smalti_path *moved = smalti_path_create();
    smalti_transform map = transform_of(values);
    smalti_path_append(moved, program->path, &map);
    smalti_path_destroy(program->path);
    program->path = moved;
}

const Call path_calls[] = {
    {clear, 0, 0},   {close_subpath, 0, 0}, {move, 2, 0},       {line, 2, 0},
    {quad, 4, 0},    {cubic, 6, 0},         {arc_to, 5, 1},     {round_corner, 5, 0},
    {arc, 5, 0},     {rect, 4, 0},          {round_rect, 5, 0}, {elliptic_rect, 6, 0},
    {ellipse, 4, 0}, {circle, 3, 0},        {transform, 6, 0},  {0},
};
