// The words inside CLASS, STRUCT and META.
#pragma once

#include "model/diagnostics.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::model {

/// `Name` or `Name:value`, before anything is known of its meaning.
struct Word {
    std::string name;
    /// A string literal arrives decoded.
    std::optional<std::string> value{};
    bool is_quoted = false;
    /// What is wrong with the value's string literal, if anything.
    std::string problem{};
    Location where{};
};

struct Annotation {
    /// Whether the header has one. reflgen.yaml may give words all the same.
    bool is_present = false;
    Location where{};
    /// CLASS, STRUCT or META.
    std::string macro{};
    /// CLASS's first argument.
    std::string head{};
    std::vector<Word> words{};

    [[nodiscard]] const Word* find(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    /// Empty if there is no such word.
    [[nodiscard]] std::string value_of(std::string_view name) const {
        return has(name) ? find(name)->value.value_or("") : "";
    }
};

/// Splits a macro's arguments. Empty ones are dropped.
std::vector<Word> parse_words(std::string_view text);

/// At the commas that are in no bracket and no literal.
std::vector<std::string_view> split_arguments(std::string_view text, bool angles_are_brackets);

/// Whether the class takes each of its fields that does not say Disable.
bool takes_all_fields(const Annotation& of_class);

bool is_field_reflected(const Annotation& of_class, const Annotation& of_field);

/// A hook, and a special method such as an operator, is in only if it says Enable.
bool is_method_reflected(const Annotation& of_class, const Annotation& of_method, bool is_special);

bool is_hook(const Annotation& of_method);

inline bool is_accessor(const Annotation& of_method) {
    return of_method.has("Get") || of_method.has("Set");
}

/// Whether it says how a variant is written.
inline bool has_tagging(const Annotation& annotation) {
    return annotation.has("Tag") || annotation.has("Untagged");
}

} // namespace reflgen::model
