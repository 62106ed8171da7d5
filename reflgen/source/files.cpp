#include "source/files.hpp"

#include "base/files.hpp"
#include "model/digest.hpp"

#include <reflgen/options.hpp>

#include <algorithm>
#include <unordered_set>

namespace reflgen::source {
namespace {

namespace fs = std::filesystem;

std::vector<Directive> directives_in(std::string_view text) {
    std::vector<Directive> directives;
    for (const std::string_view token : tokens_of(text)) {
        if (is_directive(token)) {
            directives.emplace_back(token);
        }
    }
    return directives;
}

std::string_view included_name(const Directive& directive) {
    return directive.keyword.starts_with("include") ? directive.header_name(0) : "";
}

bool is_standard_header(const File& file) {
    return file.origin == Origin::Compiler && !fs::path(file.record.path).has_extension();
}

void rename_macros(const Tokens& words, const Files::Names& names, File& file) {
    for (const std::string_view word : words) {
        if (names.contains(word)) {
            if (file.renamed_text.empty()) {
                file.renamed_text = file.text;
            }
            file.renamed_text[static_cast<std::size_t>(word.data() - file.text.data())] = '$';
        }
    }
}

} // namespace

fs::path SearchPath::find(std::string_view name, const fs::path& includer) const {
    std::vector<fs::path> folders;
    if (name.starts_with('"')) {
        folders = quote_folders;
        if (!includer.empty()) {
            folders.insert(folders.begin(), includer.parent_path());
        }
    }
    folders.insert(folders.end(), angle_folders.begin(), angle_folders.end());
    for (const fs::path& folder : folders) {
        if (std::error_code unreadable; fs::is_regular_file(folder / name.substr(1), unreadable)) {
            return folder / name.substr(1);
        }
    }
    return {};
}

Origin SearchPath::origin_of(const fs::path& real_path) const {
    for (fs::path folder = real_path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (compiler_folders.contains(folder)) {
            return Origin::Compiler;
        }
        if (system_folders.contains(folder)) {
            return Origin::System;
        }
    }
    return Origin::Project;
}

const File& Files::read(const fs::path& path) {
    const std::scoped_lock lock(m_mutex);
    // A file that is a link keeps its own folder, since its includes are looked for there.
    const fs::path place = fs::weakly_canonical(fs::absolute(path).parent_path()) / path.filename();
    const auto [entry, is_new] = m_files.try_emplace(place);
    File& file = entry->second;
    if (!is_new) {
        return file;
    }
    if (Result<std::string> text = detail::read_file(path, default_max_bytes)) {
        file.text = *std::move(text);
    }
    file.record = {fs::absolute(path).string(), model::digest_of(file.text)};
    file.origin = m_search.origin_of(place);
    file.directives = directives_in(file.text);
    for (const Directive& directive : file.directives) {
        if (const std::string_view name = included_name(directive); !name.empty()) {
            file.record.names.emplace(name.substr(1));
        } else if (file.origin != Origin::Compiler) {
            rename_macros(directive.operands, m_renamed_macros, file);
        }
    }
    if (file.origin != Origin::Compiler) {
        rename_macros(tokens_of(file.text), m_renamed_macros, file);
    }
    return file;
}

const File* Files::included_by(const Directive& directive, const File& includer) {
    const std::string_view name = included_name(directive);
    if (name.empty()) {
        return nullptr;
    }
    const std::scoped_lock lock(m_mutex);
    const auto [entry, is_new] = m_included.try_emplace(name.data());
    if (is_new) {
        const fs::path path = m_search.find(name, includer.record.path);
        entry->second = path.empty() ? nullptr : &read(path);
    }
    return entry->second;
}

FileList Files::closure(FileList files, Origin farthest) {
    std::unordered_set<const File*> seen(files.begin(), files.end());
    for (std::size_t done = 0; done < files.size();) {
        const File& file = *files[done++];
        for (const Directive& directive : file.directives) {
            const File* included = included_by(directive, file);
            if (included != nullptr && included->origin <= farthest &&
                !is_standard_header(*included) && seen.insert(included).second) {
                files.push_back(included);
            }
        }
    }
    return files;
}

std::string from_working_folder(const fs::path& path) {
    const std::string here = (fs::current_path() / "").generic_string();
    const std::string whole = path.generic_string();
    return whole.substr(whole.starts_with(here) ? here.size() : 0);
}

bool lies_in(const fs::path& file, const fs::path& real_place) {
    const fs::path way = fs::weakly_canonical(file).lexically_relative(real_place);
    return !way.empty() && *way.begin() != "..";
}

std::set<std::string> names_looked_for(std::string_view text) {
    constexpr std::string_view asks = "__has_include";
    std::set<std::string> names;
    if (text.find(asks) == std::string_view::npos) {
        return names;
    }
    for (const Directive& directive : directives_in(text)) {
        const Tokens& words = directive.operands;
        const std::string_view macro = directive.defined_macro();
        for (std::size_t at = macro.empty() ? 0 : 1; at < words.size(); ++at) {
            const bool is_called = at + 1 < words.size() && words[at + 1] == "(";
            if (!words[at].starts_with(asks) || (!is_called && macro.empty())) {
                continue;
            }
            // In a macro, a parameter may be part of the name, and a quoted one is looked for
            // beside whichever file uses it.
            const std::string_view name = directive.header_name(at + 2);
            const bool is_plain = macro.empty() ? !name.empty() : at == 1 && name.starts_with('<');
            names.emplace(is_plain ? name.substr(1) : model::any_name);
        }
    }
    return names;
}

} // namespace reflgen::source
