// Whether values that were saved as one shape load, whole and in every format, as another.
#include "lock/comparison.hpp"

#include "base/widths.hpp"
#include "lock/shapes.hpp"

#include <fmt/format.h>

#include <utility>

namespace reflgen::lock {
namespace {

using model::Shape;

bool is_any_of(const Shape& shape, std::initializer_list<std::string_view> kinds) {
    return std::ranges::count(kinds, shape.kind) > 0;
}

bool is_holder(const Shape& shape) {
    return is_any_of(shape, {"optional", "pointer", "shared", "weak"});
}
bool can_share(const Shape& shape) { return is_any_of(shape, {"shared", "weak"}); }
bool is_text(const Shape& shape) { return is_any_of(shape, {"string", "path", "short_string"}); }
bool is_set(const Shape& shape) { return is_any_of(shape, {"set", "multiset"}); }
bool is_map(const Shape& shape) { return is_any_of(shape, {"map", "multimap"}); }
bool is_fixed(const Shape& shape) { return is_any_of(shape, {"array", "tuple"}); }
bool is_sequence(const Shape& shape) {
    return shape.kind == "list" || is_fixed(shape) || is_set(shape);
}

std::uint64_t length_of(const Shape& fixed) {
    return fixed.kind == "tuple" ? fixed.parts.size() : fixed.size;
}

const Shape& without_bits(const Shape& shape) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): shapes belong to the locks.
    return shape.kind == "bits" ? shape.parts[0] : shape;
}

/// Null unless it is one.
const TypeEntry* enum_of(const Shape& shape, const model::Schema& schema) {
    const Shape& plain = without_bits(shape);
    const TypeEntry* type = plain.kind == "type" ? &entry_of(schema, plain.text) : nullptr;
    return type != nullptr && type->second.kind == "enum" ? type : nullptr;
}

/// The one that the name loads as, which may be the Fallback. Null if there is none.
const auto* find_enumerator(const model::StoredType& type, const std::string& name) {
    const auto* found = find_member(type.enumerators, name);
    return found != nullptr ? found : find_member(type.enumerators, type.fallback);
}

/// The integer that holds an enum's values.
Shape storage_of(const Shape& shape, const model::StoredType& type) {
    return shape.kind == "bits" ? Shape{"bits", {type.underlying}, {}, shape.size}
                                : type.underlying;
}

bool is_other_kind(const Shape& from, const Shape& to) {
    return without_bits(from).kind != without_bits(to).kind ||
           (from.kind == "time" && from != to) || (from.kind == "bitset" && from.size > to.size);
}

class ShapeRules {
public:
    explicit ShapeRules(Comparison& comparison) : m_comparison(comparison) {}

    std::vector<ShapeProblem> problems;

    void compare(const Shape& from, const Shape& to) {
        if (to.kind == "value") {
            return;
        }
        if (from.kind == "link" || to.kind == "link") {
            compare_links(from, to);
        } else if (is_holder(from) || is_holder(to)) {
            compare_holders(from, to);
        } else if (is_spelling(from) || is_spelling(to)) {
            compare_spellings(from, to);
        } else if (is_text(from) && is_text(to)) {
            compare_texts(from, to);
        } else if (from.kind == "duration" || to.kind == "duration") {
            compare_durations(from, to);
        } else if (is_number(from) && is_number(to)) {
            compare_numbers(from, to);
        } else if (is_sequence(from) && is_sequence(to)) {
            compare_sequences(from, to);
        } else if (is_map(from) && is_map(to)) {
            compare_maps(from, to);
        } else if (from.kind == "type" && to.kind == "polymorphic" && to.parts[0].kind == "type") {
            compare_types(from, to.parts[0]);
        } else if (is_other_kind(from, to)) {
            refuse_kind(from, to);
        } else if (from.kind == "variant") {
            compare_variants(from, to);
        } else if (from.kind == "polymorphic") {
            compare_bases(from.parts[0], to.parts[0]);
        } else if (without_bits(from).kind == "type") {
            compare_types(from, to);
        }
    }

private:
    void refuse(std::string cause, std::string remedy = {}) {
        problems.push_back({std::move(cause), std::move(remedy)});
    }

    void refuse_kind(const Shape& from, const Shape& to) {
        refuse(fmt::format("{} does not load as {}", describe(from), describe(to)));
    }

    void refuse_if(std::optional<ShapeProblem> problem) {
        if (problem) {
            problems.push_back(*std::move(problem));
        }
    }

    void compare_spellings(const Shape& from, const Shape& to) {
        const Shape& old_plain = without_spelling(from);
        const Shape& new_plain = without_spelling(to);
        const TypeEntry* old_enum = enum_of(old_plain, m_old);
        const TypeEntry* new_enum = enum_of(new_plain, m_new);
        if (from.kind == "as_number" && old_enum != nullptr && new_enum != nullptr) {
            refuse_if(compare_enum_numbers(old_enum->second, new_enum->second));
            compare_enum_storage(old_plain, old_enum->second, new_plain, new_enum->second);
            return;
        }
        if (from.kind == "as_array") {
            const std::string own_order = to.kind == from.kind ? to.text : "";
            refuse_if(compare_field_order(
                from.text, to.kind == "type" ? m_new.types.at(to.text).array : own_order));
        } else if (is_spelling(from) && (from.kind != to.kind || from.text != to.text)) {
            refuse_kind(from, to);
            return;
        }
        const bool was_tagged = std::exchange(m_is_tagged, from.kind == "tagged");
        compare(old_plain, new_plain);
        m_is_tagged = was_tagged;
    }

    void compare_holders(const Shape& from, const Shape& to) {
        const Shape& old_held = is_holder(from) ? from.parts[0] : from;
        const Shape& new_held = is_holder(to) ? to.parts[0] : to;
        if (can_share(from) && !can_share(to)) {
            refuse("an object that several pointers share would be refused");
        } else if (to.kind == "weak" && from.kind != "weak") {
            refuse("a weak pointer would not keep the object alive");
        } else if (old_held.kind == "polymorphic" && to.kind == "object") {
            return;
        } else if (!is_holder(to)) {
            refuse("one that was saved empty would be refused");
        }
        compare(old_held, new_held);
    }

    void compare_links(const Shape& from, const Shape& to) {
        if (from.kind == to.kind) {
            compare_bases(from.parts[0], to.parts[0]);
        } else {
            refuse_kind(from, to);
        }
    }

    void compare_durations(const Shape& from, const Shape& to) {
        if (from.kind == "duration" && (to.kind != from.kind || from.text != to.text)) {
            refuse(
                "not every old duration converts exactly, and a bare count would change its unit");
        } else {
            compare(from.kind == "duration" ? from.parts[0] : from,
                    to.kind == "duration" ? to.parts[0] : to);
        }
    }

    void compare_numbers(const Shape& from, const Shape& to) {
        if (!holds_all_numbers(from, to)) {
            refuse(fmt::format("{} cannot hold every {}{}", describe(to), describe(from),
                               is_integer(to) ? "" : " exactly"),
                   "use a wider type");
        }
    }

    void compare_texts(const Shape& from, const Shape& to) {
        if (to.kind == "short_string" && (from.kind != to.kind || from.size > to.size)) {
            refuse(fmt::format("text of more than {} bytes would be refused", to.size));
        }
    }

    void compare_sequences(const Shape& from, const Shape& to) {
        if (is_fixed(to) && (!is_fixed(from) || length_of(from) != length_of(to))) {
            refuse(fmt::format("any length but {} would be refused", length_of(to)));
            return;
        }
        const bool has_several = !is_fixed(from) || length_of(from) > 1;
        if (to.kind == "set" && from.kind != "set" && has_several) {
            refuse("a set would merge repeats");
        } else if (is_set(to) && !is_set(from) && has_several) {
            refuse("a set would lose the order");
        }
        const auto element = [](const Shape& sequence, std::size_t index) -> const Shape& {
            return sequence.parts[sequence.kind == "tuple" ? index : 0];
        };
        const std::size_t count = to.kind == "tuple" ? to.parts.size() : from.parts.size();
        for (std::size_t index = 0; index < count; ++index) {
            compare(element(from, index), element(to, index));
        }
    }

    void compare_maps(const Shape& from, const Shape& to) {
        if (from.kind == "multimap" && to.kind == "map") {
            refuse("a repeated key would be refused");
        }
        compare(from.parts[0], to.parts[0]);
        compare(from.parts[1], to.parts[1]);

        const TypeEntry* old_key = enum_of(from.parts[0], m_old);
        const TypeEntry* new_key = enum_of(to.parts[0], m_new);
        if (to.kind == "map" && old_key != nullptr && new_key != nullptr) {
            check_keys_stay_apart(old_key->second, new_key->second);
        }
    }

    void check_keys_stay_apart(const model::StoredType& old_type,
                               const model::StoredType& new_type) {
        std::map<std::string, std::string> sources;
        for (const auto& [name, enumerator] : old_type.enumerators) {
            const auto* successor = find_enumerator(new_type, name);
            if (successor != nullptr && !sources.try_emplace(successor->first, name).second) {
                refuse(fmt::format("its keys '{}' and '{}' would both load as '{}', and a repeated "
                                   "key is refused",
                                   sources[successor->first], name, successor->first),
                       "keep both enumerators");
            }
        }
    }

    /// A name hides an alias, which hides numbers of other widths. Null unless one alone matches.
    [[nodiscard]] const Shape* find_alternative(const Shape& variant,
                                                const std::string& name) const {
        const auto rank = [&](const Shape& part) {
            const std::string own = name_in_files(part, m_new);
            return std::tuple(own == name,
                              without_spelling(part).kind == "type" &&
                                  answers_to(m_new.types.at(without_spelling(part).text), name),
                              detail::without_widths(own) == detail::without_widths(name));
        };
        const Shape& best = *std::ranges::max_element(variant.parts, {}, rank);
        return rank(best) > std::tuple(false, false, false) &&
                       std::ranges::count(variant.parts, rank(best), rank) == 1
                   ? &best
                   : nullptr;
    }

    void compare_variants(const Shape& from, const Shape& to) {
        const bool is_tagged = std::exchange(m_is_tagged, false);
        for (const Shape& part : from.parts) {
            const std::string name = name_in_files(part, m_old);
            if (const Shape* successor = find_alternative(to, name)) {
                if (is_tagged && without_spelling(part).kind == "type" &&
                    without_spelling(*successor).kind == "type") {
                    refuse_if(
                        compare_tag_values(m_old.types.at(without_spelling(part).text),
                                           m_new.types.at(without_spelling(*successor).text)));
                }
                compare(part, *successor);
            } else {
                refuse(fmt::format("it has no alternative called '{}' any more", name),
                       part.kind == "type"
                           ? fmt::format(R"(keep it, or give its successor Alias:"{}")", name)
                           : "keep that alternative");
            }
        }
    }

    /// Other targets may derive from the base, so it is not enough that this one's classes fit.
    void compare_bases(const Shape& from, const Shape& to) {
        if (from.kind != "type" || to.kind != "type") {
            compare(from, to);
            return;
        }
        const TypeEntry& old_base = entry_of(m_old, from.text);
        const TypeEntry& new_base = entry_of(m_new, to.text);
        bool is_any_class_known = false;
        for (const TypeEntry& type : m_old.types) {
            if (!type.second.is_abstract && is_or_derives_from(m_old, type, old_base)) {
                is_any_class_known = true;
                compare_pointee(type, new_base);
            }
        }
        const TypeEntry* successor = find_type(m_new, old_base.second.name);
        if (!is_any_class_known && successor != nullptr &&
            !is_or_derives_from(m_new, *successor, new_base)) {
            refuse(fmt::format("it could hold any '{}', which is no '{}'", old_base.first,
                               new_base.first));
        }
    }

    void compare_pointee(const TypeEntry& type, const TypeEntry& new_base) {
        const TypeEntry* successor = find_type(m_new, type.second.name);
        if (successor == nullptr) {
            // One of the target's own is reported by itself.
            if (type.second.is_indirect) {
                refuse(fmt::format("it could hold a '{}', which is gone", type.first),
                       fmt::format(R"(give its successor Alias:"{}")", type.second.name));
            }
        } else if (!is_or_derives_from(m_new, *successor, new_base)) {
            refuse(fmt::format("it could hold a '{}', which is no '{}' now", successor->first,
                               new_base.first));
        } else {
            m_comparison.compare_later({&type, successor});
        }
    }

    void compare_types(const Shape& from, const Shape& to) {
        const TypeEntry& old_type = entry_of(m_old, without_bits(from).text);
        const TypeEntry& new_type = entry_of(m_new, without_bits(to).text);
        if (old_type.second.kind == "declared" || new_type.second.kind == "declared") {
            if (!answers_to(new_type.second, old_type.second.name)) {
                refuse("a class that is only declared is compared by its name",
                       "include its header");
            }
        } else if (old_type.second.kind != new_type.second.kind) {
            refuse_kind(from, to);
        } else {
            m_comparison.compare_later({&old_type, &new_type});
            if (old_type.second.kind == "enum") {
                compare_enum_storage(from, old_type.second, to, new_type.second);
            }
        }
    }

    void compare_enum_storage(const Shape& from, const model::StoredType& old_type, const Shape& to,
                              const model::StoredType& new_type) {
        if (to.kind != "bits") {
            return;
        }
        const Shape old_storage = storage_of(from, old_type);
        const Shape new_storage = storage_of(to, new_type);
        if (old_type.enumerators.empty()) {
            compare(old_storage, new_storage);
        }
        for (const auto& [name, enumerator] : old_type.enumerators) {
            const auto* successor = find_enumerator(new_type, name);
            if (successor != nullptr && holds_number(old_storage, enumerator.value) &&
                !holds_number(new_storage, successor->second.value)) {
                refuse(fmt::format("'{}' does not fit in {} bits", successor->first, to.size),
                       "widen the bit-field");
            }
        }
    }

    Comparison& m_comparison;
    /// Whether the next variant's old data has tags.
    bool m_is_tagged = false;
    const model::Schema& m_old = m_comparison.old_schema;
    const model::Schema& m_new = m_comparison.new_schema;
};

} // namespace

std::vector<ShapeProblem> compare_shapes(const Shape& from, const Shape& to,
                                         Comparison& comparison) {
    ShapeRules rules(comparison);
    rules.compare(from, to);
    return std::move(rules.problems);
}

} // namespace reflgen::lock
