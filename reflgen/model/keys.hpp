// The generator cannot run on its own headers, so it lists their members for the runtime.
#pragma once

#include <reflgen/std/all.hpp>
#include <reflgen/traits.hpp>

#include <tuple>

/// Gives a struct StructTraits with up to 40 members, each under its own name.
#define REFLGEN_KEYS(Struct, ...)                                                                  \
    template <> struct reflgen::StructTraits<Struct> {                                             \
        static constexpr auto name = #Struct;                                                      \
        static constexpr std::tuple fields{REFLGEN_RESCAN(REFLGEN_EACH_KEY(Struct, __VA_ARGS__))}; \
    }

// A macro cannot call itself, so each key leaves the next for a later scan of the result.
#define REFLGEN_EACH_KEY(Struct, ...) REFLGEN_KEY(Struct, __VA_ARGS__)
#define REFLGEN_KEY(Struct, key, ...) \
    field(#key, &Struct::key) __VA_OPT__(, REFLGEN_NEXT_KEY REFLGEN_LATER(Struct, __VA_ARGS__))
#define REFLGEN_NEXT_KEY() REFLGEN_KEY
#define REFLGEN_LATER ()
#define REFLGEN_RESCAN(...) REFLGEN_16(REFLGEN_16(REFLGEN_16(__VA_ARGS__)))
#define REFLGEN_16(...) REFLGEN_4(REFLGEN_4(REFLGEN_4(REFLGEN_4(__VA_ARGS__))))
#define REFLGEN_4(...) REFLGEN_1(REFLGEN_1(REFLGEN_1(REFLGEN_1(__VA_ARGS__))))
#define REFLGEN_1(...) __VA_ARGS__
