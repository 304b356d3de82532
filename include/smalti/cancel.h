/** Ending a long call from another thread. */
#ifndef SMALTI_CANCEL_H
#define SMALTI_CANCEL_H

#include <smalti/core.h>

SMALTI_BEGIN_DECLARATIONS

/** A flag that calls watch, given in their options. While it is set they fail with
 *  SMALTI_ERROR_CANCELLED, and what they were using stays sound. Any number of calls and threads
 *  may share one. It must outlive the calls. */
typedef struct smalti_cancel smalti_cancel;

SMALTI_API smalti_cancel *smalti_cancel_create(smalti_error *error);
SMALTI_API void smalti_cancel_destroy(smalti_cancel *cancel);

/** Sets the flag and returns at once. A signal handler may call it. */
SMALTI_API void smalti_cancel_request(smalti_cancel *cancel);

/** Clears it for later calls. No call that watches it may be running. */
SMALTI_API void smalti_cancel_reset(smalti_cancel *cancel);

/** False for NULL. */
SMALTI_API bool smalti_cancel_is_requested(const smalti_cancel *cancel);

SMALTI_END_DECLARATIONS

#endif
