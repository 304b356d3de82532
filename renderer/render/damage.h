// The damage rectangles of a render, as parts that do not overlap.
#ifndef SMALTI_RENDER_DAMAGE_H
#define SMALTI_RENDER_DAMAGE_H

#include <smalti/render.h>

smalti_status check_damage(const smalti_render_options *options, smalti_error *error);

typedef smalti_status PartFunction(void *context, smalti_region part);

// Gives each damaged pixel of `region` once, and stops at the first failure. Options with no damage
// list give the region whole.
smalti_status for_each_damaged_part(const smalti_render_options *options, smalti_region region,
                                    PartFunction *function, void *context);

#endif
