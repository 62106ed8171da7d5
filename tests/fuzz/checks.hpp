// What must hold for any input. A failed check aborts, and libFuzzer keeps the input.
#pragma once

#include "subjects.hpp"

#include <reflgen/object.hpp>
#include <reflgen/options.hpp>
#include <reflgen/result.hpp>

#include <string>
#include <string_view>

namespace fuzz {

[[noreturn]] void fail(std::string_view rule, std::string_view details = {});

template <class T> T must(reflgen::Result<T>&& result, std::string_view rule) {
    if (!result) {
        fail(rule, result.error().message());
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

void check_same(const std::string& expected, const std::string& found, std::string_view rule);

reflgen::Object create(const reflgen::Type& type);

/// JSON that is the same for equal values.
std::string text_of(reflgen::Ref value);

/// The value can be written as JSON and as binary, and each reads back to the same text.
void check_round_trips(reflgen::Ref value, const reflgen::Registry* registry);

} // namespace fuzz
