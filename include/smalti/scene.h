/** Finished drawings. */
#ifndef SMALTI_SCENE_H
#define SMALTI_SCENE_H

#include <smalti/geometry.h>

SMALTI_BEGIN_DECLARATIONS

/** An immutable drawing, made by smalti_canvas_finish. It is a counted reference: other scenes
 *  that draw it keep it alive. Any number of threads may share one. */
typedef struct smalti_scene smalti_scene;

/** The size that its canvas was given. */
SMALTI_API double smalti_scene_width(const smalti_scene *scene);
SMALTI_API double smalti_scene_height(const smalti_scene *scene);

/** The bytes of its encoding, which a GPU renderer uploads. Images and inner scenes are apart. */
SMALTI_API size_t smalti_scene_byte_count(const smalti_scene *scene);

/** A rectangle that holds every pixel that the scene can change, under `view` unless that is NULL.
 *  It follows control points and allows for the longest miters, so it is not tight, and under an
 *  operator that erases it is vast. Returns false if the scene draws nothing. */
SMALTI_API bool smalti_scene_bounds(const smalti_scene *scene, const smalti_transform *view,
                                    smalti_rect *bounds);

/** Retaining returns the scene. */
SMALTI_API smalti_scene *smalti_scene_retain(smalti_scene *scene);
SMALTI_API void smalti_scene_release(smalti_scene *scene);

SMALTI_END_DECLARATIONS

#endif
