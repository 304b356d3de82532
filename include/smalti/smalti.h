/** smalti: a 2D vector renderer whose GPU and CPU backends give the same bytes.
 *  This includes every header but vulkan.h.
 *
 *  Rules that hold for the whole API:
 *
 *  - In a parameter struct zero means the default, and a NULL struct means all defaults.
 *    `reserved` words must be zero. Later releases turn them into fields, so initialise a struct by
 *    the names of its fields, or zero it first.
 *  - Enums keep their values, and may gain more. Take a status that you do not know as a failure.
 *  - A call that can fail takes a last `smalti_error *`, which may be NULL. One that makes an
 *    object returns NULL when it fails. Calls that add to a path or a canvas return nothing: their
 *    first error sticks and comes out of smalti_canvas_finish.
 *  - A call that has no way to report an error needs a real object, unless it says otherwise.
 *  - `destroy` ends an object that has one owner, `release` drops a counted reference, and `free`
 *    empties a struct of the caller's. Each of them, and `retain`, accepts NULL.
 *  - Arguments are not needed after a call returns, unless it says so.
 *  - Text is UTF-8. It ends at a zero byte, or just before `end` where that is given and not NULL.
 *  - One thread at a time may use an object, unless its type says otherwise. Any thread may retain
 *    or release one. The library has no global state. */
#ifndef SMALTI_SMALTI_H
#define SMALTI_SMALTI_H

#include <smalti/cancel.h>
#include <smalti/canvas.h>
#include <smalti/core.h>
#include <smalti/device.h>
#include <smalti/filter.h>
#include <smalti/font.h>
#include <smalti/font_set.h>
#include <smalti/geometry.h>
#include <smalti/golden.h>
#include <smalti/image.h>
#include <smalti/limits.h>
#include <smalti/outline.h>
#include <smalti/paint.h>
#include <smalti/paragraph.h>
#include <smalti/path.h>
#include <smalti/path_query.h>
#include <smalti/png.h>
#include <smalti/render.h>
#include <smalti/scene.h>
#include <smalti/scene_file.h>
#include <smalti/svg.h>
#include <smalti/text.h>
#include <smalti/tile_cost.h>
#include <smalti/window.h>

#endif
