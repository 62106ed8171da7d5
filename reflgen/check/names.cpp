#include "check/names.hpp"

#include "check/rules.hpp"
#include "model/naming.hpp"
#include "model/string_literal.hpp"
#include "model/text.hpp"
#include "model/type_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

/// With no context, it spells the C++ names.
class Speller {
public:
    explicit Speller(const Context* context) : m_context(context) {}

    std::string spell(const model::TypeNode& type, bool is_argument) {
        if (std::ranges::find(m_enclosing, &type) != m_enclosing.end()) {
            return "self";
        }
        m_enclosing.push_back(&type);
        std::string name = spell_form(type, is_argument);
        m_enclosing.pop_back();
        return name;
    }

private:
    std::string spell_form(const model::TypeNode& type, bool is_argument) {
        if (type.container != nullptr && is_argument) {
            return spell_declaration(*type.declaration);
        }
        switch (type.form) {
        case Form::Broken:
        case Form::Unsupported: return type.spelling;
        case Form::Enum:
        case Form::Class:
        case Form::Foreign: return spell_declaration(*type.declaration);
        case Form::Adapter:
            // Box<Handle> and Box<std::string> are two types, and need two names.
            return is_argument ? spell_declaration(*type.declaration)
                               : spell(*type.parts[0], false);
        default: break;
        }
        std::vector<std::string> parts;
        parts.reserve(type.parts.size());
        for (const model::TypeNode* part : type.parts) {
            parts.push_back(spell(*part, is_argument));
        }
        if (!type.extent.empty()) {
            parts.push_back(type.extent);
        }
        return parts.empty() && type.form != Form::Container
                   ? type.text
                   : fmt::format("{}<{}>", type.text, fmt::join(parts, ","));
    }

    std::string spell_declaration(const model::TypeDecl& type) {
        if (m_context != nullptr && type.defined_in != nullptr && type.annotation.has("Name")) {
            std::string name = name_or(type, "");
            for (const model::Scope& scope : type.scopes) {
                name += spell_arguments(scope);
            }
            return name;
        }
        std::vector<std::string> scopes;
        for (const model::Scope& scope : std::span(type.scopes).subspan(stripped_scopes(type))) {
            scopes.push_back(scope.name + spell_arguments(scope));
        }
        return fmt::format("{}", fmt::join(scopes, "::"));
    }

    std::string spell_arguments(const model::Scope& scope) {
        if (!scope.arguments) {
            return {};
        }
        std::vector<std::string> arguments;
        for (const model::Argument& argument : *scope.arguments) {
            arguments.push_back(argument.type != nullptr ? spell(*argument.type, true)
                                                         : argument.value);
        }
        return fmt::format("<{}>", fmt::join(arguments, ","));
    }

    [[nodiscard]] std::size_t stripped_scopes(const model::TypeDecl& type) const {
        std::size_t longest = 0;
        std::string prefix;
        for (std::size_t count = 0; m_context != nullptr && type.scopes[count].is_namespace;) {
            prefix += (prefix.empty() ? "" : "::") + type.scopes[count++].name;
            if (std::ranges::count(m_context->settings.strip_namespaces, prefix) > 0) {
                longest = count;
            }
        }
        return longest;
    }

    const Context* m_context;
    std::vector<const model::TypeNode*> m_enclosing;
};

std::string naming_of(const model::TypeDecl& type, const model::Settings& settings) {
    return type.annotation.has("Naming") ? type.annotation.value_of("Naming") : settings.naming;
}

} // namespace

std::string type_name(const model::TypeNode& type, const Context& context) {
    return Speller(&context).spell(type, false);
}

std::string type_identity(const model::TypeNode& type) {
    return Speller(nullptr).spell(type, true);
}

std::string name_or(const model::Declared& declared, const std::string& fallback) {
    const model::Word* word = declared.annotation.find("Name");
    return word != nullptr && word->value ? *word->value : fallback;
}

std::string field_name(const model::Declared& field, const model::TypeDecl& owner,
                       const model::Settings& settings) {
    return name_or(field,
                   model::spelled_by(naming_of(owner, settings),
                                     model::without_prefix(field.name, settings.strip_prefixes)));
}

std::string enumerator_name(const model::Declared& enumerator, const model::TypeDecl& owner,
                            const model::Settings& settings) {
    return name_or(enumerator, model::spelled_by(naming_of(owner, settings), enumerator.name));
}

std::string tag_value_of(const model::TypeNode& type, const Context& context) {
    if (type.form == Form::Class && type.declaration->annotation.has("TagValue")) {
        return type.declaration->annotation.value_of("TagValue");
    }
    return std::string(model::without_scope(type.form == Form::Foreign ? type.traits_name
                                                                       : type_name(type, context)));
}

std::string global_spelling(std::string_view spelling) {
    std::string global;
    for (std::size_t at = 0; at < spelling.size();) {
        std::size_t end = at;
        while (end < spelling.size() && model::is_identifier_byte(spelling[end])) {
            ++end;
        }
        const std::string_view word = spelling.substr(at, end - at);
        const bool is_literal_prefix = spelling.substr(end).starts_with('\'');
        if (model::is_identifier(word) && !model::is_keyword(word) && !is_literal_prefix &&
            !global.ends_with("::")) {
            global += "::";
        }
        end = word.empty() ? model::skip_literal_or_byte(spelling, at) : end;
        global += spelling.substr(at, end - at);
        at = end;
    }
    return global;
}

std::string identifier_for(std::string_view spelling) {
    std::string identifier;
    bool is_reversible = true;
    for (const char byte : spelling) {
        const bool is_plain = model::is_identifier_byte(byte) && byte != '_' &&
                              static_cast<unsigned char>(byte) < 0x80;
        is_reversible = is_reversible && (is_plain || byte == ':');
        if (is_plain) {
            identifier += byte;
        } else if (!identifier.empty() && !identifier.ends_with('_')) {
            identifier += '_';
        }
    }
    if (is_reversible) {
        return identifier;
    }
    return fmt::format("{}{}x{:010x}", identifier,
                       identifier.ends_with('_') || identifier.empty() ? "" : "_",
                       model::stable_hash(spelling) >> 24U);
}

model::Named describe(const model::Declared& declared, std::string name) {
    return {std::move(name),
            declared.name,
            declared.name,
            declared.doc,
            properties_of(declared.annotation),
            declared.where.line,
            declared.where.column};
}

model::NamedType describe_type(const model::TypeNode& type, const std::string& layout,
                               const Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    model::NamedType named{
        describe(declared, type_name(type, context)), declared.name, global_spelling(type.spelling),
        fmt::format("0x{:016x}", model::stable_hash(type.spelling + layout)), is_shared(declared)};
    named.cpp_name = type.spelling;
    named.id = identifier_for(type.spelling);
    named.is_declared_here = !declared.is_instance && declared.defined_in == context.header.file;
    for (const model::Scope& scope : std::span(declared.scopes).first(declared.scopes.size() - 1)) {
        named.is_nested = named.is_nested || !scope.is_namespace;
        if (!named.is_nested) {
            named.cpp_namespace += (named.cpp_namespace.empty() ? "" : "::") + scope.name;
        }
    }
    return named;
}

} // namespace reflgen::check
