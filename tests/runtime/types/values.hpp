#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace game {

enum class Team : std::uint8_t { Red = 1, Blue };
enum class META(Flags) Layer : unsigned { None = 0, World = 1, Ui = 2, Sky = 4 };
enum Unfixed { Low = -1, High = 2 };

enum class META(Alias:"Tool") Weapon : std::int64_t {
    Fist META(Fallback) = -5, Sword META(Name:"long sword", Alias:"Blade") = 7,
    };

STRUCT(V, Fields) {
    REFLECTION_BODY(V);
    std::int64_t i = 0;
    std::uint64_t u = 0;
    std::int8_t b = 0;
    std::string s;
    Team team = Team::Red;
    std::vector<int> list;
};

STRUCT(Scalars) {
    bool flag = false;
    char letter = 0;
    std::int8_t i8 = 0;
    std::uint8_t u8 = 0;
    std::int16_t i16 = 0;
    std::uint16_t u16 = 0;
    std::int32_t i32 = 0;
    std::uint32_t u32 = 0;
    long long i64 = 0;
    unsigned long long u64 = 0;
    char32_t code_point = 0;
    float f32 = 0;
    double f64 = 0;
    Layer layer = Layer::None;
    Unfixed unfixed = Low;
    Weapon weapon = Weapon::Fist;

    bool operator==(const Scalars&) const = default;
};

STRUCT(Vector3) {
    float x = 0, y = 0, z = 0;

    bool operator==(const Vector3&) const = default;
};

STRUCT(Tree) {
    std::string a_name_that_is_longer_than_sixteen_bytes;
    std::optional<Vector3> position;
    std::optional<std::vector<std::string>> tags;
    std::vector<std::vector<Scalars>> grid;
    std::vector<Tree> children;

    bool operator==(const Tree&) const = default;
};

STRUCT(OldSave) {
    int hp = 0;
    std::vector<std::string> loot;
    int age = 0;
};

STRUCT(NewSave) {
    int age = 0;
    int mana = 50;
    META(Alias:"hp", Alias:"life") int health = 0;
};

STRUCT(Account) {
    META(Required, Name:"user \"id\"") int m_id = 0;
    META(Transient) int m_cached = 7;
    META(Disable) void* m_handle = nullptr;
    META(net.Replicated) int m_score = 0;
};

STRUCT(Keeper) {
    int known = 0;
    reflgen::Extra extra;
    reflgen::Value anything;
};

STRUCT(Versioned, Version : 2) {
    int angle = 0;
};

#define REFLGEN_TEST_TEN(p)                                                                   \
    p##0 = 0, p##1 = 0, p##2 = 0, p##3 = 0, p##4 = 0, p##5 = 0, p##6 = 0, p##7 = 0, p##8 = 0, \
    p##9 = 0

/// More fields than the quick reader has bits for.
STRUCT(Wide) {
    int REFLGEN_TEST_TEN(a), REFLGEN_TEST_TEN(b), REFLGEN_TEST_TEN(c), REFLGEN_TEST_TEN(d);
    int REFLGEN_TEST_TEN(e), REFLGEN_TEST_TEN(f), REFLGEN_TEST_TEN(g);
    META(Required) int last = 0;
};

} // namespace game
