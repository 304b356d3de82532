#define FLATTEN_CHUNK flatten_chunk_avx2
#include "cpu/flatten_template.h"
