#include "path/path_data.h"

#include "base/elementary.h"

enum {
    MOST_ARGUMENTS = 7
};

// One more than each command's count of arguments, so that other letters have zero.
static const uint8_t argument_counts['z' + 1] = {
    ['z'] = 1 + 0, ['h'] = 1 + 1, ['v'] = 1 + 1, ['m'] = 1 + 2, ['l'] = 1 + 2,
    ['t'] = 1 + 2, ['q'] = 1 + 4, ['s'] = 1 + 4, ['c'] = 1 + 6, ['a'] = 1 + MOST_ARGUMENTS};

static bool stop(PathDataReader *reader, const char *error) {
    reader->error = error;
    return false;
}

static bool take_flag(PathDataReader *reader, double *flag) {
    *flag = span_peek(reader->rest) == '1';
    if (!take_character(&reader->rest, '0') && !take_character(&reader->rest, '1')) {
        return stop(reader, "expected a flag, 0 or 1");
    }
    skip_separator(&reader->rest);
    return true;
}

static bool take_values(PathDataReader *reader, double *values, size_t count) {
    return take_numbers(&reader->rest, values, count) == count || stop(reader, "expected a number");
}

static inline bool take_arguments(PathDataReader *reader, char letter, double *values) {
    if (letter != 'a') {
        return take_values(reader, values, argument_counts[(int)letter] - 1u);
    }
    return take_values(reader, values, 3) && take_flag(reader, &values[3]) &&
           take_flag(reader, &values[4]) && take_values(reader, &values[5], 2);
}

// Numbers with no letter before them repeat the last command, but that a move goes on as lines.
static inline bool take_letter(PathDataReader *reader) {
    char next = *reader->rest.at;
    if (!reader->letter && lower_case(next) != 'm') {
        return stop(reader, "path data must start with M or m");
    }
    if (is_letter(next) ? !argument_counts[(int)lower_case(next)]
                        : lower_case(reader->letter) == 'z') {
        return stop(reader, "expected a command");
    }
    if (is_letter(next)) {
        reader->letter = *reader->rest.at++;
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

static smalti_point point_from(smalti_point origin, const double *values) {
    return (smalti_point){values[0] + origin.x, values[1] + origin.y};
}

// Sets only the members that the command has.
static inline void resolve(const PathDataReader *reader, char letter, const double *values,
                           PathCommand *command) {
    smalti_point origin = letter == reader->letter ? reader->current : (smalti_point){0, 0};
    command->letter = letter;
    switch (letter) {
    case 'c':
        command->first = point_from(origin, values);
        command->second = point_from(origin, values + 2);
        command->end = point_from(origin, values + 4);
        break;
    case 's':
        command->letter = 'c';
        command->first = reflected_control(reader, 'c');
        command->second = point_from(origin, values);
        command->end = point_from(origin, values + 2);
        break;
    case 'q':
        command->first = command->second = point_from(origin, values);
        command->end = point_from(origin, values + 2);
        break;
    case 't':
        command->letter = 'q';
        command->first = command->second = reflected_control(reader, 'q');
        command->end = point_from(origin, values);
        break;
    case 'h':
        command->letter = 'l';
        command->end = (smalti_point){values[0] + origin.x, reader->current.y};
        break;
    case 'v':
        command->letter = 'l';
        command->end = (smalti_point){reader->current.x, values[0] + origin.y};
        break;
    case 'a':
        command->arc = (ArcShape){
            {values[0], values[1]}, values[2] / 180 * PI, values[3] != 0, values[4] != 0};
        command->end = point_from(origin, values + 5);
        break;
    case 'z':
        command->end = reader->start;
        break;
    default:
        command->end = point_from(origin, values);
    }
}

static inline bool read_command(PathDataReader *reader, PathCommand *command) {
    double values[MOST_ARGUMENTS];
    skip_spaces(&reader->rest);
    if (span_is_empty(reader->rest) || !take_letter(reader) ||
        !take_arguments(reader, lower_case(reader->letter), values)) {
        return false;
    }
    resolve(reader, lower_case(reader->letter), values, command);
    reader->current = command->end;
    reader->curve = command->letter;
    reader->control = command->second;
    if (command->letter == 'm') {
        reader->start = command->end;
    }
    return true;
}

bool read_path_command(PathDataReader *reader, PathCommand *command) {
    *command = (PathCommand){0};
    return read_command(reader, command);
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

// A line or cubic that goes on from an open subpath needs none of add_command's checks. Sums of
// numbers that fit a float are finite.
static inline bool continue_subpath(smalti_path *path, const PathCommand *command) {
    bool is_cubic = command->letter == 'c';
    if (!(is_cubic || command->letter == 'l') || path->verbs.count == 0 ||
        ARRAY_LAST(&path->verbs) == VERB_CLOSE || !ARRAY_RESERVE(&path->verbs, 1) ||
        !ARRAY_RESERVE(&path->points, VERB_CUBIC)) {
        return false;
    }
    Verb verb = is_cubic ? VERB_CUBIC : VERB_LINE;
    smalti_point *points = path->points.items + path->points.count;
    points[0] = command->first;
    points[1] = command->second;
    points[verb - 1] = command->end;
    path->points.count += verb;
    path->verbs.items[path->verbs.count++] = (uint8_t)verb;
    return true;
}

__attribute__((flatten)) void path_add_data(smalti_path *path, PathDataReader *reader) {
    PathCommand command = {0};
    while (read_command(reader, &command)) {
        if (!path || !continue_subpath(path, &command)) {
            add_command(path, &command);
        }
    }
}

__attribute__((flatten)) size_t count_path_commands(Span data, size_t most) {
    PathDataReader reader = {.rest = data};
    PathCommand command = {0};
    size_t count = 0;
    while (count < most && read_command(&reader, &command)) {
        count++;
    }
    return count;
}
