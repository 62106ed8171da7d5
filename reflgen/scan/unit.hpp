#pragma once

#include "model/declarations.hpp"
#include "scan/clang.hpp"
#include "source/files.hpp"

#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace reflgen::scan {

/// One translation unit, parsed without its function bodies, and the files that it read.
class Unit {
public:
    struct Input {
        std::string source;
        std::vector<std::string> arguments;
        /// Clang reads their renamed_text in place of the files.
        source::FileList renamed{};
        /// Where save() will write it, if it is to be precompiled.
        std::string precompiled_path{};
    };

    explicit Unit(Input input);

    /// False if Clang crashed, or could not even start, which is down to its flags.
    explicit operator bool() const { return m_unit != nullptr; }

    [[nodiscard]] CXTranslationUnit get() const { return m_unit.get(); }
    /// Its declarations, directives and macro expansions, without those that were precompiled.
    [[nodiscard]] const std::vector<CXCursor>& top_level() const { return m_top_level; }

    [[nodiscard]] bool save() const;

    /// One for each real file, however it was reached. Null for the unit's own source.
    const model::SourceFile* file(CXFile handle);
    const model::SourceFile* file_of(CXCursor cursor);
    const model::SourceFile* file_named(const std::string& path);

    /// All that it included. They keep their addresses if they are moved out.
    std::deque<model::SourceFile>& files() { return m_files; }

    /// The bytes that Clang saw.
    std::string_view text_of(CXFile handle);

    model::Location location(const Place& place);
    model::Location location_of(CXCursor cursor);

private:
    struct Known {
        model::SourceFile* file = nullptr;
        std::string shown_name;
        std::string_view text;
    };

    const Known& known(CXFile handle);

    Input m_input;
    std::unique_ptr<void, void (*)(CXIndex)> m_index;
    std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> m_unit;
    std::vector<CXCursor> m_top_level;
    std::deque<model::SourceFile> m_files;
    std::unordered_map<CXFile, Known> m_by_handle;
    std::unordered_map<std::string, model::SourceFile*> m_by_real_path;
};

} // namespace reflgen::scan
