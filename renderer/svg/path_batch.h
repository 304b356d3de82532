// The path data of a large document, which other threads read while one reads the XML.
#ifndef SMALTI_SVG_PATH_BATCH_H
#define SMALTI_SVG_PATH_BATCH_H

#include "svg/abridgement.h"
#include "svg/document.h"

typedef struct PathBatch PathBatch;

// NULL if the work would not repay a thread, or after an error. A batch must be run.
PathBatch *path_batch_create(smalti_svg *svg, const Abridgement *abridgement);

// Reads the paths while `job` runs on the calling thread. They last as long as the document.
void path_batch_run_beside(PathBatch *batch, void (*job)(void *context), void *context);

// Where the next lifted value that is path data will have its path. The batch may be NULL.
smalti_path *path_batch_next(PathBatch *batch);

#endif
