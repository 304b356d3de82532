// Keeps a driver's libraries loaded until the process ends. The Vulkan loader would unload them
// with each instance, and NVIDIA's can be loaded only some tens of times: after that it offers no
// device.
#ifndef SMALTI_PIPELINE_DRIVER_LIBRARIES_H
#define SMALTI_PIPELINE_DRIVER_LIBRARIES_H

#include <stddef.h>

size_t count_loaded_libraries(void);

// Keeps all that were loaded since there were `count`.
void keep_libraries_after(size_t count);

#endif
