#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/error.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace reflgen {

class Field;
class Registry;

/// Returns false for the fields to leave out. An empty filter keeps all.
using FieldFilter = std::function<bool(const Field&)>;

inline constexpr std::size_t default_max_depth = 512;
inline constexpr std::size_t default_max_bytes = std::size_t{2} << 30U;

struct ReadOptions {
    /// Makes the first warning an error.
    bool strict = false;
    /// Warnings are appended here. With no list they go to the warning handler.
    std::vector<Error>* warnings = nullptr;
    /// Each level takes up to 1 KiB of stack.
    std::size_t max_depth = default_max_depth;
    std::size_t max_bytes = default_max_bytes;
    /// Where type names are looked up. Null means the global registry.
    const Registry* registry = nullptr;
    Context context{};
    /// Fields that it leaves out keep their values.
    FieldFilter filter{};
};

struct WriteOptions {
    /// Spaces per level of JSON; 0 is compact. Unset means 2 for save, and else 0.
    std::optional<unsigned> indent{};
    /// Writes unordered sets and maps in the order of their keys. Unset means only for save.
    std::optional<bool> sort_unordered{};
    /// Writes U+FFFD for bytes that are not UTF-8, instead of failing.
    bool replace_invalid_utf8 = false;
    /// The reader's limits hold here too, so that what was saved can be loaded.
    std::size_t max_depth = default_max_depth;
    std::size_t max_bytes = default_max_bytes;
    Context context{};
    FieldFilter filter{};
    /// Leaves out each field that has the value which a read would give it. Binary has all fields.
    bool omit_defaults = false;
    /// Indented JSON keeps an array or an object on one line if that fits in so many bytes, and
    /// fills lines with numbers. With 0, each value has its own line.
    std::size_t line_width = 0;
};

using WarningHandler = std::function<void(const Error&)>;

/// Sets where warnings go when a read has no list for them, and returns the previous handler.
/// An empty one means stderr. It is called on the thread that reads.
REFLGEN_DETAIL_API WarningHandler set_warning_handler(WarningHandler handler);

} // namespace reflgen
