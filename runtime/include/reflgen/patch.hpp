// Changes as JSON Patch (RFC 6902), whose paths lead through a value's JSON.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <string>
#include <string_view>

namespace reflgen {

/// The patch that turns `from` into `to`. It is "[]" if they would be saved alike.
REFLGEN_DETAIL_API Result<std::string> diff(Ref from, Ref to, const Context& context = {});

/// All or nothing: after an error the value is as it was. The parts that the patch does not change
/// are not touched, unless the value has pointers that share an object.
REFLGEN_DETAIL_API Result<void> patch(Ref value, std::string_view text,
                                      const Context& context = {});

template <class T>
Result<std::string> diff(const T& from, const T& to, const Context& context = {}) {
    return diff(Ref{from}, Ref{to}, context);
}

template <class T>
Result<void> patch(T& value, std::string_view text, const Context& context = {}) {
    return patch(Ref{value}, text, context);
}

} // namespace reflgen
