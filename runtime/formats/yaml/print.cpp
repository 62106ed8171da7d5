// yaml-cpp's emitter replaces some characters, and leaves strings bare that YAML 1.1 reads as
// something else. So the block style is spelled here.
#include "parts.hpp"

#include <algorithm>

namespace reflgen::yaml {
namespace {

/// One that came from YAML with no quotes is spelled as it was, since its field's type decides.
const std::string* own_spelling(const Value& value) {
    const Value* second = formats::second_of(value);
    if (second == nullptr) {
        return nullptr;
    }
    const std::string* text =
        second->kind() == Value::Kind::String ? second->as_string() : value.as_string();
    return text != nullptr && !text->empty() && formats::second_of(resolve_plain(*text)) != nullptr
               ? text
               : nullptr;
}

std::string scalar_text(const Value& value) {
    using enum formats::Scalar;
    if (const std::string* spelling = own_spelling(value)) {
        return *spelling;
    }
    const formats::Scalar scalar = formats::scalar_of(value);
    if (scalar == Null || scalar == Boolean) {
        const char* flag = value.as_bool() == true ? "true" : "false";
        return scalar == Null ? "null" : flag;
    }
    if (scalar == String || scalar == Bytes) {
        return scalar == String ? string_text(*value.as_string())
                                : "!!binary " + formats::quoted(*value.as_string());
    }
    if (value.kind() == Value::Kind::Number) {
        return formats::digits_of(value);
    }
    const char* infinity = *value.as_string() == "Infinity" ? ".inf" : "-.inf";
    return *value.as_string() == "NaN" ? ".nan" : infinity;
}

} // namespace

std::string string_text(const std::string& text) {
    return is_safe_plain(text) ? text : formats::quoted(text);
}

std::string flow_text(const Value& value) {
    // Among brackets, more characters end a plain scalar.
    const auto enclosed = [](const std::string& text) {
        return text.find_first_of(",[]{}:?") == std::string::npos ? string_text(text)
                                                                  : formats::quoted(text);
    };
    std::string line;
    if (const Value::Members* members = value.as_object()) {
        for (const auto& [key, member] : *members) {
            line += (line.empty() ? "" : ", ") + enclosed(key) + ": " + flow_text(member);
        }
        return '{' + line + '}';
    }
    if (const Value::Array* elements = value.as_array()) {
        for (const Value& element : *elements) {
            line += (line.empty() ? "" : ", ") + flow_text(element);
        }
        return '[' + line + ']';
    }
    return formats::scalar_of(value) == formats::Scalar::String && own_spelling(value) == nullptr
               ? enclosed(*value.as_string())
               : scalar_text(value);
}

std::optional<std::string> line_of(const Value& value) {
    if (const Value::Members* members = value.as_object()) {
        return members->empty() ? std::optional<std::string>("{}") : std::nullopt;
    }
    const Value::Array* elements = value.as_array();
    if (elements == nullptr) {
        return scalar_text(value);
    }
    if (!std::ranges::all_of(*elements, [](const Value& element) {
            return element.kind() == Value::Kind::Number;
        })) {
        return std::nullopt;
    }
    return flow_text(value);
}

namespace {

struct Printer {
    std::string& out;
    std::size_t step;

    /// The first line has its indentation already.
    void print(const Value& value, std::size_t indent) const {
        if (const std::optional<std::string> line = line_of(value)) {
            out += *line + '\n';
        } else if (const Value::Array* elements = value.as_array()) {
            for (const Value& element : *elements) {
                out.append(&element == elements->data() ? 0 : indent, ' ').append("- ");
                print(element, indent + 2);
            }
        } else {
            for (const Value::Member& member : *value.as_object()) {
                out.append(&member == value.as_object()->data() ? 0 : indent, ' ');
                print_member(member, indent);
            }
        }
    }

    void print_member(const Value::Member& member, std::size_t indent) const {
        // Readers look no further than 1,024 characters for a key's colon.
        constexpr std::size_t longest_simple_key = 1000;
        const std::string key = string_text(member.key);
        out +=
            key.size() <= longest_simple_key ? key : "? " + key + '\n' + std::string(indent, ' ');
        if (const std::optional<std::string> line = line_of(member.value)) {
            out += ": " + *line + '\n';
        } else {
            out.append(":\n").append(indent + step, ' ');
            print(member.value, indent + step);
        }
    }
};

/// The first value that lies deeper than this, or null.
const Value* find_too_deep(const Value& value, std::size_t levels_left) {
    const Value* found = levels_left == 0 ? &value : nullptr;
    const auto look_in = [&](const Value& part) {
        found = found != nullptr ? found : find_too_deep(part, levels_left - 1);
    };
    if (const Value::Array* elements = value.as_array()) {
        std::ranges::for_each(*elements, look_in);
    } else if (const Value::Members* members = value.as_object()) {
        std::ranges::for_each(*members, look_in, &Value::Member::value);
    }
    return found;
}

} // namespace

Result<void> print(const Value& tree, std::string& out, const WriteOptions& options) {
    constexpr std::size_t deepest = 499;
    if (const Value* deep = find_too_deep(tree, deepest)) {
        return formats::error_at(tree, *deep, ErrorCode::Limit,
                                 "yaml-cpp reads values at most 499 deep");
    }
    Printer{out, std::max(options.indent.value_or(2), 2U)}.print(tree, 0);
    return {};
}

} // namespace reflgen::yaml
