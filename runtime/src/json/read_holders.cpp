// Optionals, variants and adapters.
#include "base/messages.hpp"
#include "reflect/visit.hpp"
#include "json/readers.hpp"
#include "json/wrapper.hpp"

#include <algorithm>

namespace reflgen::detail::json {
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

/// A full name hides an alias, which hides a short name. Empty unless exactly one matches.
std::optional<std::size_t> find_alternative(const TypeInfo& variant, std::string_view name) {
    using Matches = bool (*)(std::string_view, const Type&);
    const std::array<Matches, 3> ways{
        [](std::string_view text, const Type& type) { return text == type.name(); }, is_alias_of,
        [](std::string_view text, const Type& type) { return is_short_for(text, type.name()); }};
    const std::vector<const Type*>& parts = variant.part_types;
    for (const Matches way : ways) {
        const auto matches = [&](const Type* part) { return way(name, *part); };
        if (const auto first = std::ranges::find_if(parts, matches); first != parts.end()) {
            return std::none_of(first + 1, parts.end(), matches)
                       ? std::optional(static_cast<std::size_t>(first - parts.begin()))
                       : std::nullopt;
        }
    }
    return std::nullopt;
}

std::string expected_alternatives(const TypeInfo& variant) {
    std::vector<std::string_view> names(variant.part_types.size());
    std::ranges::transform(variant.part_types, names.begin(), &Type::name);
    return "; expected " + choices(names);
}

} // namespace

Token read_optional(Reader& in, Token at, const Plan& plan, void* value) {
    const auto& table = plan.type.details<OptionalTable>();
    if (const Token after = skip_empty_pointer(in, at); after != at) {
        table.reset(value);
        return after;
    }
    void* held = table.get(value);
    return plan.element->read(in, at, *plan.element, held != nullptr ? held : table.emplace(value));
}

Token read_variant(Reader& in, Token at, const Plan& plan, void* value) {
    if (in.peek(at) != '{') {
        return in.fail_expecting(at, R"(an object with a "$typeName")");
    }
    const Token name_at = find_member(in, at, type_key);
    if (name_at == nullptr) {
        read_any(in, at, nullptr);
        return in.fail(at, ErrorCode::MissingKey,
                       R"("$typeName" is missing)" + expected_alternatives(plan.type));
    }
    const std::string_view name = read_type_name(in, name_at).value_or("");
    const std::optional<std::size_t> index = find_alternative(plan.type, name);
    if (!index) {
        return in.fail(name_at, ErrorCode::UnknownType,
                       in_quotes(name) + " names no one alternative" +
                           expected_alternatives(plan.type));
    }
    const auto& table = plan.type.details<PartsTable>();
    if (table.index(value) != *index) {
        table.parts[*index].emplace(value);
    }
    return read_wrapper(in, at, plan.parts[*index], part_of(plan.type, value, *index));
}

Token read_adapter(Reader& in, Token at, const Plan& plan, void* value) {
    Token after = nullptr;
    const Result<void> loaded =
        load_saved(plan.type, value, in.options().context, [&](void* saved) {
            after = plan.element->read(in, at, *plan.element, saved);
            return after != nullptr;
        });
    return loaded ? after : in.fail(at, loaded.error());
}

Token read_opaque(Reader& in, Token at, const Plan& plan, void* /*value*/) {
    return in.fail(at, ErrorCode::NotReflected,
                   std::string(plan.type.cpp_name()) + " is not reflected, so it cannot be read");
}

} // namespace reflgen::detail::json
