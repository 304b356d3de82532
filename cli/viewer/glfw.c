#include "glfw.h"

#include <dlfcn.h>
#include <string.h>

#include "../cli.h"

#define GLFW_LIBRARY "libglfw.so.3"
#define LIST_GLFW_FUNCTION(name) {"glfw" #name, (void *)&glfw.name},

Glfw glfw;

static bool load_functions(void *library) {
    static const struct {
        const char *name;
        void *place;
    } functions[] = {GLFW_FUNCTIONS(LIST_GLFW_FUNCTION)};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *symbol = dlsym(library, functions[i].name);
        if (!symbol) {
            return false;
        }
        memcpy(functions[i].place, (const void *)&symbol, sizeof symbol);
    }
    return true;
}

ExitStatus start_glfw(void) {
    void *library = dlopen(GLFW_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (!library || !load_functions(library)) {
        return input_error(PROGRAM_NAME,
                           "a window needs GLFW 3.3 or later (on Debian, libglfw3): %s", dlerror());
    }
    return glfw.Init() ? STATUS_SUCCESS : glfw_error("open the display");
}

ExitStatus glfw_error(const char *action) {
    const char *cause = NULL;
    glfw.GetError(&cause);
    return input_error(PROGRAM_NAME, "cannot %s: %s", action, cause ? cause : "GLFW gave no cause");
}
