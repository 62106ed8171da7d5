#include "scan/unit.hpp"

#include "model/digest.hpp"

#include <filesystem>
#include <mutex>

namespace reflgen::scan {
namespace {

namespace fs = std::filesystem;

/// It lies in the working folder, so that relative paths in it mean what the user meant. Each
/// precompiled header keeps its own, so their names must differ.
constexpr std::string_view source_ending = "reflgen-scan.cpp";

/// libclang fills global tables here, with no lock of its own.
CXIndex create_index() {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return clang_createIndex(/*excludeDeclarationsFromPCH=*/1, 0);
}

CXUnsavedFile unsaved_file(const std::string& name, const std::string& text) {
    return {name.c_str(), text.data(), static_cast<decltype(CXUnsavedFile::Length)>(text.size())};
}

CXTranslationUnit parse(CXIndex index, const Unit::Input& input) {
    std::vector<const char*> arguments;
    arguments.reserve(input.arguments.size());
    for (const std::string& argument : input.arguments) {
        arguments.push_back(argument.c_str());
    }
    const std::string name =
        fs::path(input.precompiled_path).filename().string().append(source_ending);
    std::vector<CXUnsavedFile> files{unsaved_file(name, input.source)};
    for (const source::File* file : input.renamed) {
        files.push_back(unsaved_file(file->record.path, file->renamed_text));
    }
    unsigned options = CXTranslationUnit_SkipFunctionBodies | CXTranslationUnit_KeepGoing |
                       CXTranslationUnit_DetailedPreprocessingRecord;
    if (!input.precompiled_path.empty()) {
        options |= CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization;
    }
    CXTranslationUnit unit = nullptr;
    clang_parseTranslationUnit2(index, name.c_str(), arguments.data(),
                                static_cast<int>(arguments.size()), files.data(),
                                static_cast<unsigned>(files.size()), options, &unit);
    return unit;
}

} // namespace

Unit::Unit(Input input)
    : m_input(std::move(input)), m_index(create_index(), clang_disposeIndex),
      m_unit(parse(m_index.get(), m_input), clang_disposeTranslationUnit) {
    if (!m_unit) {
        return;
    }
    m_top_level = children_of(clang_getTranslationUnitCursor(get()));
    for (const CXCursor cursor : m_top_level) {
        if (cursor.kind == CXCursor_InclusionDirective) {
            file(clang_getIncludedFile(cursor));
            if (auto* includer =
                    known(expansion_place(clang_getCursorLocation(cursor)).file).file) {
                includer->names.insert(name_of(cursor));
            }
        }
    }
}

bool Unit::save() const {
    return clang_saveTranslationUnit(get(), m_input.precompiled_path.c_str(),
                                     clang_defaultSaveOptions(get())) == CXSaveError_None;
}

const Unit::Known& Unit::known(CXFile handle) {
    const auto [entry, is_new] = m_by_handle.try_emplace(handle);
    Known& known = entry->second;
    if (!is_new || handle == nullptr) {
        return known;
    }
    const std::string name = take(clang_getFileName(handle));
    if (name.ends_with(source_ending)) {
        return known;
    }
    // A precompiled header has made its files' names absolute, and messages must not show that.
    const fs::path path = fs::absolute(name.substr(name.starts_with("./") ? 2 : 0));
    known.shown_name = source::from_working_folder(path);
    std::size_t size = 0;
    const char* bytes = clang_getFileContents(get(), handle, &size);
    known.text = {bytes, bytes != nullptr ? size : 0};

    model::SourceFile*& file = m_by_real_path[fs::weakly_canonical(name).string()];
    if (file == nullptr) {
        std::string_view on_disk = known.text;
        for (const source::File* renamed : m_input.renamed) {
            if (renamed->renamed_text == known.text) {
                on_disk = renamed->text;
            }
        }
        file = &m_files.emplace_back(model::SourceFile{path.string(), model::digest_of(on_disk),
                                                       source::names_looked_for(on_disk)});
    }
    known.file = file;
    return known;
}

const model::SourceFile* Unit::file(CXFile handle) { return known(handle).file; }

const model::SourceFile* Unit::file_of(CXCursor cursor) {
    return file(expansion_place(clang_getCursorLocation(cursor)).file);
}

const model::SourceFile* Unit::file_named(const std::string& path) {
    return file(clang_getFile(get(), path.c_str()));
}

std::string_view Unit::text_of(CXFile handle) { return known(handle).text; }

model::Location Unit::location(const Place& place) {
    const std::string& name = known(place.file).shown_name;
    return name.empty() ? model::Location{} : model::Location{name, place.line, place.column};
}

model::Location Unit::location_of(CXCursor cursor) {
    return location(written_place(clang_getCursorLocation(cursor)));
}

} // namespace reflgen::scan
