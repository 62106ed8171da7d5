#include "values.hpp"

#include "report.hpp"

#include <reflgen/json.hpp>

#include <algorithm>

namespace reflgen::piccolo {
namespace {

/// Calls `visit` with the members of each object in the tree.
template <class Tree, class Visit> void for_each_object(Tree& value, const Visit& visit) {
    if (auto* elements = value.as_array()) {
        for (auto& element : *elements) {
            for_each_object(element, visit);
        }
    } else if (auto* members = value.as_object()) {
        visit(*members);
        for (auto& member : *members) {
            for_each_object(member.value, visit);
        }
    }
}

/// An empty pointer's "$context" is null too, and stays.
bool is_null_field(const Value::Member& member) {
    return member.value.kind() == Value::Kind::Null && !member.key.starts_with('$');
}

Result<std::string> text_without_null_fields(const Value& value) {
    bool has_any = false;
    for_each_object(value, [&](const Value::Members& members) {
        has_any = has_any || std::ranges::any_of(members, is_null_field);
    });
    if (!has_any) {
        return json::write(value);
    }
    Value copy = value;
    for_each_object(copy, [](Value::Members& members) { std::erase_if(members, is_null_field); });
    return json::write(copy);
}

} // namespace

Result<Value> to_value(Ref object) {
    const Result<std::string> text = json::write(object, {.replace_invalid_utf8 = true});
    if (!text) {
        return text.error();
    }
    Result<Value> value = json::read<Value>(*text);
    if (value) {
        for_each_object(*value, [](Value::Members& members) {
            std::ranges::sort(members, {}, &Value::Member::key);
        });
    }
    return value;
}

Result<void> from_value(const Value& value, Ref object) {
    if (value.kind() == Value::Kind::Null) {
        return {};
    }
    const Result<std::string> text = text_without_null_fields(value);
    if (!text) {
        return text.error();
    }
    std::vector<Error> warnings;
    Result<void> read = json::read_into(*text, object, {.warnings = &warnings});
    for (const Error& warning : warnings) {
        if (warning.code() != ErrorCode::UnknownKey) {
            report(warning);
        }
    }
    return read;
}

} // namespace reflgen::piccolo
