// The HTML labels of diagrams.
#include <stdlib.h>
#include <string.h>

#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = text_around("<svg xmlns='http://www.w3.org/2000/svg' width='80' height='80'>"
                             "<foreignObject width='70' height='70'>"
                             "<div xmlns='http://www.w3.org/1999/xhtml'>",
                             bytes, size, "</div></foreignObject></svg>");
    check_document(text, strlen(text));
    free(text);
    return 0;
}
