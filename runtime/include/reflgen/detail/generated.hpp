// What a .gen.cpp builds on.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/table_of.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#if defined(__GNUC__)
// For a type that no annotated header owns. Each user defines it, and the linker keeps one.
#define REFLGEN_DETAIL_SHARED __attribute__((used, noinline)) inline
// Registered before the user's static objects are made, and until they are destroyed.
#define REFLGEN_DETAIL_FIRST __attribute__((init_priority(101)))
#else
#define REFLGEN_DETAIL_SHARED __declspec(noinline) inline
#define REFLGEN_DETAIL_FIRST
#endif

namespace reflgen::detail {

/// A friend of each class with REFLECTION_BODY. Generated code specializes it, once for each type.
template <class Key> struct Tables;

/// Unlike table_of, it passes over any traits that T has too.
template <class T> REFLGEN_DETAIL_LOCAL TypeTable& generated_table() {
    return table_generated_by_reflgen_add(Tag<T>{});
}

template <class Enum> constexpr std::uint64_t enumerator_bits(Enum value) {
    using Underlying = std::underlying_type_t<Enum>;
    using Wide = std::conditional_t<std::is_signed_v<Underlying>, std::int64_t, std::uint64_t>;
    return static_cast<std::uint64_t>(static_cast<Wide>(value));
}

/// Keeps one header's types in the global registry for as long as their library is loaded.
class REFLGEN_DETAIL_API Registration {
public:
    Registration(Image& image, std::span<const TableLink> types);
    Registration(const Registration&) = delete;
    Registration& operator=(const Registration&) = delete;
    ~Registration();

private:
    Image& m_image;
};

} // namespace reflgen::detail
