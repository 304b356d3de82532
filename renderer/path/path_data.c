#include "path/path_data.h"

#include "base/elementary.h"

enum {
    MOST_ARGUMENTS = 7
};

// One letter an argument: an x or y that may be relative, another number, or a flag.
static const char *const argument_types['z' + 1] = {
    ['m'] = "xy",   ['l'] = "xy", ['h'] = "x",       ['v'] = "y", ['c'] = "xyxyxy",
    ['s'] = "xyxy", ['t'] = "xy", ['a'] = "nnnffxy", ['z'] = "",  ['q'] = "xyxy"};

static bool stop(PathDataReader *reader, const char *error) {
    reader->error = error;
    return false;
}

static bool take_flag(Span *span, double *flag) {
    *flag = span_peek(*span) == '1';
    return take_character(span, '0') || take_character(span, '1');
}

static bool take_arguments(PathDataReader *reader, char letter, double *values) {
    smalti_point origin = letter == reader->letter ? reader->current : (smalti_point){0, 0};
    for (const char *type = argument_types[(int)letter]; *type; type++, values++) {
        if (!(*type == 'f' ? take_flag : take_number)(&reader->rest, values)) {
            return stop(reader, *type == 'f' ? "expected a flag, 0 or 1" : "expected a number");
        }
        if (*type == 'x') {
            *values += origin.x;
        } else if (*type == 'y') {
            *values += origin.y;
        }
        skip_separator(&reader->rest);
    }
    return true;
}

// Numbers with no letter before them repeat the last command, but that a move goes on as lines.
static bool take_letter(PathDataReader *reader) {
    char next = *reader->rest.at;
    if (!reader->letter && lower_case(next) != 'm') {
        return stop(reader, "path data must start with M or m");
    }
    if (is_letter(next) ? !argument_types[(int)lower_case(next)]
                        : lower_case(reader->letter) == 'z') {
        return stop(reader, "expected a command");
    }
    if (is_letter(next)) {
        reader->letter = *reader->rest.at++;
        skip_spaces(&reader->rest);
    } else if (lower_case(reader->letter) == 'm') {
        reader->letter = reader->letter == 'm' ? 'l' : 'L';
    }
    return true;
}

static smalti_point reflected_control(const PathDataReader *reader, char curve) {
    smalti_point current = reader->current;
    if (reader->curve != curve) {
        return current;
    }
    return (smalti_point){2 * current.x - reader->control.x, 2 * current.y - reader->control.y};
}

static PathCommand resolve(const PathDataReader *reader, char letter, const double *values) {
    smalti_point a = {values[0], values[1]};
    smalti_point b = {values[2], values[3]};
    switch (letter) {
    case 'c':
        return (PathCommand){'c', a, b, .end = {values[4], values[5]}};
    case 's':
        return (PathCommand){'c', reflected_control(reader, 'c'), a, .end = b};
    case 'q':
        return (PathCommand){'q', a, .end = b};
    case 't':
        return (PathCommand){'q', reflected_control(reader, 'q'), .end = a};
    case 'h':
        return (PathCommand){'l', .end = {values[0], reader->current.y}};
    case 'v':
        return (PathCommand){'l', .end = {reader->current.x, values[0]}};
    case 'a':
        return (PathCommand){'a', .arc = {a, values[2] / 180 * PI, values[3] != 0, values[4] != 0},
                             .end = {values[5], values[6]}};
    case 'z':
        return (PathCommand){'z', .end = reader->start};
    default:
        return (PathCommand){letter, .end = a};
    }
}

bool read_path_command(PathDataReader *reader, PathCommand *command) {
    double values[MOST_ARGUMENTS] = {0};
    skip_spaces(&reader->rest);
    if (span_is_empty(reader->rest) || !take_letter(reader) ||
        !take_arguments(reader, lower_case(reader->letter), values)) {
        return false;
    }
    *command = resolve(reader, lower_case(reader->letter), values);
    reader->current = command->end;
    reader->curve = command->letter;
    reader->control = command->letter == 'c' ? command->second : command->first;
    if (command->letter == 'm') {
        reader->start = command->end;
    }
    return true;
}

static void add_command(smalti_path *path, const PathCommand *command) {
    smalti_point first = command->first;
    smalti_point end = command->end;
    const ArcShape *arc = &command->arc;
    switch (command->letter) {
    case 'm':
        smalti_path_move_to(path, end.x, end.y);
        break;
    case 'l':
        smalti_path_line_to(path, end.x, end.y);
        break;
    case 'q':
        smalti_path_quad_to(path, first.x, first.y, end.x, end.y);
        break;
    case 'c':
        smalti_path_cubic_to(path, first.x, first.y, command->second.x, command->second.y, end.x,
                             end.y);
        break;
    case 'a':
        smalti_path_arc_to(path, arc->radii, arc->rotation, arc->large, arc->clockwise, end);
        break;
    default:
        smalti_path_close(path);
    }
}

void path_add_data(smalti_path *path, PathDataReader *reader) {
    PathCommand command;
    while (read_path_command(reader, &command)) {
        add_command(path, &command);
    }
}
