// Opt-in: lets {fmt} print each type whose .gen.hpp is included. A class prints as compact JSON,
// and an enum as its name. The program links fmt itself.
#pragma once

#include <reflgen/json.hpp>
#include <reflgen/operator.hpp>

#include <fmt/format.h>

#include <string>
#include <type_traits>

template <class T>
    requires requires { reflgen::Operator<T>::name; }
struct fmt::formatter<T, char> : fmt::formatter<fmt::string_view> {
    template <class FormatContext> auto format(const T& value, FormatContext& context) const {
        const reflgen::Result<std::string> text =
            std::is_enum_v<T> ? reflgen::Ref{value}.get<std::string>()
                              : reflgen::json::write(value, {.replace_invalid_utf8 = true});
        return formatter<string_view>::format(text ? *text : '<' + text.error().message() + '>',
                                              context);
    }
};
