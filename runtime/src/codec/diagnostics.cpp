#include "codec/diagnostics.hpp"

#include "base/messages.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/integers.hpp"

namespace reflgen::detail {

namespace {

std::vector<std::string_view> loaded_names(const TypeInfo& type) {
    std::vector<std::string_view> names;
    for (const FieldInfo& field : type.field_infos) {
        if (!field.is_transient) {
            names.push_back(field.table->metadata.name);
        }
    }
    return names;
}

} // namespace

bool is_like_a_field(const TypeInfo& type, std::string_view key) {
    // One more letter makes another word of a short one: "uid" is no slip for "id", nor is "$id".
    constexpr std::size_t short_name = 3;
    const std::string_view nearest =
        key.starts_with('$') ? "" : nearest_name(key, loaded_names(type));
    return type.members.find(key) != nullptr ||
           (!nearest.empty() &&
            (nearest.size() == key.size() || std::min(nearest.size(), key.size()) > short_name));
}

std::string key_is_not_loaded(const TypeInfo& type, std::string_view key) {
    if (type.members.find(key) != nullptr) {
        return in_quotes(key) + " is Transient, and is not loaded";
    }
    return "unknown key " + in_quotes(key) + " in " + std::string(type.name()) +
           suggestion(key, loaded_names(type));
}

std::string key_is_missing(std::string_view key) {
    return "the required key " + in_quotes(key) + " is missing";
}

std::string key_is_repeated(std::string_view key) {
    return "the key " + in_quotes(key) + " is given twice";
}

std::string field_has_two_names(std::string_view name, std::string_view winner) {
    return "the field " + in_quotes(name) + " is given under an old name too; the value of " +
           in_quotes(winner) + " is used";
}

std::string is_no_pointer(const TypeInfo& type, std::string_view key) {
    return "expected the keys of a " + std::string(type.name()) + ", found " + in_quotes(key) +
           R"(; only a pointer is written as {"$typeName": ..., "$context": {...}})";
}

std::string is_outside_content(std::string_view key) {
    return "unknown key " + in_quotes(key) +
           R"( beside "$typeName"; an object's keys go inside "$context")";
}

std::string is_not_utf8(std::string_view text, std::size_t offset) {
    return "the string is not UTF-8: it has " + excerpt(text.substr(offset, 1)) + " at byte " +
           std::to_string(offset) + " (see replace_invalid_utf8)";
}

std::string has_fraction(std::string_view literal) {
    return "expected a whole number, found " + excerpt(literal);
}

std::string is_out_of_range(std::string_view literal, const TypeInfo& type) {
    const std::string name(type.name());
    if (type.shape == Shape::Float || type.shape == Shape::Double) {
        return excerpt(literal) + " is too large for " + name;
    }
    const bool is_enum = type.shape == Shape::Enum;
    return excerpt(literal) + " is out of range for " + name + " (" +
           range_text(is_enum ? type.range : range_of(type.shape)) + ')' +
           (is_enum ? "; " + expected_enumerators(type) : "");
}

std::string is_no_enumerator(std::string_view name, const TypeInfo& type) {
    return in_quotes(name) + " is not a " + std::string(type.name()) + "; " +
           (type.fallback ? "its fallback is " + in_quotes(type.fallback->name)
                          : expected_enumerators(type));
}

std::string has_wrong_length(std::size_t found, std::size_t least, std::size_t most) {
    return "expected an array of " + (least < most ? std::to_string(least) + " to " : "") +
           std::to_string(most) + ", found one of " + std::to_string(found);
}

std::string is_opaque(const TypeInfo& type, std::string_view verb) {
    return std::string(type.cpp_name()) + " is not reflected, so it cannot be " + std::string(verb);
}

} // namespace reflgen::detail
