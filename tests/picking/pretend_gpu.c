// A Vulkan driver that is lavapipe, but says that it is a GPU. On it, zink takes Mesa's GPU path
// for selection. Preloaded, it also overrules the variable that turns that path off.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

enum { DISCRETE_GPU = 2 };
static void (*properties)(void *, uint32_t *), (*properties2)(void *, uint32_t *);

static void *lavapipe(const char *name) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name); }
static void pretend(void *device, uint32_t *out) { properties(device, out), out[4] = DISCRETE_GPU; }
static void pretend2(void *device, uint32_t *out) { properties2(device, out), out[8] = DISCRETE_GPU; }

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    void *(*find)(void *, const char *) = lavapipe(__func__), *found = find(instance, name);
    if (found && !strcmp(name, "vkGetPhysicalDeviceProperties")) return properties = found, pretend;
    if (found && strstr(name, "vkGetPhysicalDeviceProperties2")) return properties2 = found, pretend2;
    return found;
}

int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int (*)(uint32_t *))lavapipe(__func__))(version);
}

char *getenv(const char *name) {
    char *(*real)(const char *) = dlsym(RTLD_NEXT, "getenv");
    return strcmp(name, "MESA_HW_ACCEL_SELECT") ? real(name) : "1";
}
