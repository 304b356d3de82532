#define FLATTEN_CHUNK flatten_chunk_baseline
#include "cpu/flatten_template.h"
