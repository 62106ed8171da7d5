// Headers as text, with every branch of their conditions. Clang shows only the branches it took.
#pragma once

#include "model/declarations.hpp"
#include "source/tokens.hpp"

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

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

struct File {
    model::SourceFile record;
    Origin origin = Origin::Project;
    std::string text;
    std::vector<Directive> directives;
    /// The text, in which each of the `renamed_macros` begins with '$'. It has the same size, so
    /// offsets agree. Empty if it names none of them.
    std::string renamed_text;
};

using FileList = std::vector<const File*>;

/// Reads each file once. Many threads may use it.
class Files {
public:
    using Names = std::set<std::string, std::less<>>;

    Files(const SearchPath& search, const Names& renamed_macros)
        : m_search(search), m_renamed_macros(renamed_macros) {}

    [[nodiscard]] const SearchPath& search() const { return m_search; }

    /// One that cannot be read is empty, and Clang says why.
    const File& read(const std::filesystem::path& path);

    /// Null if the directive is no #include with a plain name, or finds nothing.
    const File* included_by(const Directive& directive, const File& includer);

    /// The files, and all that they include in any branch, but for the standard library and
    /// those from beyond `farthest`.
    FileList closure(FileList files, Origin farthest);

private:
    const SearchPath& m_search;
    const Names& m_renamed_macros;
    std::recursive_mutex m_mutex;
    std::map<std::filesystem::path, File> m_files;
    std::unordered_map<const char*, const File*> m_included;
};

/// An absolute path with slashes, and without the working folder if it begins with that.
std::string from_working_folder(const std::filesystem::path& path);

/// Whether the file is this one, or lies in this folder, whose links are resolved.
bool lies_in(const std::filesystem::path& file, const std::filesystem::path& real_place);

/// The names that __has_include looks for in this text, with model::any_name if a macro gives one.
std::set<std::string> names_looked_for(std::string_view text);

} // namespace reflgen::source
