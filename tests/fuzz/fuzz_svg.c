// Whole SVG documents.
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_document(bytes, size);
    return 0;
}
