// Finding the part of a document that is not empty.
#ifndef SMALTI_CLI_CROP_H
#define SMALTI_CLI_CROP_H

#include <smalti/smalti.h>

// Shrinks `area` to what the scene paints inside it, or leaves it alone if that is nothing. It
// looks at pixels, so markers, miters, clips and filters all count.
smalti_status crop_to_ink(const smalti_scene *scene, const smalti_limits *limits, smalti_rect *area,
                          smalti_error *error);

#endif
