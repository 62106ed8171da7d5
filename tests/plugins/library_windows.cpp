#include "library.hpp"

#include <windows.h>

#include <system_error>

namespace support {
namespace {

void* checked(void* result) {
    if (result == nullptr) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
    return result;
}

} // namespace

Library::Library(const std::filesystem::path& file)
    : m_handle(checked(LoadLibraryW(file.c_str()))) {}

Library::~Library() { FreeLibrary(static_cast<HMODULE>(m_handle)); }

void* Library::symbol(const char* name) const {
    return checked(reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(m_handle), name)));
}

bool Library::is_mapped(const std::filesystem::path& file) {
    return GetModuleHandleW(file.filename().c_str()) != nullptr;
}

} // namespace support
