// Headers as text, with every branch of their conditions. Clang shows only the branches it took.
#pragma once

#include "model/declarations.hpp"
#include "source/search_path.hpp"
#include "source/tokens.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

namespace reflgen::source {

struct File {
    model::SourceFile record;
    Origin origin = Origin::Project;
    std::string text;
    std::vector<Directive> directives;
    /// The text, in whose directives each of the `renamed_macros` begins with '$'. It has the same
    /// size, so offsets agree. Empty if it names none of them.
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

    /// The files, and all that they include in any branch, but for those from beyond `farthest`.
    FileList closure(FileList files, Origin farthest);

private:
    const SearchPath& m_search;
    const Names& m_renamed_macros;
    std::recursive_mutex m_mutex;
    std::map<std::filesystem::path, File> m_files;
    std::unordered_map<const char*, const File*> m_included;
};

/// The names that __has_include looks for in this text, with model::any_name if a macro gives one.
std::set<std::string> names_looked_for(std::string_view text);

} // namespace reflgen::source
