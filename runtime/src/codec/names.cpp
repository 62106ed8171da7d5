#include "codec/names.hpp"

#include "base/messages.hpp"
#include "base/widths.hpp"

#include <algorithm>
#include <array>

namespace reflgen::detail {
namespace {

/// Whether the name drops some of the full one's leading scopes.
bool is_short_for(std::string_view name, std::string_view full) {
    const std::string_view scopes =
        full.substr(0, full.size() - std::min(name.size(), full.size()));
    return full.ends_with(name) && scopes.ends_with("::") &&
           scopes.find('<') == std::string_view::npos;
}

bool is_alias_of(std::string_view name, const Type& type) {
    return std::ranges::any_of(type.properties(), [&](const Property& word) {
        return word.name == "Alias" && (name == word.value || is_short_for(word.value, name));
    });
}

} // namespace

bool answers_to(const Type& type, std::string_view name) {
    return name == type.name() || is_alias_of(name, type);
}

Result<std::size_t> find_alternative(const TypeInfo& variant, std::string_view name) {
    using Matches = bool (*)(std::string_view, const Type&);
    const std::array<Matches, 4> ways{
        [](std::string_view text, const Type& type) { return text == type.name(); }, is_alias_of,
        [](std::string_view text, const Type& type) { return is_short_for(text, type.name()); },
        [](std::string_view text, const Type& type) {
            return without_widths(text) == without_widths(type.name());
        }};
    const std::vector<const Type*>& parts = variant.part_types;
    for (const Matches way : ways) {
        const auto matches = [&](const Type* part) { return way(name, *part); };
        if (const auto first = std::ranges::find_if(parts, matches); first != parts.end()) {
            if (std::any_of(first + 1, parts.end(), matches)) {
                break;
            }
            return static_cast<std::size_t>(first - parts.begin());
        }
    }
    return Error(ErrorCode::UnknownType,
                 in_quotes(name) + " names no one alternative" + expected_alternatives(variant));
}

std::string expected_alternatives(const TypeInfo& variant) {
    std::vector<std::string_view> names(variant.part_types.size());
    std::ranges::transform(variant.part_types, names.begin(), &Type::name);
    return "; expected " + choices(names);
}

Result<std::size_t> alternative_to_save(const TypeInfo& type, const void* variant) {
    const std::size_t index = type.details<PartsTable>().index(variant);
    if (index >= type.part_types.size()) {
        return Error(ErrorCode::Empty, "an exception has left the variant with no value");
    }
    const std::string_view name = type.part_types[index]->name();
    if (std::ranges::count(type.part_types, name, &Type::name) > 1) {
        return Error(ErrorCode::Conflict,
                     "two alternatives of the variant are called " + std::string(name));
    }
    return index;
}

} // namespace reflgen::detail
