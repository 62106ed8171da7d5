#pragma once

/// The layout of the type tables. Generated code names the one it was written for.
#define REFLGEN_DETAIL_TABLE_VERSION 2

// LOCAL gives each program and shared library its own copy. A copy that the dynamic linker merged
// would stop its library from unloading.
#if defined(_WIN32)
#define REFLGEN_DETAIL_API
#define REFLGEN_DETAIL_LOCAL
#else
#define REFLGEN_DETAIL_API __attribute__((visibility("default")))
#define REFLGEN_DETAIL_LOCAL __attribute__((visibility("hidden")))
#endif

#if defined(__GNUC__) || defined(__clang__)
#define REFLGEN_DETAIL_NOINLINE __attribute__((noinline))
#else
#define REFLGEN_DETAIL_NOINLINE __declspec(noinline)
#endif

// Under AddressSanitizer or libstdc++'s debug mode, a container is not as the runtime compiled it.
#if defined(__SANITIZE_ADDRESS__) || defined(_GLIBCXX_DEBUG)
#define REFLGEN_DETAIL_CHECKS_CONTAINERS true
#elif defined(__has_feature)
#define REFLGEN_DETAIL_CHECKS_CONTAINERS (__has_feature(address_sanitizer) != 0)
#else
#define REFLGEN_DETAIL_CHECKS_CONTAINERS false
#endif

// MSVC refuses dllexport on a function that was first declared without it, as Tag declares ours.
#if defined(_MSC_VER) && !defined(__clang__)
#define REFLGEN_DETAIL_EXPORT(macro)
#define REFLGEN_DETAIL_EXPORT_FROM_BODY __pragma(comment(linker, "/EXPORT:" __FUNCDNAME__))
#else
#define REFLGEN_DETAIL_EXPORT(macro) macro
#define REFLGEN_DETAIL_EXPORT_FROM_BODY
#endif

#if defined(__GNUC__) || defined(__clang__)
// offsetof is exact for a class's own members, whatever its layout. A bit-field's value is checked
// after it is narrowed. An aggregate is given only the members that need it.
#define REFLGEN_DETAIL_BEGIN_TABLES                                                         \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Winvalid-offsetof\"") \
        _Pragma("GCC diagnostic ignored \"-Wdeprecated-declarations\"")                     \
            _Pragma("GCC diagnostic ignored \"-Wconversion\"")                              \
                _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")
#define REFLGEN_DETAIL_END_TABLES _Pragma("GCC diagnostic pop")
#else
#define REFLGEN_DETAIL_BEGIN_TABLES __pragma(warning(push)) __pragma(warning(disable : 4996))
#define REFLGEN_DETAIL_END_TABLES __pragma(warning(pop))
#endif
