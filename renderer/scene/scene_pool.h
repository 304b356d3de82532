// The memory of a canvas's released scenes, kept for its next ones.
#ifndef SMALTI_SCENE_SCENE_POOL_H
#define SMALTI_SCENE_SCENE_POOL_H

#include "scene/scene.h"

// NULL if memory ran out.
ScenePool *scene_pool_create(void);

// Frees what it keeps. The scenes that are still alive then free their own memory.
void scene_pool_close(ScenePool *pool);

// Moves a recording into a new scene, and leaves its arrays empty, with what room the pool has for
// them. Returns NULL, and changes nothing, if memory ran out.
smalti_scene *scene_pool_take(ScenePool *pool, smalti_scene *recording);

// Takes back a scene that refers to nothing any more. Any thread may call this.
void scene_pool_return(smalti_scene *scene);

#endif
