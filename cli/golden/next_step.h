// The commands that messages and reports tell a user to run next.
#ifndef SMALTI_CLI_GOLDEN_NEXT_STEP_H
#define SMALTI_CLI_GOLDEN_NEXT_STEP_H

#include "suite.h"

// A shell command for the suite, such as the one that accepts a case. With a NULL name it takes
// the cases that this run chose, and no others. The caller frees it.
char *command_for(const Suite *suite, const char *action, const char *name);

#endif
