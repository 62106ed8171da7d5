// Numbers, strings and enums.
#include "reflect/integers.hpp"
#include "schema/definitions.hpp"

#include <limits>

namespace reflgen::tool {
namespace {

std::string escaped_for_pattern(std::string_view text) {
    constexpr std::string_view special = R"(^$\.*+?()[]{}|/)";
    std::string pattern;
    for (const char letter : text) {
        pattern += special.find(letter) != std::string_view::npos ? "\\" : "";
        pattern += letter;
    }
    return pattern;
}

/// The reader takes a number in quotes too, which is how one follows a flag's name.
std::string number_pattern(detail::IntegerRange range) {
    return range.min < 0 ? "-?(0|[1-9][0-9]*)" : "0|[1-9][0-9]*";
}

std::string flags_pattern(const detail::TypeInfo& type) {
    std::string flag = "(";
    for (const Enumerator& enumerator : type.enumerator_views) {
        flag += escaped_for_pattern(enumerator.name()) + '|';
        for (const std::string_view alias : aliases_of(enumerator)) {
            flag += escaped_for_pattern(alias) + '|';
        }
    }
    flag += number_pattern(type.range) + ')';
    return "^ *(" + flag + R"( *(\| *)" + flag + " *)*)?$";
}

} // namespace

Value unlisted_strings(const std::vector<std::string>& strings) {
    std::string pattern;
    for (const std::string& text : strings) {
        pattern += (pattern.empty() ? "" : "|") + escaped_for_pattern(text);
    }
    return Members{{"type", "string"}, {"pattern", "^(" + pattern + ")$"}};
}

Value choices_or_old_names(Array choices, const std::vector<std::string>& old_names) {
    if (old_names.empty()) {
        return Members{{"anyOf", std::move(choices)}};
    }
    choices.push_back(unlisted_strings(old_names));
    // Not in the choice itself, which VS Code would then count as a mismatch.
    Value old = Members{};
    deprecate(old, "This is an old name.");
    return Members{{"anyOf", std::move(choices)},
                   {"if", unlisted_strings(old_names)},
                   {"then", std::move(old)}};
}

Value duration_schema(const Type& type) {
    const std::string non_finite = type.element()->kind() == Kind::Float ? "|NaN|-?Infinity" : "";
    return Members{{"pattern", R"(^(-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)? *((n|u|m|)"
                               "\xC2\xB5|\xCE\xBC"
                               R"(|\[[0-9/]+\])?s|min|h|d)?)" +
                                   non_finite + ")$"}};
}

Value integer_schema(detail::IntegerRange range) {
    return Members{{"type", "integer"}, {"minimum", range.min}, {"maximum", range.max}};
}

Value float_schema(const Type& type) {
    // A pattern, since an editor would offer the values of an enum for every float.
    Value schema = parsed(R"json({
        "type": ["number", "string"],
        "pattern": "^(NaN|-?Infinity)$",
        "patternErrorMessage": "Expected a number, \"NaN\", \"Infinity\" or \"-Infinity\"."
    })json");
    if (detail::info_of(type).shape == detail::Shape::Float) {
        constexpr double rounds_to_infinity = 0x1.ffffffp127;
        schema.set("exclusiveMinimum", -rounds_to_infinity);
        schema.set("exclusiveMaximum", rounds_to_infinity);
    } else {
        schema.set("minimum", std::numeric_limits<double>::lowest());
        schema.set("maximum", std::numeric_limits<double>::max());
    }
    return schema;
}

Value string_schema(const Type& type) {
    Value schema = Members{{"type", "string"}};
    if (const std::size_t limit = detail::info_of(type).details<detail::StringTable>().max_size) {
        schema.set("maxLength", limit);
    }
    return schema;
}

Value enum_schema(const Type& type) {
    const detail::TypeInfo& info = detail::info_of(type);
    Array names;
    Array docs;
    std::vector<std::string> old_names;
    for (const Enumerator& enumerator : type.enumerators()) {
        if (info.spelling.is_as_number) {
            names.push_back(parsed(
                detail::integer_text(static_cast<std::uint64_t>(enumerator.value()), info.range)));
            docs.emplace_back(std::string(enumerator.name()) +
                              (enumerator.doc().empty() ? "" : ": ") +
                              std::string(enumerator.doc()));
            old_names.emplace_back(enumerator.name());
        } else {
            names.emplace_back(enumerator.name());
            docs.emplace_back(enumerator.doc());
        }
        for (const std::string_view alias : aliases_of(enumerator)) {
            old_names.emplace_back(alias);
        }
    }
    Array choices;
    if (!names.empty()) {
        choices.emplace_back(
            Members{{"enum", std::move(names)}, {"enumDescriptions", std::move(docs)}});
    }
    choices.push_back(integer_schema(info.range));
    choices.emplace_back(Members{
        {"type", "string"},
        {"pattern", info.is_flags ? flags_pattern(info) : "^(" + number_pattern(info.range) + ")$"},
        {"patternErrorMessage", "This is not a " + std::string(type.name()) + '.'}});

    Value schema = choices_or_old_names(std::move(choices), old_names);
    describe(schema, type);
    return schema;
}

} // namespace reflgen::tool
