#include "reflect/runtime_tables.hpp"

#include <reflgen/std/string.hpp>
#include <reflgen/value.hpp>

#include <array>
#include <cstdint>

namespace reflgen::detail {
namespace {

template <class T> constexpr TypeTable builtin(const void* details = nullptr) {
    return make_runtime_table<T>(builtin_shape<T>(), details);
}

/// In the order of Shape, from Boolean on.
constinit std::array tables{
    builtin<bool>(),          builtin<std::int8_t>(),
    builtin<std::int16_t>(),  builtin<std::int32_t>(),
    builtin<std::int64_t>(),  builtin<std::uint8_t>(),
    builtin<std::uint16_t>(), builtin<std::uint32_t>(),
    builtin<std::uint64_t>(), builtin<char>(),
    builtin<std::byte>(),     builtin<float>(),
    builtin<double>(),        builtin<Value>(),
    builtin<Extra>(),         builtin<std::string>(&Glue<std::string, Shape::String>::details),
};

} // namespace

TypeTable& builtin_table(Shape shape) {
    return tables[static_cast<std::size_t>(shape) - static_cast<std::size_t>(Shape::Boolean)];
}

template <int Which> TypeTable& builtin_table() { return builtin_table(static_cast<Shape>(Which)); }

template TypeTable& builtin_table<static_cast<int>(Shape::Boolean)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Int8)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Int16)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Int32)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Int64)>();
template TypeTable& builtin_table<static_cast<int>(Shape::UInt8)>();
template TypeTable& builtin_table<static_cast<int>(Shape::UInt16)>();
template TypeTable& builtin_table<static_cast<int>(Shape::UInt32)>();
template TypeTable& builtin_table<static_cast<int>(Shape::UInt64)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Char)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Byte)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Float)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Double)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Value)>();
template TypeTable& builtin_table<static_cast<int>(Shape::Extra)>();
template TypeTable& builtin_table<static_cast<int>(Shape::String)>();

} // namespace reflgen::detail
