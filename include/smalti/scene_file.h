/** Scene files (.smalti). A file holds all that its scene draws, glyph outlines and images too, and
 *  the loaded scene gives the same pixels under any view. docs/scene-file.md has the format. */
#ifndef SMALTI_SCENE_FILE_H
#define SMALTI_SCENE_FILE_H

#include <smalti/png.h>
#include <smalti/scene.h>

SMALTI_BEGIN_DECLARATIONS

/** The newest version of the format that this library reads. It reads all earlier ones. */
#define SMALTI_SCENE_FILE_VERSION 1u

/** How many bytes smalti_is_scene_file needs. */
#define SMALTI_SCENE_SIGNATURE_SIZE 8u

/** Whether the bytes start as a scene file of any version does. */
SMALTI_API bool smalti_is_scene_file(const void *bytes, size_t size);

/** Any scene can be written, unless it draws a caller's own texture. An earlier file at `path` is
 *  replaced only once the new one is whole. */
SMALTI_API smalti_status smalti_scene_write_file(const smalti_scene *scene, const char *path,
                                                 smalti_error *error);

SMALTI_API smalti_status smalti_scene_stream_file(const smalti_scene *scene,
                                                  smalti_write_function *write, void *context,
                                                  smalti_error *error);

/** The file need not be trusted. One that is damaged, cut short or of a newer version is
 *  SMALTI_ERROR_INPUT, and one past a limit is SMALTI_ERROR_LIMIT. */
SMALTI_API smalti_scene *smalti_scene_load_file(const char *path, const smalti_limits *limits,
                                                smalti_error *error);

/** The same from a file's bytes, which are not needed afterwards. */
SMALTI_API smalti_scene *smalti_scene_load(const void *bytes, size_t size,
                                           const smalti_limits *limits, smalti_error *error);

SMALTI_END_DECLARATIONS

#endif
