#include "emit/template_set.hpp"

#include "base/files.hpp"
#include "base/utf8.hpp"

#include <reflgen/options.hpp>

namespace reflgen::emit {
namespace {

namespace fs = std::filesystem;

/// The same however an editor saved it.
std::string normalized(std::string_view text) {
    text.remove_prefix(detail::bom_size(text));
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) != "\r\n") {
            plain += text[at];
        }
    }
    return plain;
}

} // namespace

TemplateSet load_templates(const fs::path& folder, model::Diagnostics& diagnostics) {
    TemplateSet templates;
    for (const auto& [file, text] : builtin_templates()) {
        templates[fs::path(file).stem().string()] = {normalized(text), std::string(file), true};
    }
    if (folder.empty()) {
        return templates;
    }
    std::error_code failure;
    bool has_any = false;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
        const fs::path& file = entry.path();
        if (file.extension() != ".mustache" || file.filename().string().starts_with('.')) {
            continue;
        }
        has_any = true;
        if (const Result<std::string> text = detail::read_file(file, default_max_bytes)) {
            templates[file.stem().string()] = {normalized(*text), file.string()};
        } else {
            diagnostics.error({file.string()}, text.error().cause());
        }
    }
    if (failure || !has_any) {
        diagnostics.error({folder.string()}, failure
                                                 ? "cannot read the templates: " + failure.message()
                                                 : "this folder holds no .mustache file");
    }
    return templates;
}

} // namespace reflgen::emit
