#include "emit/render.hpp"

#include "emit/mustache.hpp"
#include "model/digest.hpp"
#include "model/model_traits.hpp"
#include "model/string_literal.hpp"
#include "model/text.hpp"
#include "json/strings.hpp"

#include <reflgen/binary.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace reflgen::emit {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::string_view per_header = "header.";
constexpr std::string_view per_target = "target.";

/// For the inside of a string, or of a comment, which "*/" would end.
std::string escape_for_javascript(const std::string& text) {
    const std::string quoted = detail::json::quote(text);
    std::string escaped;
    for (const char byte : std::string_view(quoted).substr(1, quoted.size() - 2)) {
        escaped.append(byte == '/' && escaped.ends_with('*') ? "\\" : "").append(1, byte);
    }
    return escaped;
}

bool is_c_or_cpp(const std::filesystem::path& template_name) {
    return std::ranges::count(model::words_of("c cc cpp cxx h hh hpp hxx inc inl ipp"),
                              template_name.extension().string().erase(0, 1)) > 0;
}

/// What `{{name}}` does to text depends on the language of the output.
mustache::mustache::escape_handler escape_for(const std::string& template_name) {
    const std::string extension = std::filesystem::path(template_name).extension().string();
    if (is_c_or_cpp(template_name)) {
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
    diagnostics.error(
        model::location_in(source.file, source.text, std::stoul(message.substr(at + 4))),
        message.substr(0, at));
}

/// The first tag that names the partial, in itself if it has one. The library keeps no place.
model::Location use_of(const std::string& partial, const Template& source,
                       const TemplateSet& templates) {
    std::vector<const Template*> candidates{&source};
    for (const auto& [name, other] : templates) {
        candidates.insert(name == partial ? candidates.begin() : candidates.end(), &other);
    }
    for (const Template* candidate : candidates) {
        const std::string_view text = candidate->text;
        for (auto at = text.find('>'); at != std::string_view::npos; at = text.find('>', at + 1)) {
            const std::string_view rest = model::trim_left(text.substr(at + 1));
            if (rest.size() > partial.size() && rest.starts_with(partial) &&
                !model::is_identifier_byte(rest[partial.size()])) {
                return model::location_in(candidate->file, text, at);
            }
        }
    }
    return {source.file};
}

/// One template, and the keys of the model's root that it names.
class Renderer {
public:
    Renderer(const std::string& name, Expansion expansion, const model::Model& model)
        : m_expansion(std::move(expansion)), m_parsed(m_expansion.text), m_model(model) {
        m_parsed.set_custom_escape(escape_for(name));
        m_digest.add(m_expansion.text);
        for (const auto& [partial, text] : m_expansion.partials) {
            m_digest.add(partial).add(text);
        }
        m_digest.add(digest_of(model));
    }

    /// Covers all that the text of the header's output, or with none the root's, depends on.
    [[nodiscard]] std::uint64_t recipe(std::optional<std::size_t> header) const {
        model::Digest digest = m_digest;
        if (header) {
            digest.add(digest_of(m_model.headers[*header]));
            digest.add(*header == 0).add(*header + 1 == m_model.headers.size());
        }
        return digest.value();
    }

    std::string render(std::optional<std::size_t> header) {
        if (!m_root) {
            m_root = template_data(m_model, m_expansion.words);
        }
        Context context(*m_root, m_expansion.partials);
        const mustache::data own =
            header ? template_data(m_model, *header, m_expansion.words) : mustache::data();
        context.push(&own);
        std::string text = m_parsed.render(context);
        m_bad_partial = context.bad_partial();
        return text;
    }

    /// Of the last render.
    [[nodiscard]] const std::optional<Context::BadPartial>& bad_partial() const {
        return m_bad_partial;
    }

private:
    /// Of the keys that the template names.
    template <class Part> [[nodiscard]] std::uint64_t digest_of(const Part& part) const {
        const auto is_named = [&](const Field& key) {
            return m_expansion.words.contains(key.name());
        };
        return model::digest_of(*binary::write(part, {.filter = is_named}));
    }

    Expansion m_expansion;
    mustache::mustache m_parsed;
    const model::Model& m_model;
    model::Digest m_digest;
    std::optional<mustache::data> m_root;
    std::optional<Context::BadPartial> m_bad_partial;
};

/// What the template of this name writes, each with its header if it has one.
std::map<std::string, std::optional<std::size_t>> paths_of(const std::string& name,
                                                           const model::Model& model) {
    std::map<std::string, std::optional<std::size_t>> paths;
    if (name.starts_with(per_header)) {
        for (std::size_t index = 0; index < model.headers.size(); ++index) {
            paths[model.headers[index].stem + '.' + name.substr(per_header.size())] = index;
        }
    } else if (!name.starts_with(per_target)) {
        paths[name] = std::nullopt;
    } else if (!model.target.empty()) {
        paths[model.target + '.' + name.substr(per_target.size())] = std::nullopt;
    }
    return paths;
}

} // namespace

Outputs render(const model::Model& model, const TemplateSet& templates, const IsCurrent& is_current,
               model::Diagnostics& diagnostics) {
    Outputs outputs;
    for (const auto& [name, source] : templates) {
        // The source as it is, so that the offsets in a message are right.
        if (const mustache::mustache written(source.text); !written.is_valid()) {
            report_syntax_error(source, written.error_message(), diagnostics);
            continue;
        }
        if (name.starts_with('_')) {
            continue;
        }
        Renderer renderer(name, expand(source, templates), model);
        for (const auto& [path, header] : paths_of(name, model)) {
            Output output{renderer.recipe(header), std::nullopt, header};
            if (!is_current(path, output.recipe)) {
                output.text = renderer.render(header);
            }
            if (const auto& bad = renderer.bad_partial()) {
                diagnostics.error(use_of(bad->name, source, templates), bad->cause);
                break;
            }
            if (!outputs.try_emplace(path, std::move(output)).second) {
                diagnostics.error({source.file},
                                  fmt::format("another template also writes {}", path));
            }
        }
    }
    return outputs;
}

void add_placeholders(const std::vector<std::string>& stems, const TemplateSet& templates,
                      Outputs& outputs) {
    for (const auto& [name, source] : templates) {
        if (name.starts_with(per_header) && is_c_or_cpp(name)) {
            for (const std::string& stem : stems) {
                outputs.try_emplace(
                    stem + '.' + name.substr(per_header.size()),
                    Output{0, "// Generated by reflgen. Its header is not annotated.\n"});
            }
        }
    }
}

} // namespace reflgen::emit
