#define FLATTEN_CHUNK flatten_chunk_avx512
#include "cpu/flatten_template.h"
