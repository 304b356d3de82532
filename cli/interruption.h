// Ending on Ctrl-C, a hang-up or a request to terminate, with no temporary file left behind.
#ifndef SMALTI_CLI_INTERRUPTION_H
#define SMALTI_CLI_INTERRUPTION_H

#include <smalti/cancel.h>

// The program still ends by the signal: at once, or when the last file being written is given up.
void catch_interruptions(void);

// These go around the writing of a file, which should watch the flag. Neither returns after a
// signal.
const smalti_cancel *begin_writing(void);
void end_writing(void);

#endif
