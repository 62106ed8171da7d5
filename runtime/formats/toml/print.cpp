// toml++ would sort the keys, and print floats with more digits than they have.
#include "parts.hpp"

#include <algorithm>

namespace reflgen::toml {
namespace {

bool is_object(const Value& value) { return value.as_object() != nullptr; }

/// A few numbers, such as a vector's, read best on one line.
bool is_small(const Value::Members& members) {
    return members.size() <= 4 && std::ranges::all_of(members, [](const Value::Member& member) {
               return member.key.size() == 1 && member.value.kind() == Value::Kind::Number;
           });
}

class Printer {
public:
    Printer(const Value& tree, std::string& out) : m_tree(tree), m_out(out) {}

    Result<void> print() {
        if (is_object(m_tree)) {
            print_table(*m_tree.as_object(), "");
        } else {
            refuse(m_tree, ErrorCode::WrongType,
                   "a TOML document is a table, so the value must be a class or a map");
        }
        return m_status;
    }

    [[nodiscard]] const Result<void>& status() const { return m_status; }

    void print_sections(const std::string& path, const Value& value) {
        const auto print_under = [&](const std::string& header, const Value& table) {
            m_out += (m_out.empty() ? "" : "\n") + header + '\n';
            print_table(*table.as_object(), path + '.');
        };
        if (is_object(value)) {
            print_under('[' + path + ']', value);
        } else {
            std::ranges::for_each(*value.as_array(), [&](const Value& table) {
                print_under("[[" + path + "]]", table);
            });
        }
    }

    void print_inline(const Value& value, std::size_t depth) {
        constexpr std::size_t deepest = 256;
        const char* separator = "";
        if (depth == deepest) {
            refuse(value, ErrorCode::Limit,
                   "toml++ reads arrays and inline tables at most 256 deep");
        } else if (const Value::Array* elements = value.as_array()) {
            m_out += '[';
            for (const Value& element : *elements) {
                m_out += std::exchange(separator, ", ");
                print_inline(element, depth + 1);
            }
            m_out += ']';
        } else if (const Value::Members* members = value.as_object()) {
            m_out += '{';
            for (const auto& [key, member] : *members) {
                m_out += std::exchange(separator, ", ") + key_text(key) + " = ";
                print_inline(member, depth + 1);
            }
            m_out += '}';
        } else {
            print_scalar(value);
        }
    }

private:
    void refuse(const Value& node, ErrorCode code, std::string cause) {
        if (m_status) {
            m_status = formats::error_at(m_tree, node, code, std::move(cause));
        }
    }

    void print_table(const Value::Members& members, const std::string& path) {
        for (const auto& [key, value] : members) {
            if (!has_header(value)) {
                m_out += key_text(key) + " = ";
                print_inline(value, 0);
                m_out += '\n';
            }
        }
        for (const auto& [key, value] : members) {
            if (has_header(value)) {
                print_sections(path + key_text(key), value);
            }
        }
    }

    void print_scalar(const Value& value) {
        using enum formats::Scalar;
        const formats::Scalar scalar = formats::scalar_of(value);
        if (scalar == Null) {
            refuse(value, ErrorCode::Empty,
                   "TOML has no null, and only a field that is empty by default can be left out");
        } else if (scalar == Boolean) {
            m_out += value.as_bool() == true ? "true" : "false";
        } else if (scalar == String || scalar == Bytes) {
            const std::string& text = *value.as_string();
            m_out += formats::second_of(value) != nullptr && is_date_or_time(text)
                         ? text
                         : formats::quoted(text);
        } else if (value.kind() == Value::Kind::String) {
            const char* infinity = *value.as_string() == "Infinity" ? "inf" : "-inf";
            m_out += *value.as_string() == "NaN" ? "nan" : infinity;
        } else if (scalar == Integer ? value.as_int().has_value() : value.as_double().has_value()) {
            m_out += formats::digits_of(value);
        } else {
            refuse(value, ErrorCode::OutOfRange,
                   "TOML's numbers are i64 and f64, which cannot hold this one");
        }
    }

    const Value& m_tree;
    std::string& m_out;
    Result<void> m_status;
};

} // namespace

std::string key_text(const std::string& key) {
    const auto is_bare = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
               (byte >= '0' && byte <= '9') || byte == '_' || byte == '-';
    };
    return !key.empty() && std::ranges::all_of(key, is_bare) ? key : formats::quoted(key);
}

bool has_header(const Value& value) {
    const Value::Array* elements = value.as_array();
    if (elements == nullptr) {
        return is_object(value) && !is_small(*value.as_object());
    }
    return std::ranges::all_of(*elements, is_object) && std::ranges::any_of(*elements, has_header);
}

Result<std::string> inline_text(const Value& value) {
    std::string out;
    Printer printer(value, out);
    printer.print_inline(value, 0);
    return printer.status().transform([&] { return out; });
}

Result<std::string> sections_text(const std::string& path, const Value& value) {
    // A blank line comes before each header but a document's first.
    std::string out = " ";
    Printer printer(value, out);
    printer.print_sections(path, value);
    return printer.status().transform([&] { return out.substr(1); });
}

Result<void> print(const Value& tree, std::string& out, const WriteOptions& /*options*/) {
    return Printer(tree, out).print();
}

} // namespace reflgen::toml
