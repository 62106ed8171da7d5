#pragma once

#include <reflgen/format.hpp>

namespace reflgen::yaml {

void parse(std::string_view text, TreeBuilder& builder, const ReadOptions& options);
Result<void> print(const Value& tree, std::string& out, const WriteOptions& options);
std::optional<std::string> edit(std::string_view text, const formats::Edit& edit,
                                const WriteOptions& options);

std::string string_text(const std::string& text);
/// On one line, with brackets.
std::string flow_text(const Value& value);
/// The same for what is printed so: scalars, empty containers and lists of numbers.
std::optional<std::string> line_of(const Value& value);

/// What a scalar that has no quotes and no tag stands for.
Value resolve_plain(const std::string& text);

/// Whether every reader, of YAML 1.1 or 1.2, takes it for this string when it has no quotes.
bool is_safe_plain(std::string_view text);

} // namespace reflgen::yaml
