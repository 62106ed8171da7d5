#include "check/rules.hpp"

#include "base/messages.hpp"
#include "base/number_parsing.hpp"
#include "base/utf8.hpp"
#include "codec/keys.hpp"
#include "model/naming.hpp"
#include "model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <limits>

namespace reflgen::check {
namespace {

using model::Annotation;
using model::Word;

enum class Takes { Nothing, Name, Key, Identifier, Type, Naming, Number, Version };

constexpr unsigned on(Subject subject) { return 1U << static_cast<unsigned>(subject); }

struct Rule {
    std::string_view name;
    unsigned subjects;
    Takes takes = Takes::Nothing;
    /// It only chooses members, so it is no property.
    bool selects = false;
};

constexpr unsigned on_members = on(Subject::Field) | on(Subject::Method);
constexpr unsigned on_fields = on(Subject::Field) | on(Subject::Class);
constexpr unsigned on_named =
    on_members | on(Subject::Class) | on(Subject::Enum) | on(Subject::Enumerator);

constexpr std::array rules{
    Rule{"Fields", on(Subject::Class), Takes::Nothing, true},
    Rule{"Methods", on(Subject::Class), Takes::Nothing, true},
    Rule{"All", on(Subject::Class), Takes::Nothing, true},
    Rule{"WhiteListFields", on(Subject::Class), Takes::Nothing, true},
    Rule{"WhiteListMethods", on(Subject::Class), Takes::Nothing, true},
    Rule{"Enable", on_members, Takes::Nothing, true},
    Rule{"Disable", on_members, Takes::Nothing, true},
    Rule{"Name", on_named, Takes::Name},
    Rule{"Alias", on_named, Takes::Name},
    Rule{"Version", on(Subject::Class), Takes::Version},
    Rule{"Required", on(Subject::Field)},
    Rule{"Transient", on(Subject::Field)},
    Rule{"Naming", on(Subject::Class) | on(Subject::Enum), Takes::Naming},
    Rule{"OmitEmpty", on_fields},
    Rule{"OmitDefault", on_fields},
    Rule{"AsArray", on_fields},
    Rule{"AsNumber", on(Subject::Field) | on(Subject::Enum)},
    Rule{"Flatten", on(Subject::Field)},
    Rule{"Key", on(Subject::Field)},
    Rule{"KeyByType", on(Subject::Field)},
    Rule{"Link", on(Subject::Field)},
    Rule{"Adapter", on(Subject::Field), Takes::Type},
    Rule{"Tag", on_fields | on(Subject::Alias), Takes::Key},
    Rule{"Content", on_fields | on(Subject::Alias), Takes::Key},
    Rule{"Untagged", on_fields | on(Subject::Alias)},
    Rule{"TagValue", on(Subject::Class), Takes::Key},
    Rule{"Get", on(Subject::Method), Takes::Identifier},
    Rule{"Set", on(Subject::Method), Takes::Identifier},
    Rule{"ReadOnly", on(Subject::Field)},
    Rule{"Min", on(Subject::Field), Takes::Number},
    Rule{"Max", on(Subject::Field), Takes::Number},
    Rule{"BeforeSave", on(Subject::Method)},
    Rule{"AfterLoad", on(Subject::Method)},
    Rule{"Migrate", on(Subject::Method)},
    Rule{"Flags", on(Subject::Enum)},
    Rule{"Fallback", on(Subject::Enumerator)},
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 18> contradictions{{
    {"Link", "Adapter"},
    {"Link", "Key"},
    {"Key", "Transient"},
    {"Key", "Flatten"},
    {"Fields", "WhiteListFields"},
    {"Methods", "WhiteListMethods"},
    {"All", "WhiteListFields"},
    {"All", "WhiteListMethods"},
    {"Enable", "Disable"},
    {"Required", "Transient"},
    {"Required", "OmitEmpty"},
    {"Required", "OmitDefault"},
    {"Tag", "Untagged"},
    {"Flatten", "Required"},
    {"Flatten", "Name"},
    {"Flatten", "Alias"},
    {"Flatten", "Adapter"},
    {"Flatten", "AsArray"},
}};

constexpr std::array<std::string_view, 6> subject_names{"a class", "a field",       "a method",
                                                        "an enum", "an enumerator", "an alias"};

const Rule* find_rule(std::string_view name) {
    const auto rule = std::ranges::find(rules, name, &Rule::name);
    return rule != rules.end() ? &*rule : nullptr;
}

std::string describe(unsigned subjects) {
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < subject_names.size(); ++index) {
        if ((subjects >> index & 1U) != 0) {
            names.push_back(subject_names[index]);
        }
    }
    return fmt::format("{}", fmt::join(names, " or "));
}

bool is_dotted_name(std::string_view name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos) {
        return false;
    }
    const std::string_view rest = name.substr(dot + 1);
    return model::is_identifier(name.substr(0, dot)) &&
           (model::is_identifier(rest) || is_dotted_name(rest));
}

/// A C++ decimal literal, such as .5f, in the JSON syntax that editors and schemas need.
std::string as_json_number(std::string text) {
    std::erase(text, '\'');
    text.erase(text.find_last_not_of("fFuUlL") + 1);
    text.erase(0, text.starts_with('+') ? 1 : 0);
    if (const std::size_t dot = text.find('.'); dot != std::string::npos) {
        if (dot + 1 == text.size() || !detail::is_digit(text[dot + 1])) {
            text.erase(dot, 1);
        } else if (dot == 0 || !detail::is_digit(text[dot - 1])) {
            text.insert(dot, 1, '0');
        }
    }
    return text;
}

std::optional<double> number_in(const Word* word) {
    const std::string text = word != nullptr ? as_json_number(word->value.value_or("")) : "";
    return detail::is_number_literal(text) ? detail::parse_float<double>(text) : std::nullopt;
}

bool is_version(const std::string& text) {
    return detail::is_number_literal(text) && std::ranges::all_of(text, detail::is_digit) &&
           detail::parse_integer(text, {0, std::numeric_limits<std::uint32_t>::max()}).status ==
               detail::ParsedInteger::Status::Fits;
}

/// Other programs' keys may begin with '$', as "$type" does. Their "$id" and "$ref" hold text.
bool is_free_key(std::string_view key, Takes takes) {
    const bool is_theirs_too =
        key == detail::id_key || key == detail::reference_key || key == detail::schema_key;
    return (!detail::is_allowed_in_wrapper(key) || (is_theirs_too && takes == Takes::Name)) &&
           !key.starts_with("$version");
}

std::string name_problem(const Word& word, Takes takes, Subject subject) {
    const std::string name = word.value.value_or("");
    const bool may_be_empty = subject == Subject::Enumerator && word.is_quoted;
    if ((name.empty() && !may_be_empty) || (!word.is_quoted && !model::is_identifier(name))) {
        return fmt::format(R"('{0}' needs a name, as in {0}:"text")", word.name);
    }
    const bool is_key = takes == Takes::Key || subject == Subject::Field;
    if (name.starts_with('$') && !(is_key && is_free_key(name, takes))) {
        return is_key ? fmt::format(R"("{}" is one of reflgen's own keys)", name)
                      : "only a field's name may begin with '$'";
    }
    return detail::find_invalid_utf8(name) != std::string::npos ? "a name must be UTF-8" : "";
}

std::string value_problem(const Word& word, Takes takes, Subject subject) {
    switch (takes) {
    case Takes::Nothing: return word.value ? fmt::format("'{}' takes no value", word.name) : "";
    case Takes::Name:
    case Takes::Key: return name_problem(word, takes, subject);
    case Takes::Identifier:
        return model::is_identifier(word.value.value_or(""))
                   ? ""
                   : fmt::format(
                         R"('{0}' needs a field's name as C++ would spell it, as in {0}:"fov"; Name gives any other)",
                         word.name);
    case Takes::Type:
        return model::is_type_name(word.value.value_or(""))
                   ? ""
                   : R"('Adapter' needs a struct's name, as in Adapter:"HexColour")";
    case Takes::Naming:
        return std::ranges::count(model::naming_rules, word.value.value_or("")) > 0
                   ? ""
                   : fmt::format(R"('Naming' takes one of "{}")",
                                 fmt::join(model::naming_rules, R"(", ")"));
    case Takes::Number:
        return number_in(&word) ? ""
                                : fmt::format("'{0}' needs a decimal number, as in {0}:10; macros "
                                              "and constants are not evaluated",
                                              word.name);
    case Takes::Version:
        return is_version(word.value.value_or(""))
                   ? ""
                   : "'Version' needs a whole number, as in Version:2";
    }
    return {};
}

/// The preprocessor ends CLASS's first argument at the comma between two bases.
std::string lost_base_problem(const Annotation& annotation, const Word& word) {
    const std::size_t colon = annotation.head.find(':');
    const auto first_word = std::ranges::find_if(annotation.words, [](const Word& other) {
        return find_rule(other.name) != nullptr || is_dotted_name(other.name);
    });
    if (colon == std::string::npos || word.value || &word >= std::to_address(first_word)) {
        return {};
    }
    std::vector<std::string_view> head{
        model::trim(std::string_view(annotation.head).substr(0, colon))};
    std::vector<std::string_view> bases{
        model::trim(std::string_view(annotation.head).substr(colon + 1))};
    for (auto other = annotation.words.begin(); other != annotation.words.end(); ++other) {
        (other < first_word ? bases : head).emplace_back(other->name);
    }
    return fmt::format("'{}' is lost as a base, since the macro splits at commas; put the bases "
                       "after it: {}({}) : {}",
                       word.name, annotation.macro, fmt::join(head, ", "), fmt::join(bases, ", "));
}

std::string unknown_word_problem(const Annotation& annotation, const Word& word, Subject subject,
                                 const model::Settings& settings) {
    std::vector<std::string_view> known(settings.words.begin(), settings.words.end());
    for (const Rule& rule : rules) {
        if ((rule.subjects & on(subject)) != 0) {
            known.push_back(rule.name);
        }
    }
    const std::string_view nearest = detail::nearest_name(word.name, known);
    if (!nearest.empty() && model::is_identifier(word.name)) {
        return fmt::format("unknown word '{}'; did you mean '{}'?", word.name, nearest);
    }
    if (std::string problem = lost_base_problem(annotation, word); !problem.empty()) {
        return problem;
    }
    if (!model::is_identifier(word.name)) {
        return fmt::format(R"('{}' is no word; write Word or Word:value, with commas between)",
                           word.name);
    }
    return fmt::format("unknown word '{0}'; a property of your own needs a dot, as in my.{0}, or a "
                       "place under 'words' in reflgen.yaml",
                       word.name);
}

std::string word_problem(const Annotation& annotation, const Word& word, Subject subject,
                         const model::Settings& settings) {
    if (!word.problem.empty()) {
        return word.problem;
    }
    const Rule* rule = find_rule(word.name);
    if (rule == nullptr) {
        const bool is_users =
            is_dotted_name(word.name) || std::ranges::count(settings.words, word.name) > 0;
        return is_users ? "" : unknown_word_problem(annotation, word, subject, settings);
    }
    if (std::ranges::count(settings.words, word.name) > 0) {
        return fmt::format("'{0}' is one of reflgen's words, and reflgen.yaml lists it as yours; "
                           "call yours my.{0}, "
                           "and take it out of 'words'",
                           word.name);
    }
    if (subject == Subject::Alias && (rule->subjects & on(Subject::Alias)) == 0 &&
        (rule->subjects & (on(Subject::Class) | on(Subject::Enum))) != 0) {
        return fmt::format("'{}' belongs on the type itself, since all who use it must agree; if "
                           "you cannot edit it, "
                           "give it the word under 'reflect' in reflgen.yaml",
                           word.name);
    }
    if ((rule->subjects & on(subject)) == 0) {
        return fmt::format("'{}' belongs on {}, not on {}", word.name, describe(rule->subjects),
                           describe(on(subject)));
    }
    if (word.name != "Alias" && annotation.find(word.name) != &word) {
        return fmt::format("'{}' is given twice", word.name);
    }
    return value_problem(word, rule->takes, subject);
}

} // namespace

void check_words(const Annotation& annotation, Subject subject, const model::Settings& settings,
                 model::Diagnostics& diagnostics) {
    for (const Word& word : annotation.words) {
        if (std::string problem = word_problem(annotation, word, subject, settings);
            !problem.empty()) {
            diagnostics.error(word.where, std::move(problem));
        }
    }
    for (const auto& [one, other] : contradictions) {
        if (annotation.has(one) && annotation.has(other)) {
            diagnostics.error(std::max(annotation.find(one), annotation.find(other))->where,
                              fmt::format("'{}' and '{}' contradict each other", one, other));
        }
    }
    if (annotation.has("Content") &&
        (!annotation.has("Tag") || annotation.value_of("Tag") == annotation.value_of("Content"))) {
        diagnostics.error(
            annotation.find("Content")->where,
            R"('Content' needs a 'Tag' with another key beside it, as in Tag:"type", Content:"data")");
    }
    const std::optional<double> min = number_in(annotation.find("Min"));
    const std::optional<double> max = number_in(annotation.find("Max"));
    if (min && max && *min > *max) {
        diagnostics.error(annotation.find("Min")->where, "'Min' is greater than 'Max'");
    }
}

std::vector<model::Property> properties_of(const Annotation& annotation) {
    std::vector<model::Property> properties;
    for (const Word& word : annotation.words) {
        const Rule* rule = find_rule(word.name);
        const std::string value = word.value.value_or("");
        if (rule == nullptr || !rule->selects) {
            const bool is_number = rule != nullptr && rule->takes == Takes::Number;
            properties.push_back({word.name, is_number ? as_json_number(value) : value});
        }
    }
    return properties;
}

} // namespace reflgen::check
