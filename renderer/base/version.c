#include <smalti/core.h>

#define TEXT_OF(word) #word
#define DOTTED(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)

const char *smalti_version(void) {
    return DOTTED(SMALTI_VERSION_MAJOR, SMALTI_VERSION_MINOR, SMALTI_VERSION_PATCH);
}

uint32_t smalti_pixel_revision(void) {
    return 1;
}
