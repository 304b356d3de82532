/** smalti: a 2D vector renderer whose GPU and CPU backends give the same bytes.
 *
 *  Rules that hold for the whole API:
 *  - In a parameter struct zero means the default, and a NULL struct means all defaults.
 *    `reserved` words must be zero.
 *  - A call that can fail takes a last `smalti_error *`, which may be NULL. Calls on a path or a
 *    canvas return nothing: their first error sticks and comes out of smalti_canvas_finish.
 *  - Every destroy and release function accepts NULL.
 *  - One thread at a time may use an object. Scenes are immutable, so any number may share one. */
#ifndef SMALTI_SMALTI_H
#define SMALTI_SMALTI_H

#include <smalti/canvas.h>
#include <smalti/core.h>
#include <smalti/device.h>
#include <smalti/filter.h>
#include <smalti/font.h>
#include <smalti/font_set.h>
#include <smalti/geometry.h>
#include <smalti/glyphs.h>
#include <smalti/golden.h>
#include <smalti/image.h>
#include <smalti/paint.h>
#include <smalti/paragraph.h>
#include <smalti/path.h>
#include <smalti/path_query.h>
#include <smalti/png.h>
#include <smalti/render.h>
#include <smalti/scene.h>
#include <smalti/scene_file.h>
#include <smalti/text.h>
#include <smalti/tile_cost.h>
#include <smalti/window.h>

#endif
