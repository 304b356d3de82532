// Which file each input is rendered to.
#ifndef SMALTI_CLI_OUTPUTS_H
#define SMALTI_CLI_OUTPUTS_H

#include "inputs.h"

// Refuses a name that would replace the input or a file of another format.
ExitStatus check_png_output(const char *input, const char *name);

// Names an output for each input at each size, "-" for standard output, and refuses names that
// would lose a file. Makes the folders that they go in. The caller frees the names whatever the
// outcome.
ExitStatus plan_outputs(const Settings *settings, const Inputs *inputs, char **names);

#endif
