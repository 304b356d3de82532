// Which file each input is rendered to.
#ifndef SMALTI_CLI_OUTPUTS_H
#define SMALTI_CLI_OUTPUTS_H

#include "inputs.h"

// A path's last part, less its extension.
typedef struct {
    const char *start;
    int length;
} Stem;

Stem stem_of(const char *path);
bool ends_in_slash(const char *path);

// Makes the folders that a file of this name lies in. The name is changed, and then put back.
ExitStatus make_folders_for(char *name);

// Names an output for each input at each size, "-" for standard output, and refuses names that
// would lose a file. Makes the folders that they go in. The caller frees the names whatever the
// outcome.
ExitStatus plan_outputs(const Settings *settings, const Inputs *inputs, char **names);

#endif
