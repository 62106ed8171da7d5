#include "reflect/enum_text.hpp"

#include "base/messages.hpp"
#include "reflect/integers.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

std::string_view without_spaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

void add_name(const TypeInfo& type, std::string_view name, ParsedEnum& parsed) {
    if (const std::uint32_t* position = type.members.find(name)) {
        parsed.bits |= type.enumerators[*position].bits;
        return;
    }
    if (const std::optional<std::uint64_t> number = parse_whole_number(name, type.range)) {
        parsed.bits |= *number;
        return;
    }
    parsed.unknown = parsed.unknown.value_or(name);
    parsed.bits |= type.fallback ? type.fallback->bits : 0;
}

} // namespace

std::optional<std::string_view> enum_text(const TypeInfo& type, std::uint64_t bits,
                                          std::string& scratch) {
    const auto exact = std::ranges::find(type.enumerators, bits, &EnumeratorInfo::bits);
    if (exact != type.enumerators.end()) {
        return exact->name;
    }
    return type.is_flags ? flags_text(type.enumerators, type.range, bits, scratch) : std::nullopt;
}

std::optional<std::string_view> flags_text(std::span<const EnumeratorInfo> flags,
                                           IntegerRange range, std::uint64_t bits,
                                           std::string& scratch) {
    scratch.clear();
    std::uint64_t unnamed = bits;
    for (const EnumeratorInfo& flag : flags) {
        if ((flag.bits & bits) == flag.bits && (flag.bits & unnamed) != 0) {
            scratch.append(scratch.empty() ? "" : "|").append(flag.name);
            unnamed &= ~flag.bits;
        }
    }
    if (scratch.empty()) {
        return std::nullopt;
    }
    if (unnamed != 0) {
        scratch += '|' + integer_text(unnamed, range);
    }
    return scratch;
}

ParsedEnum parse_enum(const TypeInfo& type, std::string_view text) {
    ParsedEnum parsed;
    if (!type.is_flags) {
        add_name(type, text, parsed);
    } else if (!without_spaces(text).empty()) {
        for (std::size_t start = 0; start <= text.size();) {
            const std::size_t end = std::min(text.find('|', start), text.size());
            add_name(type, without_spaces(text.substr(start, end - start)), parsed);
            start = end + 1;
        }
    }
    return parsed;
}

std::string expected_enumerators(const TypeInfo& type) {
    std::vector<std::string_view> names;
    names.reserve(type.enumerators.size());
    for (const EnumeratorInfo& enumerator : type.enumerators) {
        names.push_back(enumerator.name);
    }
    return "expected " + (names.empty() ? "a number" : choices(names));
}

} // namespace reflgen::detail
