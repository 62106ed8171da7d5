#include "schema/schema.hpp"

#include "reflect/integers.hpp"
#include "reflect/stored_kind.hpp"
#include "schema/definitions.hpp"

#include <reflgen/json.hpp>

#include <algorithm>

namespace reflgen::tool {
namespace {

constexpr const char* empty_pointer_name = "empty pointer";

/// The name is escaped twice: for a JSON Pointer, then for a URI.
Value reference_to(std::string_view name) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:,()";
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string uri = "#/$defs/";
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '~' || letter == '/') {
            uri += letter == '~' ? "~0" : "~1";
        } else if (plain.find(letter) != std::string_view::npos) {
            uri += letter;
        } else {
            uri += {'%', digits[byte >> 4U], digits[byte & 0xFU]};
        }
    }
    return Members{{"$ref", std::move(uri)}};
}

} // namespace

Value Definitions::schema_of(const Type& type) {
    // These are short, and cannot recur by themselves.
    if (const Kind kind = type.kind(); kind == Kind::Boolean || kind == Kind::String ||
                                       kind == Kind::Value || kind == Kind::Adapter) {
        return define(type);
    }
    std::string name(type.name());
    for (int count = 2;; ++count) {
        const auto [entry, is_new] = m_types.emplace(name, &type);
        if (is_new) {
            m_undefined.push_back(name);
        }
        const bool is_respelled =
            detail::info_of(type).is_respelled || detail::info_of(*entry->second).is_respelled;
        if (is_respelled ? entry->second == &type : *entry->second == type) {
            return reference_to(name);
        }
        name = std::string(type.name()) + '(' + std::to_string(count) + ')';
    }
}

Value Definitions::empty_pointer() {
    m_uses_empty_pointer = true;
    return reference_to(empty_pointer_name);
}

Value Definitions::define(const Type& type) {
    using Stored = detail::StoredKind;
    const detail::TypeInfo& info = detail::info_of(type);
    switch (stored_kind(info)) {
    case Stored::Opaque: break;
    case Stored::Value: return Members{};
    case Stored::Boolean: return Members{{"type", "boolean"}};
    case Stored::Integer: return integer_schema(detail::range_of(info.shape));
    case Stored::Float: return float_schema(type);
    case Stored::String: return string_schema(type);
    case Stored::Enum: return enum_schema(type);
    case Stored::Class: return class_schema(type, *this);
    case Stored::Bytes:
    case Stored::List:
    case Stored::Array:
    case Stored::Set: return sequence_schema(type, *this);
    case Stored::Map:
    case Stored::Pairs: return map_schema(type, *this);
    case Stored::Tuple: return tuple_schema(type.parts(), *this);
    case Stored::Variant: return variant_schema(type, *this);
    // Not anyOf, whose errors would not say what is wrong with the value.
    case Stored::Optional:
        return Members{{"if", empty_pointer()}, {"else", schema_of(*type.element())}};
    case Stored::Box:
    case Stored::Pointer: return pointer_schema(type, *this);
    case Stored::Link:
        return parsed(R"json({
            "type": ["null", "object"],
            "required": ["$link"],
            "properties": {"$link": {"type": "integer", "minimum": 0}},
            "additionalProperties": false
        })json");
    case Stored::Duration:
        // The title gives the unit of a bare count.
        return Members{{"if", Members{{"type", "string"}}},
                       {"then", duration_schema(type)},
                       {"else", schema_of(*type.element())},
                       {"title", type.name()}};
    case Stored::Adapter: {
        Value saved = schema_of(*type.element());
        if (type.name() != type.element()->name()) {
            saved.set("title", type.name());
        }
        if (type.name() == "time" || type.name() == "date") {
            saved.set("format", type.name() == "time" ? "date-time" : "date");
        }
        return saved;
    }
    }
    return false;
}

Members Definitions::finish() {
    std::map<std::string, Value> defined;
    while (!m_undefined.empty()) {
        const std::string name = std::move(m_undefined.back());
        m_undefined.pop_back();
        defined[name] = define(*m_types.at(name));
    }
    if (m_uses_empty_pointer) {
        defined[empty_pointer_name] = parsed(R"json({
            "type": ["null", "object"],
            "required": ["$typeName"],
            "patternProperties": {
                "^\\$typeName$": {"type": "string", "maxLength": 0},
                "^\\$context$": {"type": "null"},
                "^\\$(id|ref|schema)$": true
            },
            "additionalProperties": false
        })json");
    }
    Members all;
    for (auto& [name, schema] : defined) {
        all.push_back({name, std::move(schema)});
    }
    return all;
}

Value parsed(std::string_view json) { return *json::read<Value>(json); }

void describe(Value& schema, const Declaration& declaration) {
    if (!declaration.doc().empty()) {
        schema.set("description", declaration.doc());
    }
}

void deprecate(Value& schema, const std::string& message) {
    schema.set("deprecated", true);
    schema.set("deprecationMessage", message);
    schema.set("doNotSuggest", true);
}

std::vector<std::string_view> aliases_of(const Declaration& declaration) {
    std::vector<std::string_view> aliases;
    for (const Property& word : declaration.properties()) {
        if (word.name == "Alias") {
            aliases.push_back(word.value);
        }
    }
    return aliases;
}

Value either(Value condition, Value then, Value otherwise) {
    return Members{
        {"if", std::move(condition)}, {"then", std::move(then)}, {"else", std::move(otherwise)}};
}

Value requiring(std::string_view key) { return Members{{"required", Array{key}}}; }

const Type& saved_type(const Type& type) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): no Type is a temporary.
    return type.kind() == Kind::Adapter ? saved_type(*type.element()) : type;
}

Value json_schema(const Type& type, const Context& context) {
    Definitions definitions(context);
    Members schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                   {"title", type.name()},
                   // VS Code then lets a file have what our reader lets it have.
                   {"allowComments", true},
                   {"allowTrailingCommas", true},
                   {"allOf", Array{root_schema(type, definitions)}}};
    schema.push_back({"$defs", definitions.finish()});
    return schema;
}

} // namespace reflgen::tool
