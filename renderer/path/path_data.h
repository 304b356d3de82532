// Reads SVG's path data.
#ifndef SMALTI_PATH_PATH_DATA_H
#define SMALTI_PATH_PATH_DATA_H

#include "base/scan.h"
#include "scene/path.h"

typedef struct {
    smalti_point radii;
    double rotation;
    bool large, clockwise;
} ArcShape;

// A command in absolute coordinates, with nothing left implied.
typedef struct {
    char letter;                // One of "mlqcaz".
    smalti_point first, second; // The control points of 'c'. Both are that of 'q'.
    ArcShape arc;
    smalti_point end;
} PathCommand;

// Starts as zeros but for `rest`.
typedef struct {
    Span rest; // After an error, it starts at the fault.
    const char *error;
    smalti_point current, start;
    char letter; // The last one read, in its own case.
    char curve;  // The letter of the last PathCommand.
    smalti_point control;
} PathDataReader;

// Returns false at the end, and at the first error, which it names in the reader.
bool read_path_command(PathDataReader *reader, PathCommand *command);

// Adds all the commands up to the first error.
void path_add_data(smalti_path *path, PathDataReader *reader);

// Of those up to the first error. It stops at `most`.
size_t count_path_commands(Span data, size_t most);

#endif
