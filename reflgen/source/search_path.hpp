#pragma once

#include <filesystem>
#include <set>
#include <string_view>
#include <vector>

namespace reflgen::source {

/// In the order of their distance from the user.
enum class Origin {
    Project,
    /// Under a folder that -isystem names.
    System,
    /// Under one that the compiler searches unasked, such as the standard library's.
    Compiler,
};

/// Where #include looks. Folders have their links resolved.
struct SearchPath {
    std::vector<std::filesystem::path> quote_folders;
    std::vector<std::filesystem::path> angle_folders;
    std::set<std::filesystem::path> system_folders;
    std::set<std::filesystem::path> compiler_folders;

    /// `name` begins with its quote or angle bracket. Empty if there is no such file.
    [[nodiscard]] std::filesystem::path find(std::string_view name,
                                             const std::filesystem::path& includer) const;

    [[nodiscard]] Origin origin_of(const std::filesystem::path& real_path) const;
};

} // namespace reflgen::source
