#pragma once

#include <reflgen/format.hpp>

namespace reflgen::toml {

bool is_date_or_time(const std::string& text);

void parse(std::string_view text, TreeBuilder& builder, const ReadOptions& options);
Result<void> print(const Value& tree, std::string& out, const WriteOptions& options);

} // namespace reflgen::toml
