// What may change of the words that shape files. A reader takes the plain form too, so each may be
// added.
#include "lock/comparison.hpp"
#include "lock/shapes.hpp"
#include "model/type_names.hpp"

#include <reflgen/json.hpp>

#include <fmt/format.h>

namespace reflgen::lock {
namespace {

std::vector<std::string> split_names(const std::string& names) {
    std::vector<std::string> split(1);
    for (const char letter : names) {
        letter == ',' ? static_cast<void>(split.emplace_back()) : split.back().push_back(letter);
    }
    return split;
}

std::string tag_value_of(const model::StoredType& type) {
    return type.tag_value.empty() ? std::string(model::without_scope(type.name)) : type.tag_value;
}

} // namespace

std::optional<ShapeProblem> compare_enum_numbers(const model::StoredType& from,
                                                 const model::StoredType& to) {
    if (from.enumerators.empty() && !holds_all_numbers(from.underlying, to.underlying)) {
        return ShapeProblem{fmt::format("{} cannot hold every {}", describe(to.underlying),
                                        describe(from.underlying)),
                            "use a wider type"};
    }
    for (const auto& [name, old] : from.enumerators) {
        const auto* successor = find_member(to.enumerators, name);
        const bool is_renamed =
            successor == nullptr &&
            std::ranges::any_of(to.enumerators, [&, &value = old.value](const auto& other) {
                return other.second.value == value && !from.enumerators.contains(other.first);
            });
        if (!is_renamed && (successor == nullptr || successor->second.value != old.value)) {
            const std::string number = *json::write(old.value);
            return ShapeProblem{
                fmt::format("files hold '{}' as the number {}, which no longer means it", name,
                            number),
                fmt::format("give it the value {} again", number)};
        }
    }
    return std::nullopt;
}

std::optional<ShapeProblem> compare_field_order(const std::string& from, const std::string& to) {
    if (from.empty() || from == to) {
        return std::nullopt;
    }
    const std::vector<std::string> had = split_names(from);
    const std::vector<std::string> has = split_names(to);
    bool keeps_places = !to.empty() && had.size() == has.size();
    for (std::size_t index = 0; keeps_places && index < had.size(); ++index) {
        keeps_places = had[index] == has[index] || (std::ranges::count(has, had[index]) == 0 &&
                                                    std::ranges::count(had, has[index]) == 0);
    }
    if (keeps_places) {
        return std::nullopt;
    }
    return ShapeProblem{fmt::format("files hold it as the array [{}], which {}", from,
                                    to.empty() ? "is read only with AsArray"
                                               : fmt::format("would be read as [{}]", to))};
}

std::optional<ShapeProblem> compare_tag_values(const model::StoredType& from,
                                               const model::StoredType& to) {
    const std::string value = tag_value_of(from);
    if (value == tag_value_of(to) ||
        std::ranges::count(to.aliases, value, model::without_scope) > 0) {
        return std::nullopt;
    }
    return ShapeProblem{
        fmt::format(R"(files tag a '{}' as "{}", which no longer names it)", to.name, value),
        fmt::format(R"(give it Alias:"{}")", value)};
}

std::optional<ShapeProblem> compare_class_spellings(const model::StoredType& from,
                                                    const model::StoredType& to) {
    if (from.tag.empty()) {
        return compare_field_order(from.array, to.array);
    }
    if (from.tag != to.tag || from.content != to.content) {
        return ShapeProblem{
            fmt::format(R"(files hold it with Tag:"{}"{}, which it no longer has)", from.tag,
                        from.content.empty() ? " and no Content"
                                             : fmt::format(R"( and Content:"{}")", from.content))};
    }
    return compare_tag_values(from, to);
}

std::optional<ShapeProblem> compare_defaults(const model::StoredField& from,
                                             const model::StoredField& to) {
    const auto shown = [](const std::string& text) {
        return text.empty() ? "zero or empty" : text;
    };
    for (const auto& [path, text] : from.defaults) {
        const auto found = to.defaults.find(path);
        if (found != to.defaults.end() && found->second != text &&
            (from.omit == "default" || text.empty())) {
            return ShapeProblem{fmt::format(
                "files leave it out when it has its default, which was {} and is now {}{}",
                shown(text), shown(found->second),
                path == "." ? "" : fmt::format(" for '{}'", path.substr(1)))};
        }
    }
    return std::nullopt;
}

} // namespace reflgen::lock
