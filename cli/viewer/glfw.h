// GLFW, opened at run time, so that the other commands neither wait for it nor need it.
#ifndef SMALTI_CLI_VIEWER_GLFW_H
#define SMALTI_CLI_VIEWER_GLFW_H

#include <smalti/vulkan.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "../diagnostics.h"

// clang-format off
#define GLFW_FUNCTIONS(X) \
    X(Init) X(Terminate) X(GetError) X(GetTime) X(WindowHint) X(CreateWindow) X(ShowWindow) \
    X(SetWindowTitle) X(SetWindowSizeLimits) X(WindowShouldClose) X(SetWindowShouldClose) \
    X(GetWindowSize) X(GetFramebufferSize) X(GetWindowContentScale) \
    X(GetRequiredInstanceExtensions) X(CreateWindowSurface) X(WaitEvents) X(WaitEventsTimeout) \
    X(SetKeyCallback) X(SetCharCallback) X(SetCursorPosCallback) X(SetCursorEnterCallback) \
    X(SetMouseButtonCallback) X(SetScrollCallback) X(SetDropCallback) \
    X(SetWindowRefreshCallback) X(SetFramebufferSizeCallback) X(SetWindowContentScaleCallback) \
    X(SetWindowUserPointer) X(GetWindowUserPointer)
// clang-format on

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
