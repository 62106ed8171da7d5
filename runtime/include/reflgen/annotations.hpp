// The macros that mark declarations for reflection. Valid C++17, and includes nothing.
#pragma once

namespace reflgen {

/// The second parameter keeps a class's facts from being compiled until they are named.
template <class T, class Lazy = void> struct Operator;

namespace detail {

struct Access;
template <class Key> struct Tables;

/// Only the class that names itself in REFLECTION_BODY is found with this; its descendants are not.
template <class T> struct Body {};

} // namespace detail
} // namespace reflgen

// Each scanner macro stringifies its own arguments: forwarding them would first expand any word
// that is also one of the user's macros.
#ifdef __REFLECTION_PARSER__
#define REFLGEN_CLASS(head, ...) \
    class __attribute__((annotate("reflgen.CLASS\n" #head "\n" #__VA_ARGS__))) head
#define REFLGEN_STRUCT(head, ...) \
    struct __attribute__((annotate("reflgen.STRUCT\n" #head "\n" #__VA_ARGS__))) head
#define REFLGEN_META(...) __attribute__((annotate("reflgen.META\n\n" #__VA_ARGS__)))
#else
#define REFLGEN_CLASS(head, ...) class head
#define REFLGEN_STRUCT(head, ...) struct head
#define REFLGEN_META(...)
#endif

// Ends in a function body, so that a semicolon after it is allowed and not needed.
#define REFLGEN_REFLECTION_BODY(name)                          \
    template <class, class> friend struct ::reflgen::Operator; \
    template <class> friend struct ::reflgen::detail::Tables;  \
    friend struct ::reflgen::detail::Access;                   \
    friend constexpr void reflgen_body(::reflgen::detail::Body<name>) {}

#define REFLGEN_REFLECTION_TYPE(name)

#ifndef REFLGEN_NO_SHORT_MACROS
#ifdef __REFLECTION_PARSER__
#define CLASS(head, ...) \
    class __attribute__((annotate("reflgen.CLASS\n" #head "\n" #__VA_ARGS__))) head
#define STRUCT(head, ...) \
    struct __attribute__((annotate("reflgen.STRUCT\n" #head "\n" #__VA_ARGS__))) head
#define META(...) __attribute__((annotate("reflgen.META\n\n" #__VA_ARGS__)))
#else
#define CLASS(head, ...) class head
#define STRUCT(head, ...) struct head
#define META(...)
#endif
#define REFLECTION_BODY(name) REFLGEN_REFLECTION_BODY(name)
#define REFLECTION_TYPE(name)
#endif
