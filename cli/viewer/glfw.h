// GLFW, opened at run time, so that the other commands neither wait for it nor need it.
#ifndef SMALTI_CLI_VIEWER_GLFW_H
#define SMALTI_CLI_VIEWER_GLFW_H

#include <smalti/vulkan.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "../diagnostics.h"

#define GLFW_FUNCTIONS(FUNCTION)                                                                   \
    FUNCTION(Init)                                                                                 \
    FUNCTION(Terminate)                                                                            \
    FUNCTION(GetError)                                                                             \
    FUNCTION(GetTime)                                                                              \
    FUNCTION(WindowHint) FUNCTION(CreateWindow) FUNCTION(ShowWindow) FUNCTION(SetWindowTitle)      \
        FUNCTION(SetWindowSizeLimits) FUNCTION(WindowShouldClose) FUNCTION(SetWindowShouldClose)   \
            FUNCTION(GetWindowSize) FUNCTION(GetFramebufferSize) FUNCTION(GetWindowContentScale)   \
                FUNCTION(GetRequiredInstanceExtensions) FUNCTION(CreateWindowSurface)              \
                    FUNCTION(WaitEvents) FUNCTION(WaitEventsTimeout) FUNCTION(SetKeyCallback)      \
                        FUNCTION(SetCharCallback) FUNCTION(SetCursorPosCallback)                   \
                            FUNCTION(SetCursorEnterCallback) FUNCTION(SetMouseButtonCallback)      \
                                FUNCTION(SetScrollCallback) FUNCTION(SetDropCallback)              \
                                    FUNCTION(SetWindowRefreshCallback)                             \
                                        FUNCTION(SetFramebufferSizeCallback)                       \
                                            FUNCTION(SetWindowContentScaleCallback)                \
                                                FUNCTION(SetWindowUserPointer)                     \
                                                    FUNCTION(GetWindowUserPointer)

#define DECLARE_GLFW_FUNCTION(name) __typeof__(glfw##name) *(name);

typedef struct {
    GLFW_FUNCTIONS(DECLARE_GLFW_FUNCTION)
} Glfw;

// GLFW's state is the process's, and its callbacks carry no context but a window.
extern Glfw glfw;

// Prints why it fails. After a success the caller ends with glfw.Terminate.
ExitStatus start_glfw(void);

// Prints what could not be done, with GLFW's last error as the cause.
ExitStatus glfw_error(const char *action);

#endif
