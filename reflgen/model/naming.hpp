// The rules of Naming, and other ways in which one name is spelled.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::model {

inline constexpr std::array<std::string_view, 6> naming_rules{
    "camelCase", "snake_case", "PascalCase", "kebab-case", "lowercase", "UPPER_CASE"};

/// With no rule, the name stays as it is.
std::string spelled_by(std::string_view rule, std::string_view name);

std::string_view without_prefix(std::string_view name, const std::vector<std::string>& prefixes);

/// `GetFov`, `setFov` and `is_open` give `Fov`, `fov` and `open`.
std::string without_verb(std::string_view method);

/// What a member, its getter's field and a constructor's parameter have in common: `m_max_hp`,
/// `maxHp_` and `MaxHP` all give `maxhp`.
std::string stem_of(std::string_view name, const std::vector<std::string>& prefixes);

/// In the pattern, * stands for any text.
bool matches(std::string_view pattern, std::string_view name);

} // namespace reflgen::model
