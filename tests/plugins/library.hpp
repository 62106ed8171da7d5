#pragma once

#include <filesystem>

namespace support {

/// Keeps a shared library loaded. Throws if it cannot.
class Library {
public:
    explicit Library(const std::filesystem::path& file);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();

    template <class Function> Function& function(const char* name) const {
        return *reinterpret_cast<Function*>(symbol(name));
    }

    /// Asks the system's loader, which may keep a library that was closed.
    static bool is_mapped(const std::filesystem::path& file);

private:
    [[nodiscard]] void* symbol(const char* name) const;

    void* m_handle;
};

} // namespace support
