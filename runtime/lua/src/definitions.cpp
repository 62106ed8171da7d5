// The annotations that the Lua language server reads.
#include "names.hpp"

#include <reflgen/lua.hpp>

#include <map>
#include <set>

namespace reflgen::lua {
namespace {

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() ? "" : between).append(part);
    }
    return text;
}

/// As a string of Lua's, on one line.
std::string as_string(std::string_view text) {
    std::string out = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || letter == '"' || letter == '\\') {
            const std::string digits = std::to_string(byte);
            out.append("\\").append(3 - digits.size(), '0').append(digits);
        } else {
            out += letter;
        }
    }
    return out + '"';
}

std::string as_key(std::string_view name) {
    return is_identifier(name) ? std::string(name) : '[' + as_string(name) + ']';
}

/// "game.Player", or "Ring_i32_2_" for Ring<i32,2>.
std::string class_name(const Type& type) {
    std::string name;
    for (const char letter : type.name()) {
        if (letter != ':') {
            name += is_identifier(std::string{'_', letter}) ? letter : '_';
        } else if (!name.ends_with('.')) {
            name += '.';
        }
    }
    return name;
}

/// Each line stays text, even if it begins as an annotation does.
std::string comment(std::string_view doc) {
    std::string text;
    while (!doc.empty()) {
        std::string_view line = doc.substr(0, doc.find_first_of("\r\n"));
        doc.remove_prefix(std::min(line.size() + 1, doc.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        text.append(line.starts_with('@') || line.starts_with('|') ? "--- \\" : "--- ")
            .append(line)
            .append("\n");
    }
    return text;
}

class Definer {
public:
    std::string define(const Registry& registry) {
        for (const Type* type : registry.types()) {
            m_has_global.insert(class_name(*type));
            name_of(*type);
        }
        std::string text = R"(---@meta

---@class reflgen.List<T>: { [integer]: T }
---@field insert fun(self, index_or_value: integer|T|table, value?: T|table)
---@field remove fun(self, index?: integer): T?
---@field swap fun(self, one: integer, other: integer)
---@field sort fun(self, precedes?: fun(one: T, other: T): boolean)
---@field clear fun(self)
)";
        // By name, so that a class's table is made before those within it.
        std::map<std::string, std::string> definitions;
        while (!m_waiting.empty()) {
            const Type& type = *m_waiting.back();
            m_waiting.pop_back();
            definitions[class_name(type)] =
                type.kind() == Kind::Enum ? define_enum(type) : define_class(type);
        }
        for (const std::string& scope : m_scopes) {
            if (!m_has_global.contains(scope)) {
                text.append("\n").append(scope).append(" = ").append(scope).append(" or {}\n");
            }
        }
        for (const auto& [name, definition] : definitions) {
            text += '\n' + definition;
        }
        return text;
    }

private:
    std::vector<std::string> names_of(std::span<const Type* const> types, int depth) {
        std::vector<std::string> names;
        for (const Type* type : types) {
            names.push_back(name_of(*type, depth + 1));
        }
        return names;
    }

    std::string name_of(const Type& type, int depth = 0) {
        // A container may hold itself.
        constexpr int deepest = 8;
        const auto element = [&] { return name_of(*type.element(), depth + 1); };
        switch (depth < deepest ? type.kind() : Kind::Value) {
        case Kind::Boolean: return "boolean";
        case Kind::Integer: return "integer";
        case Kind::Float: return "number";
        case Kind::String: return "string";
        case Kind::Enum:
        case Kind::Class:
            if (m_seen.insert(class_name(type)).second) {
                m_waiting.push_back(&type);
            }
            return class_name(type);
        case Kind::Sequence: return "reflgen.List<" + element() + '>';
        case Kind::Array: return '(' + element() + ")[]";
        case Kind::Set: return "table<" + element() + ", true?>";
        case Kind::Map: return "table<" + name_of(*type.key(), depth + 1) + ", " + element() + '>';
        case Kind::Tuple: return '[' + joined(names_of(type.parts(), depth), ", ") + ']';
        case Kind::Variant: return joined(names_of(type.parts(), depth), "|");
        case Kind::Optional:
        case Kind::Pointer:
        case Kind::Link: return type.element() != nullptr ? element() + "|nil" : "any";
        case Kind::Adapter: return element();
        case Kind::Opaque:
        case Kind::Value: break;
        }
        return "any";
    }

    /// What stands before the `=` of its table. Empty if it has none.
    std::string global_of(const Type& type) {
        const std::vector<std::string_view> path = path_of(type);
        if (path.empty() || !m_has_global.contains(class_name(type))) {
            return {};
        }
        std::string scope;
        for (const std::string_view name : std::span(path).first(path.size() - 1)) {
            m_scopes.insert(scope.append(scope.empty() ? "" : ".").append(name));
        }
        return class_name(type);
    }

    std::string define_enum(const Type& type) {
        const std::string name = class_name(type);
        const bool is_open = type.enumerators().empty() || type.property("Flags");
        std::string alias =
            comment(type.doc()) + "---@alias " + name + (is_open ? " string|integer\n" : "\n");
        std::string table;
        for (const Enumerator& enumerator : type.enumerators()) {
            alias += "---| " + as_string(enumerator.name()) + '\n';
            table += comment(enumerator.doc()) + "    " + as_key(enumerator.name()) + " = " +
                     as_string(enumerator.name()) + ",\n";
        }
        const std::string global = global_of(type);
        return global.empty() ? alias
                              : alias + "\n---@class " + name + ".static\n" + global + " = {\n" +
                                    table + "}\n";
    }

    std::string signature_of(const Method& method) {
        std::vector<std::string> parameters;
        if (!method.is_static()) {
            parameters.push_back("self: " + class_name(method.owner()));
        }
        for (const Parameter& parameter : method.parameters()) {
            const bool takes_table = parameter.type->kind() == Kind::Class && !parameter.is_mutable;
            parameters.push_back((is_identifier(parameter.name)
                                      ? std::string(parameter.name)
                                      : "argument_" + std::to_string(parameters.size() + 1)) +
                                 (parameter.has_default ? "?: " : ": ") + name_of(*parameter.type) +
                                 (takes_table ? "|table" : ""));
        }
        return "fun(" + joined(parameters, ", ") +
               (method.result() != nullptr ? "): " + name_of(*method.result()) : ")");
    }

    std::string define_class(const Type& type) {
        const std::string name = class_name(type);
        // A table for a partial class may leave out the members that the class inherits.
        std::string text =
            "---@class " + name + ".members" +
            (type.bases().empty() ? "" : ": " + joined(names_of(type.bases(), 0), ", ")) + '\n';
        for (const Field& field : type.fields()) {
            if (field.owner() == type) {
                text += comment(field.doc()) + "---@field " + as_key(field.name()) + ' ' +
                        name_of(field.type()) + '\n';
            }
        }
        std::string statics;
        for (const Method& method : type.methods()) {
            if (method.is_static() || method.owner() == type) {
                (method.is_static() ? statics : text) += comment(method.doc()) + "---@field " +
                                                         as_key(method.name()) + ' ' +
                                                         signature_of(method) + '\n';
            }
        }
        text +=
            '\n' + comment(type.doc()) + "---@class (partial) " + name + ": " + name + ".members\n";
        const std::string global = global_of(type);
        if (global.empty()) {
            return text;
        }
        const std::string constructor = "fun(...): " + name + '\n';
        return text + "\n---@class " + name + ".static\n---@field new " + constructor + statics +
               "---@overload " + constructor + global + " = {}\n";
    }

    std::set<std::string> m_seen;
    std::set<std::string> m_has_global;
    std::set<std::string> m_scopes;
    std::vector<const Type*> m_waiting;
};

} // namespace

std::string definitions(const Registry& registry) { return Definer().define(registry); }

} // namespace reflgen::lua
