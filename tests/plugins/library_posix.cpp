#include "library.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace support {
namespace {

void* checked(void* result) {
    if (result == nullptr) {
        throw std::runtime_error(dlerror());
    }
    return result;
}

} // namespace

Library::Library(const std::filesystem::path& file)
    : m_handle(checked(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL))) {}

Library::~Library() { dlclose(m_handle); }

void* Library::symbol(const char* name) const { return checked(dlsym(m_handle, name)); }

bool Library::is_mapped(const std::filesystem::path& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_NOLOAD);
    if (handle != nullptr) {
        dlclose(handle);
    }
    return handle != nullptr;
}

} // namespace support
