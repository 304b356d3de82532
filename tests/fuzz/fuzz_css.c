// Style sheets, for a document that has something for most selectors and properties to act on.
#include <stdlib.h>
#include <string.h>

#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = text_around(
        "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'><style><![CDATA[", bytes,
        size,
        "]]></style><linearGradient id='g'><stop/><stop offset='1'/></linearGradient>"
        "<marker id='m'><circle r='1'/></marker><g id='a' class='a b' lang='en'>"
        "<rect id='b' class='b' width='9' height='9'/><path class='c' d='M1 1 9 9Q20 9 4 19'/></g>"
        "<use href='#b' x='9'/><text y='15'>A <tspan>b</tspan></text></svg>");
    check_document(text, strlen(text));
    free(text);
    return 0;
}
