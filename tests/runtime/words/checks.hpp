#pragma once

#include "support/formats.hpp"

namespace support {

/// The value has this JSON, and survives the format and a clone.
template <class T> void check_stored(Format format, const T& value, std::string_view json) {
    CHECK(write(value) == json);
    CHECK(rewrite<T>(json) == json);
    CHECK(write(changed<T>(format, value)) == json);
    CHECK(write(value_of(reflgen::clone(value))) == json);
}

/// A Migrate function or a Value sees the same tree in binary data as in JSON.
template <class T> void check_same_tree(const T& value) {
    CHECK(write(changed<reflgen::Value>(Format::Binary, value)) == write(value));
}

template <class T> void check_patched(T& value, const T& wanted) {
    value_of(reflgen::patch(value, value_of(reflgen::diff(value, wanted))));
    CHECK(write(value) == write(wanted));
}

inline reflgen::Ref part(reflgen::Ref whole, std::string_view path) {
    return value_of(whole.at(path));
}

} // namespace support
