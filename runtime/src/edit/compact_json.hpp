// Documents are compared as the writer's compact JSON. Equal values are then equal bytes, and only
// the parts that differ need to be looked into. An empty text stands for a value that is absent.
#pragma once

#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::edit {

/// An element, or a member with its key as it stands between the quotes.
struct Part {
    std::string_view key;
    std::string_view value;
};

using Parts = std::vector<Part>;

inline bool is_object(std::string_view json) { return json.starts_with('{'); }
inline bool is_array(std::string_view json) { return json.starts_with('['); }
inline bool is_container(std::string_view json) { return is_object(json) || is_array(json); }

/// The next comma or closing bracket that lies in no other brackets, or else the end.
std::size_t end_of_part(std::string_view text, std::size_t at, bool has_strings);

/// None for a scalar.
Parts parts_of(std::string_view json);
std::string_view member(const Parts& parts, std::string_view key);

/// Valid JSON as the writer spells it, with no comments, spaces or trailing commas.
std::string compacted(std::string_view text);

/// Takes what stands between a string's quotes.
std::string decoded(std::string_view escaped);
/// Empty unless it is a string.
std::string text_of(std::string_view json);

/// Its problems have paths and no lines, since nobody has seen this text.
Result<void> read_json(std::string_view json, Ref value, const ReadOptions& options);

Result<std::string> json_of_tree(const Value& tree);
Value tree_of(std::string_view json);

/// An array or an object, part by part.
class Builder {
public:
    explicit Builder(bool is_object) : m_text(is_object ? "{" : "[") {}

    /// Passes over a value that is absent. An array has no use for the key.
    void add(std::string_view key, std::string_view value);
    [[nodiscard]] bool is_empty() const { return m_text.size() == 1; }
    std::string finish() { return std::move(m_text += is_object(m_text) ? '}' : ']'); }

private:
    std::string m_text;
};

} // namespace reflgen::detail::edit
