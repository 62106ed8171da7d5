#pragma once

#include <reflgen/format.hpp>

namespace reflgen::toml {

bool is_date_or_time(const std::string& text);

void parse(std::string_view text, TreeBuilder& builder, const ReadOptions& options);
Result<void> print(const Value& tree, std::string& out, const WriteOptions& options);
std::optional<std::string> edit(std::string_view text, const formats::Edit& edit,
                                const WriteOptions& options);

/// The last byte of the string or the comment that begins at `at`.
std::size_t end_of_text(std::string_view text, std::size_t at);

std::string key_text(const std::string& key);
Result<std::string> inline_text(const Value& value);

/// Whether it is written under a [header] or [[headers]] of its own.
bool has_header(const Value& value);
/// For a table, or an array of them.
Result<std::string> sections_text(const std::string& path, const Value& value);

} // namespace reflgen::toml
