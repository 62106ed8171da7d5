// One run of conform, and the rules for classes, enums and shapes.
#pragma once

#include "lock/look_up.hpp"
#include "model/diagnostics.hpp"

#include <optional>
#include <set>
#include <vector>

namespace reflgen::lock {

struct Comparison {
    const model::Schema& old_schema;
    const model::Schema& new_schema;
    model::Diagnostics& diagnostics;

    std::vector<TypePair> waiting{};
    std::set<TypePair> met{};

    void compare_later(const TypePair& pair) {
        if (met.insert(pair).second) {
            waiting.push_back(pair);
        }
    }

    /// Where to mend a change: in the new type if it has a place, and else in the old lock.
    [[nodiscard]] model::Location place(const TypePair& pair,
                                        const std::string& member = {}) const {
        const model::Location found = place_of(new_schema, *pair.second, member);
        return found.file.empty() ? place_of(old_schema, *pair.first, member) : found;
    }
};

void compare_classes(const TypePair& pair, Comparison& comparison);
void compare_enums(const TypePair& pair, Comparison& comparison);

/// Among new names that no old one leads to. `alike` are those that hold the same thing. Empty if
/// none stands out.
std::string likely_new_name(const std::string& old_name, const std::vector<std::string_view>& fresh,
                            const std::vector<std::string_view>& alike);

/// Today's data does not hold the alias, but older data may.
void warn_of_lost_alias(const model::Location& where, const std::string& subject,
                        const std::string& alias, Comparison& comparison);

struct ShapeProblem {
    std::string cause;
    /// What to do, if there is more to say than "undo it, or migrate".
    std::string remedy{};
};

// The rules for the words that shape files. Each gives nothing if old data loads.

/// For data that holds an enum's numbers.
std::optional<ShapeProblem> compare_enum_numbers(const model::StoredType& from,
                                                 const model::StoredType& to);
/// Takes the names of an array's fields, with commas between. `to` is empty if it is no array.
std::optional<ShapeProblem> compare_field_order(const std::string& from, const std::string& to);
/// For data that holds the first type's tag.
std::optional<ShapeProblem> compare_tag_values(const model::StoredType& from,
                                               const model::StoredType& to);
std::optional<ShapeProblem> compare_class_spellings(const model::StoredType& from,
                                                    const model::StoredType& to);
std::optional<ShapeProblem> compare_defaults(const model::StoredField& from,
                                             const model::StoredField& to);

/// The classes and enums within the shapes are compared later.
std::vector<ShapeProblem> compare_shapes(const model::Shape& from, const model::Shape& to,
                                         Comparison& comparison);

} // namespace reflgen::lock
