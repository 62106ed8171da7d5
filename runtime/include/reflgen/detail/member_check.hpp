// How generated code proves that the compiler sees no data member that the scan did not.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>

#define REFLGEN_DETAIL_UNSEEN(class_name, what)                                                  \
    "reflgen: '" class_name "' has " what " that the scan did not see, and would not be saved. " \
    "Are the flags or the macros not the same for both? See docs/scan.md"

// A bit-field is the only member that can be assigned and has no address.
#define REFLGEN_DETAIL_LACKS_MEMBER(class_name, name)                                     \
    template <class T>                                                                    \
    static constexpr bool has_##name = requires {                                         \
        requires is_own_field<T, decltype(&T::name)>;                                     \
    } || (requires(T& object) { object.name = object.name; } && !requires { &T::name; }); \
    static_assert(!has_##name<Self>, REFLGEN_DETAIL_UNSEEN(class_name, "the member '" #name "'"));

namespace reflgen::detail {

template <class T, class Pointer> inline constexpr bool is_own_field = false;
template <class T, class Member>
inline constexpr bool is_own_field<T, Member T::*> = !std::is_function_v<Member>;

/// What a structured binding may take apart: T, unless that has its own get<>, and else a stand-in.
template <class T, std::size_t Count, class = void> struct BindableOf {
    using Type = T;
};
template <class T, std::size_t Count>
struct BindableOf<T, Count, std::void_t<decltype(sizeof(std::tuple_size<T>))>> {
    using Type = char[Count];
};
template <class T, std::size_t Count> using Bindable = typename BindableOf<T, Count>::Type;

/// Keeps a class's constructors from being asked what they take.
template <class T> using Aggregate = std::conditional_t<std::is_aggregate_v<T>, T, int>;

struct Extent {
    std::size_t offset;
    std::size_t size;
    bool is_empty;
};

#define REFLGEN_DETAIL_EXTENT(name) \
    Extent { offsetof(Self, name), sizeof(Self::name), std::is_empty_v<decltype(Self::name)> }

/// Whether every gap from the first of these members to the end of T can be padding.
template <class T> constexpr bool has_only_padding(std::initializer_list<Extent> members) {
    std::size_t end = 0;
    for (const Extent& member : members) {
        // An empty member may lie before the bases' data.
        if (end == 0 && member.is_empty) {
            continue;
        }
        if (end > 0 && member.offset >= end + alignof(T)) {
            return false;
        }
        end = member.offset + member.size > end ? member.offset + member.size : end;
    }
    return end == 0 || sizeof(T) < end + alignof(T);
}

} // namespace reflgen::detail
