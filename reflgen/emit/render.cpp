#include "emit/render.hpp"

#include "emit/template_data.hpp"
#include "model/string_literal.hpp"
#include "model/text.hpp"
#include "json/strings.hpp"

#include <fmt/core.h>

#include <set>

namespace reflgen::emit {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::string_view per_header = "header.";
constexpr std::string_view per_target = "target.";

bool is_standalone_tag(std::string_view line) {
    line = model::trim(line);
    return line.size() > 4 && line.starts_with("{{") && line.find("}}") == line.size() - 2 &&
           std::string_view("#^/!>").find(line[2]) != std::string_view::npos;
}

/// Mustache drops a line that holds only a section, comment or partial tag. The library does so
/// only if a section on it was rendered, so each such line gets an empty one that always is.
std::string mark_standalone_tags(std::string_view text) {
    std::string marked;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        marked += line;
        marked += is_standalone_tag(line) ? "{{^standalone}}{{/standalone}}" : "";
        marked += text.substr(line.size(), 1);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return marked;
}

/// For the inside of a string, or of a comment, which "*/" would end.
std::string escape_for_javascript(const std::string& text) {
    const std::string quoted = detail::json::quote(text);
    std::string escaped;
    for (const char byte : std::string_view(quoted).substr(1, quoted.size() - 2)) {
        escaped.append(byte == '/' && escaped.ends_with('*') ? "\\" : "").append(1, byte);
    }
    return escaped;
}

/// What `{{name}}` does to text depends on the language of the output.
mustache::mustache::escape_handler escape_for(const std::string& template_name) {
    static const std::set<std::string> like_c{".c",   ".cc",  ".cpp", ".cxx", ".h",  ".hh",
                                              ".hpp", ".hxx", ".inc", ".inl", ".ipp"};
    const std::string extension = std::filesystem::path(template_name).extension().string();
    if (like_c.contains(extension)) {
        return model::escape_for_cpp;
    }
    if (extension == ".json" || extension == ".js" || extension == ".ts") {
        return escape_for_javascript;
    }
    if (extension == ".html" || extension == ".xml") {
        return mustache::html_escape<std::string>;
    }
    return [](const std::string& text) { return text; };
}

/// The library's messages end in " at OFFSET".
void report_syntax_error(const Template& source, const std::string& message,
                         model::Diagnostics& diagnostics) {
    const std::size_t at = message.rfind(" at ");
    const std::string_view before =
        std::string_view(source.text).substr(0, std::stoul(message.substr(at + 4)));
    const auto line = static_cast<unsigned>(std::ranges::count(before, '\n'));
    const auto column = static_cast<unsigned>(before.size() - (before.rfind('\n') + 1));
    diagnostics.error({source.file, line + 1, column + 1}, message.substr(0, at));
}

/// Adds one thing to Mustache: `{{#key=text}}` is a section that is true if the key has that text.
class ComparingContext : public mustache::context<std::string> {
public:
    using context::context;

    const mustache::data* get(const std::string& name) const override {
        const std::size_t equals = name.find('=');
        if (equals == std::string::npos) {
            return context::get(name);
        }
        const mustache::data* value = context::get(name.substr(0, equals));
        const bool matches = value != nullptr && value->is_string() &&
                             value->string_value() == name.substr(equals + 1);
        return matches ? &m_true : nullptr;
    }

private:
    mustache::data m_true{true};
};

class Renderer {
public:
    Renderer(const model::Model& model, const TemplateSet& templates,
             model::Diagnostics& diagnostics)
        : m_model(model), m_data(template_data(model)), m_diagnostics(diagnostics) {
        for (const auto& [name, source] : templates) {
            if (name.starts_with('_')) {
                m_data.set(name, mark_standalone_tags(source.text));
            }
        }
    }

    void render(const std::string& name, const Template& source) {
        // The source as it is, so that the offsets in a message are right.
        if (const mustache::mustache written(source.text); !written.is_valid()) {
            report_syntax_error(source, written.error_message(), m_diagnostics);
            return;
        }
        mustache::mustache parsed(mark_standalone_tags(source.text));
        parsed.set_custom_escape(escape_for(name));
        if (name.starts_with(per_header)) {
            const mustache::list& headers = m_data.get("headers")->list_value();
            for (std::size_t index = 0; index < headers.size(); ++index) {
                add(m_model.headers[index].stem + '.' + name.substr(per_header.size()), parsed,
                    &headers[index], source);
            }
        } else if (name.starts_with(per_target)) {
            if (!m_model.target.empty()) {
                add(m_model.target + '.' + name.substr(per_target.size()), parsed, &m_data, source);
            }
        } else if (!name.starts_with('_')) {
            add(name, parsed, &m_data, source);
        }
    }

    Outputs take_outputs() { return std::move(m_outputs); }

private:
    void add(const std::string& path, mustache::mustache& parsed, const mustache::data* innermost,
             const Template& source) {
        ComparingContext context(&m_data);
        context.push(innermost);
        if (!m_outputs.try_emplace(path, parsed.render(context)).second) {
            m_diagnostics.error({source.file},
                                fmt::format("another template also writes {}", path));
        }
    }

    const model::Model& m_model;
    mustache::data m_data;
    model::Diagnostics& m_diagnostics;
    Outputs m_outputs;
};

} // namespace

Outputs render(const model::Model& model, const TemplateSet& templates,
               model::Diagnostics& diagnostics) {
    Renderer renderer(model, templates, diagnostics);
    for (const auto& [name, source] : templates) {
        renderer.render(name, source);
    }
    return renderer.take_outputs();
}

} // namespace reflgen::emit
