#ifndef SMALTI_SCENE_FILE_REPLAY_H
#define SMALTI_SCENE_FILE_REPLAY_H

#include "scene/file_format.h"

// Makes the scene of the records that lie from `start` to `end` in a file.
smalti_scene *replay_records(const uint8_t *file, size_t start, size_t end,
                             const smalti_limits *limits, smalti_error *error);

#endif
