// What the parts of a schema share: its "$defs", and one function for each kind of type.
#pragma once

#include "reflect/type_info.hpp"

#include <reflgen/context.hpp>
#include <reflgen/type.hpp>
#include <reflgen/value.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::tool {

using Members = Value::Members;
using Array = Value::Array;

class Definitions {
public:
    explicit Definitions(const Context& context) : m_context(context) {}

    /// The schema to use for a value of this type: mostly a "$ref", so that types can recur.
    Value schema_of(const Type& type);

    /// Matches null and Piccolo's empty pointer.
    Value empty_pointer();

    /// Defines all that was referred to.
    Members finish();

    [[nodiscard]] const Context& context() const { return m_context; }

private:
    Value define(const Type& type);

    const Context& m_context;
    /// Different types can share a name, as vector<int> and deque<int> do.
    std::map<std::string, const Type*> m_types;
    std::vector<std::string> m_undefined;
    bool m_uses_empty_pointer = false;
};

Value integer_schema(detail::IntegerRange range);
Value float_schema(const Type& type);
Value string_schema(const Type& type);
/// For its text.
Value duration_schema(const Type& type);
Value enum_schema(const Type& type);

Value sequence_schema(const Type& type, Definitions& definitions);
Value tuple_schema(std::span<const Type* const> parts, Definitions& definitions);
Value map_schema(const Type& type, Definitions& definitions);

/// `tag_key` is that of a variant that holds it.
Value class_schema(const Type& type, Definitions& definitions, std::string_view tag_key = {});

/// Patterns that refuse the members which make an object a wrapper.
Members without_wrapper_members();
/// A file for a class with a Tag may hold any class that derives from it.
Value root_schema(const Type& type, Definitions& definitions);
Value variant_schema(const Type& type, Definitions& definitions);
Value pointer_schema(const Type& type, Definitions& definitions);

/// Matches the tag values of this type.
Value tag_schema(const Type& type);
/// An object of the tag and the content.
Value beside_tag_schema(const detail::Tagging& tagging, const Type& type, Value content);
/// These take the schema of the wrapper with "$typeName", which is read too.
Value tagged_variant_schema(const Type& type, Value wrapper, Definitions& definitions);
Value tagged_pointer_schema(std::string_view key, const std::vector<const Type*>& choices,
                            Value wrapper, Definitions& definitions);

// Our keys "$id", "$ref" and "$schema" are keywords too, and some validators take them for such
// even under "properties". So a schema names them only in patterns.
inline constexpr const char* schema_key_pattern = R"(^\$schema$)";

/// Takes text that is known to be JSON.
Value parsed(std::string_view json);

/// Adds the doc comment, if there is one.
void describe(Value& schema, const Declaration& declaration);

/// With the words that make VS Code strike the old name through, and not offer it.
void deprecate(Value& schema, const std::string& message);

std::vector<std::string_view> aliases_of(const Declaration& declaration);

/// Matches these strings. Unlike with "enum", an editor does not offer them.
Value unlisted_strings(const std::vector<std::string>& strings);

/// Matches any of the choices, or an old name, which is deprecated.
Value choices_or_old_names(Array choices, const std::vector<std::string>& old_names);

Value either(Value condition, Value then, Value otherwise);

/// Matches an object that has this key.
Value requiring(std::string_view key);

/// What a type is saved as, past all adapters.
const Type& saved_type(const Type& type);

} // namespace reflgen::tool
