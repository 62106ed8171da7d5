#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace spelled {

// NOLINTBEGIN(readability-identifier-naming): the rules must take any style.
STRUCT(Camel, Naming : "camelCase") {
    int max_hp = 0, m_baseURL = 0, HTTPPort = 0, texture2D = 0, texcoord_0 = 0, last_ = 0;
    META(Name:"as_is") int other = 0;
};
// NOLINTEND(readability-identifier-naming)
STRUCT(Pascal, Naming : "PascalCase") {
    int max_hp = 0;
};
STRUCT(Lower, Naming : "lowercase") {
    int max_hp = 0;
};
enum class META(Naming:"snake_case") Snake { TopLeft, Texture2D };
enum class META(Naming:"kebab-case") Kebab { TopLeft };
enum class META(Naming:"UPPER_CASE") Upper { TopLeft };

STRUCT(Vec, AsArray) {
    float x = 0, y = 0;
    META(Transient) int cache = 0;
    META(OmitEmpty) std::optional<float> z;
};
STRUCT(PlainVec) {
    float x = 0, y = 0;
};

enum class META(AsNumber) Mode : std::uint16_t { Points = 0, Triangles = 4 };
enum class Side { Left, Right };
STRUCT(Numbers) {
    Mode mode = Mode::Triangles;
    META(AsNumber) std::map<Side, std::vector<Side>> sides;
    Side named = Side::Right;
    META(AsNumber) Side bit : 2 = Side::Right;
};

STRUCT(Place) {
    META(Required) int x = 0;
    META(Alias:"why") int y = 0;
    reflgen::Extra extra;
    META(Transient) int loads = 0;
    META(AfterLoad) void count() { ++loads; }
};
STRUCT(Marker) {
    std::string name;
    META(Flatten) Place place;
};
STRUCT(Pin) {
    META(Flatten) Marker marker;
    int size = 0;
};

STRUCT(Colour) {
    unsigned char r = 0, g = 0;
};

class Secret {
public:
    [[nodiscard]] int get() const { return m_code; }
    void set(int code) { m_code = code; }

private:
    int m_code = 0;
};

struct Digits {
    using Saved = std::string;
    static std::string save(Colour colour) {
        return {static_cast<char>('0' + colour.r), static_cast<char>('0' + colour.g)};
    }
    static reflgen::Result<void> load(Colour& colour, const std::string& text) {
        if (text.size() != 2) {
            return reflgen::Error("expected two digits");
        }
        colour = {static_cast<unsigned char>(text[0] - '0'),
                  static_cast<unsigned char>(text[1] - '0')};
        return {};
    }
};

STRUCT(Theme) {
    struct Code {
        using Saved = int;
        static int save(const Secret& secret) { return secret.get(); }
        static void load(Secret& secret, int code) { secret.set(code); }
    };

    META(Adapter:"Digits") Colour text;
    Colour back;
    META(Adapter:"Code") Secret secret;
};

STRUCT(Sparse, OmitEmpty) {
    int count = 0;
    std::string name;
    std::optional<int> limit;
    std::unique_ptr<int> boxed;
    std::map<int, int> table;
    std::vector<int> usual{1};
    META(Required) std::vector<int> needed;
};

inline int next_serial() {
    static int serial = 0;
    return ++serial;
}

STRUCT(Settings, OmitDefault) {
    float volume = 1;
    float pan = 0;
    PlainVec at{1, 2};
    std::optional<int> limit = 3;
    Side side : 2 = Side::Right;
};
STRUCT(Profile) {
    Settings settings{.volume = 5};
};
STRUCT(Serial, OmitDefault) {
    int number = next_serial();
};

STRUCT(Nested) {
    int level = 1;
    PlainVec at{1, 2};
    std::vector<PlainVec> list;
    std::optional<PlainVec> held = PlainVec{3, 4};
    std::optional<PlainVec> maybe;
};

CLASS(Camera) {
public:
    /// In degrees.
    META(Get:"fov", Min:1, Alias:"angle") float fov() const { return m_fov; }
    META(Set:"fov") reflgen::Result<void> set_fov(float degrees) {
        if (degrees <= 0) {
            return reflgen::Error("it must be above 0");
        }
        m_fov = degrees;
        ++changes;
        return {};
    }
    META(Get:"at") const PlainVec& at() const { return m_at; }
    META(Set:"at") Camera& move_to(const PlainVec& at) {
        m_at = at;
        return *this;
    }
    META(Get:"half") float half() const { return m_fov / 2; }

    META(Disable) int changes = 0;

private:
    float m_fov = 60;
    PlainVec m_at{1, 2};
};

} // namespace spelled
