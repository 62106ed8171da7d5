// Where a type stands among Lua's globals.
#pragma once

#include <reflgen/type.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace reflgen::lua {

inline bool is_identifier(std::string_view name) {
    constexpr std::string_view keywords =
        " and break do else elseif end false for function goto if in local "
        "nil not or repeat return then true until while ";
    constexpr std::string_view letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return !name.empty() && name.find_first_not_of(letters) == std::string_view::npos &&
           (name[0] < '0' || name[0] > '9') &&
           keywords.find(' ' + std::string(name) + ' ') == std::string_view::npos;
}

/// "game" and "Player" for game::Player. Empty for a type with no global, such as a template's
/// instance.
inline std::vector<std::string_view> path_of(const Type& type) {
    std::vector<std::string_view> path;
    for (std::string_view rest = type.name(); !rest.empty();) {
        path.push_back(rest.substr(0, rest.find("::")));
        rest.remove_prefix(std::min(path.back().size() + 2, rest.size()));
    }
    const bool has_global = (type.kind() == Kind::Class || type.kind() == Kind::Enum) &&
                            std::ranges::all_of(path, is_identifier);
    return has_global ? path : std::vector<std::string_view>();
}

} // namespace reflgen::lua
