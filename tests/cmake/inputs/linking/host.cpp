#include <cstdio>
#include <dlfcn.h>
#include <reflgen/registry.hpp>

static void count_types(const char* when) {
    std::printf("%s: %zu\n", when, reflgen::Registry::global().types().size());
}

int main() {
    count_types("before");
    void* plugin = dlopen(PLUGIN, RTLD_NOW);
    if (plugin == nullptr) {
        std::puts(dlerror());
        return 1;
    }
    count_types("loaded");
    dlclose(plugin);
    count_types("unloaded");
}
