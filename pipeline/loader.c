#include "pipeline/loader.h"

#include <dlfcn.h>
#include <string.h>

#include "pipeline/driver_libraries.h"

enum {
    MOST_INSTANCE_EXTENSIONS = 64
};

static const struct {
    VkResult result;
    smalti_status status;
    const char *text;
} failures[] = {
    {VK_ERROR_OUT_OF_HOST_MEMORY, SMALTI_ERROR_MEMORY, "out of host memory"},
    {VK_ERROR_OUT_OF_DEVICE_MEMORY, SMALTI_ERROR_MEMORY, "out of device memory"},
    {VK_ERROR_MEMORY_MAP_FAILED, SMALTI_ERROR_MEMORY, "out of address space"},
    {VK_ERROR_TOO_MANY_OBJECTS, SMALTI_ERROR_MEMORY, "the driver has too many objects"},
    {VK_ERROR_DEVICE_LOST, SMALTI_ERROR_DEVICE_LOST, "the device was lost"},
    {VK_ERROR_OUT_OF_DATE_KHR, SMALTI_ERROR_OUTDATED, "the window's swapchain is out of date"},
    {VK_ERROR_SURFACE_LOST_KHR, SMALTI_ERROR_OUTDATED, "the window's surface was lost"},
    {VK_ERROR_INCOMPATIBLE_DRIVER, SMALTI_ERROR_NO_DEVICE, "there is no Vulkan device or driver"},
    {VK_ERROR_INITIALIZATION_FAILED, SMALTI_ERROR_NO_DEVICE, "no Vulkan device could be started"},
};

smalti_status vulkan_status(VkResult result, const char *call, smalti_error *error) {
    if (result >= VK_SUCCESS) {
        return SMALTI_OK;
    }
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        if (failures[i].result == result) {
            return FAIL(error, failures[i].status, "%s (%s)", failures[i].text, call);
        }
    }
    return FAIL(error, SMALTI_ERROR_DEVICE, "%s failed with Vulkan error %d", call, result);
}

bool has_extension(const VkExtensionProperties *extensions, uint32_t count, const char *name) {
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(extensions[i].extensionName, name) == 0) {
            return true;
        }
    }
    return false;
}

bool names_include(const char *const *names, uint32_t count, const char *name) {
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

#define GLOBAL_FUNCTION(name) ((PFN_vk##name)find(VK_NULL_HANDLE, "vk" #name))
#define LOAD_FUNCTION(name) vulkan->name = (PFN_vk##name)find(owner, "vk" #name);

// The window's extensions, and debug labels if there are any.
static smalti_status choose_extensions(PFN_vkGetInstanceProcAddr find,
                                       const smalti_window_options *window, const char **names,
                                       uint32_t *count, smalti_error *error) {
    VkExtensionProperties offered[MOST_INSTANCE_EXTENSIONS];
    uint32_t offered_count = COUNT_OF(offered);
    TRY(vulkan_status(
        GLOBAL_FUNCTION(EnumerateInstanceExtensionProperties)(NULL, &offered_count, offered),
        "vkEnumerateInstanceExtensionProperties", error));
    if (has_extension(offered, offered_count, VK_EXT_DEBUG_UTILS_EXTENSION_NAME)) {
        names[(*count)++] = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    }
    for (uint32_t i = 0; window && i < window->extension_count; i++) {
        const char *name = window->extensions[i];
        if (!has_extension(offered, offered_count, name)) {
            return FAIL(error, SMALTI_ERROR_NO_DEVICE, "no Vulkan driver has the extension %.256s",
                        name);
        }
        if (!names_include(names, *count, name)) {
            names[(*count)++] = name;
        }
    }
    return SMALTI_OK;
}

static smalti_status list_devices(Vulkan *vulkan, smalti_error *error) {
    uint32_t count = 0;
    VULKAN_TRY(vulkan, error, EnumeratePhysicalDevices, vulkan->instance, &count, NULL);
    if (count == 0) {
        return FAIL(error, SMALTI_ERROR_NO_DEVICE, "there is no Vulkan device");
    }
    if (!ARRAY_RESERVE(&vulkan->devices, count)) {
        return FAIL_MEMORY(error);
    }
    VULKAN_TRY(vulkan, error, EnumeratePhysicalDevices, vulkan->instance, &count,
               vulkan->devices.items);
    vulkan->devices.count = count;
    return SMALTI_OK;
}

smalti_status vulkan_borrow(Vulkan *vulkan, PFN_vkGetInstanceProcAddr find, VkInstance instance,
                            bool has_labels, smalti_error *error) {
    VkInstance owner = instance;
    vulkan->find = find;
    vulkan->instance = instance;
    INSTANCE_FUNCTIONS(LOAD_FUNCTION)
    if (has_labels) {
        LABEL_FUNCTIONS(LOAD_FUNCTION)
    }
    return list_devices(vulkan, error);
}

static smalti_status open_loader(Vulkan *vulkan, PFN_vkGetInstanceProcAddr *find,
                                 smalti_error *error) {
    vulkan->library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    void *symbol = vulkan->library ? dlsym(vulkan->library, "vkGetInstanceProcAddr") : NULL;
    if (!symbol) {
        return FAIL(error, SMALTI_ERROR_NO_DEVICE,
                    "there is no Vulkan device: the loader, libvulkan.so.1, cannot be opened");
    }
    memcpy((void *)find, (const void *)&symbol, sizeof *find);
    return SMALTI_OK;
}

smalti_status vulkan_open(Vulkan *vulkan, const smalti_window_options *window,
                          smalti_error *error) {
    PFN_vkGetInstanceProcAddr find = window ? window->get_instance_proc_addr : NULL;
    if (!find) {
        TRY(open_loader(vulkan, &find, error));
    }
    const char *names[MOST_INSTANCE_EXTENSIONS];
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .pEngineName = "smalti",
                                     .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application,
                                 .ppEnabledExtensionNames = names};
    size_t library_count = count_loaded_libraries();
    TRY(choose_extensions(find, window, names, &info.enabledExtensionCount, error));
    VkInstance instance = VK_NULL_HANDLE;
    TRY(vulkan_status(GLOBAL_FUNCTION(CreateInstance)(&info, NULL, &instance), "vkCreateInstance",
                      error));
    vulkan->owns_instance = true;
    keep_libraries_after(library_count);
    return vulkan_borrow(
        vulkan, find, instance,
        names_include(names, info.enabledExtensionCount, VK_EXT_DEBUG_UTILS_EXTENSION_NAME), error);
}

void vulkan_load_device_functions(Vulkan *vulkan, VkDevice device) {
    PFN_vkGetDeviceProcAddr find = vulkan->GetDeviceProcAddr;
    VkDevice owner = device;
    DEVICE_FUNCTIONS(LOAD_FUNCTION)
}

void vulkan_close(Vulkan *vulkan) {
    ARRAY_FREE(&vulkan->devices);
    if (vulkan->owns_instance) {
        vulkan->DestroyInstance(vulkan->instance, NULL);
    }
    if (vulkan->library) {
        dlclose(vulkan->library);
    }
}
