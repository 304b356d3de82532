// What the parts of a check share.
#ifndef SMALTI_GOLDEN_GOLDEN_FILE_H
#define SMALTI_GOLDEN_GOLDEN_FILE_H

#include <smalti/golden.h>

// Checks the arguments, and makes `*options` point to the defaults if it is NULL.
smalti_status check_golden_arguments(const char *path, const smalti_golden_options **options,
                                     smalti_error *error);

#endif
