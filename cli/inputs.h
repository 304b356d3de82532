// The files that the command line names, directly or by their folder.
#ifndef SMALTI_CLI_INPUTS_H
#define SMALTI_CLI_INPUTS_H

#include "base/array.h"
#include "cli.h"
#include "files.h"

typedef struct {
    char *path;
    size_t name_start; // Of the file's own name, or of its path under a folder that was named.
} Input;

typedef ARRAY(Input) Inputs;

// The same name is in the same shard for ever, whatever other names there are.
bool is_in_shard(Shard shard, const char *name, size_t length);

// Whether to list a file, or to look into a folder.
typedef bool EntryTest(const void *context, const char *path, bool is_subfolder);

// Adds the files under a folder, by name, less hidden ones and those behind links to folders. A
// folder that cannot be read fails, and the rest are still listed.
ExitStatus list_folder(const char *folder, EntryTest *wants, const void *context, Inputs *inputs);

// A folder gives the drawings under it. With --shard the list may be empty. The caller frees it
// whatever the outcome.
ExitStatus list_inputs(const Settings *settings, Inputs *inputs);
void free_inputs(Inputs *inputs);

#endif
