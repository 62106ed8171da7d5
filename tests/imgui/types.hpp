#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/reflgen.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace edited {

struct Assets {
    std::vector<std::string> urls{"rock", "tree"};
    int loads = 0;
};

struct Handle {
    std::size_t index = 0;
};

/// Is saved as an optional, with 0 for none.
struct Limit {
    int most = 0;
};

struct NotReflected {
    int hidden = 0;
};

} // namespace edited

template <> struct reflgen::AdapterTraits<edited::Handle> {
    using Saved = std::string;

    static Result<std::string> save(edited::Handle handle, const Context& context) {
        const auto* assets = context.find<edited::Assets>();
        if (assets == nullptr) {
            return Error("no assets");
        }
        return assets->urls[handle.index];
    }

    static Result<void> load(edited::Handle& handle, const std::string& url,
                             const Context& context) {
        edited::Assets& assets = *context.find<edited::Assets>();
        ++assets.loads;
        for (std::size_t index = 0; index < assets.urls.size(); ++index) {
            if (assets.urls[index] == url) {
                handle.index = index;
                return {};
            }
        }
        return Error("no such asset");
    }
};

template <> struct reflgen::AdapterTraits<edited::Limit> {
    using Saved = std::optional<int>;

    static Saved save(edited::Limit limit) {
        return limit.most != 0 ? Saved(limit.most) : std::nullopt;
    }
    static void load(edited::Limit& limit, Saved most) { limit.most = most.value_or(0); }
};

namespace edited {

enum class Team : std::int8_t { Red = 1, Blue };
enum class META(Flags) Layer : std::uint64_t { World = 1, Ui = 2, Top = 1ULL << 63U };

STRUCT(Vector, Fields) {
    float x = 1;
    float y = 2;
    float z = 3;
};

STRUCT(Colour, Fields) {
    float r = 1;
    float g = 0.5F;
    float b = 0.25F;
};

STRUCT(Player, Fields) {
    std::string name = "Ada";
    /// Metres in a second.
    float move_speed = 4.5F;
    META(Min:0, Max:100) int health = 50;
    META(Min:0) double mass = 0.25;
    META(Min:0.5, Max:1e30) std::uint8_t level = 7;
    bool isAlive = true;
    unsigned maxHP : 3 = 5;
    Team team = Team::Red;
    Layer layers = Layer::World;
    META(Min:-10, Max:10) Vector position;
    Colour tint;
    char tag[4] = "ab";
};

STRUCT(Shape, Fields) {
    int id = 0;
};
STRUCT(Circle, Fields) : Shape {
    float radius = 1.5F;
};
STRUCT(Box, Fields) : Shape {
    int sides = 4;
};
STRUCT(Fixed, Fields) : Shape {
    explicit Fixed(int first) { id = first; }
};

STRUCT(Link, Fields) {
    int number = 0;
    std::shared_ptr<Link> next;
    std::weak_ptr<Link> owner;
};

STRUCT(Locked, Fields) {
    META(ReadOnly) std::vector<Circle> circles{Circle{}};
    META(ReadOnly) Vector origin;
    int open = 9;
};

STRUCT(Counter, All) {
    int count = 0;

    /// Counts on.
    int add(int amount) { return count += amount; }
    [[nodiscard]] std::string greet(const std::string& whom = "you") const {
        return "Hello " + whom + std::string(static_cast<std::size_t>(count), '!');
    }
    void explode() const { throw std::runtime_error("boom " + std::to_string(count)); }
    void tick(NotReflected object) { count = object.hidden; }
    void place(const Fixed& shape) { count = shape.id; }
};

struct Extent {
    int width = 1;
};

CLASS(Lens) {
public:
    META(Get:"fov") int fov() const { return m_fov; }
    META(Set:"fov") reflgen::Result<void> set_fov(int degrees) {
        if (degrees <= 0) {
            return reflgen::Error("it must be above 0");
        }
        m_fov = degrees;
        return {};
    }
    META(Get:"half") int half() const { return m_fov / 2; }

private:
    int m_fov = 60;
};

STRUCT(Rig) {
    const int serial = 77;
    META(Flatten) Extent extent;
    std::wstring title = L"wide";
};

/// Values that a careless editor would change.
STRUCT(Awkward, Fields) {
    META(Min:0, Max:1) float outside = 7.123456F;
    META(Min:0, Max:1) double missing = std::numeric_limits<double>::quiet_NaN();
    META(Min:-1e300, Max:1e300) double wide = std::numeric_limits<double>::infinity();
    META(Min:0, Max:18446744073709551615) std::uint64_t huge = ~std::uint64_t{0};
    META(Min:10) int small = -3;
    Team team = static_cast<Team>(-7);
    Colour glow{20, -1, 0.123456F};
    std::string binary{"a\0b", 3};
    std::string latin = "caf\xE9";
    std::filesystem::path path = "a//b/../c";
    std::tuple<char, std::byte, bool> tuple{'x', std::byte{200}, true};
    std::variant<std::monostate, int> nothing;
    reflgen::Value tree = reflgen::Value::Array{1, "two", nullptr, true};
};

STRUCT(Arrow) {
    META(Link) Circle* target = nullptr;
};

} // namespace edited
