#pragma once

#include "library.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/glm.hpp>
#include <reflgen/value.hpp>

#include <atomic>
#include <bitset>
#include <chrono>
#include <complex>
#include <map>
#include <memory>
#include <memory_resource>
#include <optional>
#include <set>
#include <variant>

template <> struct reflgen::AdapterTraits<std::shared_ptr<lib::Texture>> {
    using Saved = std::string;
    static Saved save(const std::shared_ptr<lib::Texture>& texture) {
        return texture ? texture->path() : "";
    }
    static void load(std::shared_ptr<lib::Texture>& texture, const Saved& path) {
        texture = std::make_shared<lib::Texture>(path);
    }
};

namespace foreign {

STRUCT(Room) {
    lib::Lamp lamp;
    std::vector<lib::Cell<lib::Filter, lib::dynamicBody, 2>> cells;
    lib::Table<std::string> table;
    std::shared_ptr<lib::Texture> wallpaper;
};

using Alone META() = lib::Alone;

STRUCT(Scene) {
    lib::BodyDef body;
    std::optional<lib::Map> map;
    lib::Range<int> range;
    lib::Size size{};
    lib::Pixel pixel{};
    lib::Lens lens;
};

STRUCT(Ground) : lib::Filter {
    int layer = 0;
};

STRUCT(Pose) {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
    glm::ivec2 cell{};
    glm::mat2 shear{1};
    META(AsArray) glm::vec4 colour{};
};

struct Tags : std::set<std::string> {};
template <class T> struct Stack : std::vector<T> {};
STRUCT(Tree) : std::vector<Tree> {};
STRUCT(Json, Untagged) : std::variant<std::monostate, bool, double, std::string, std::vector<Json>> {
    using variant::variant;
};

struct Owned : std::vector<std::unique_ptr<int>> {};
struct Either : std::variant<int, lib::Filter> {};

STRUCT(Derived) {
    Tags tags;
    Stack<lib::Filter> stack;
    Tree tree;
    Json json;
};

} // namespace foreign

template <> struct reflgen::AdapterTraits<foreign::Owned> {
    using Saved = std::size_t;
    static std::size_t save(const foreign::Owned& owned) { return owned.size(); }
    static void load(foreign::Owned& owned, std::size_t size) { owned.resize(size); }
};

template <> struct reflgen::AdapterTraits<foreign::Either> {
    using Saved = int;
    static int save(const foreign::Either& either) { return std::get<int>(either); }
    static void load(foreign::Either& either, int number) { either.emplace<int>(number); }
};

/// A program's own traits for a standard type come before ours.
template <> struct reflgen::AdapterTraits<std::bitset<3>> {
    using Saved = unsigned;
    static unsigned save(std::bitset<3> bits) { return static_cast<unsigned>(bits.to_ulong()); }
    static void load(std::bitset<3>& bits, unsigned number) { bits = number; }
};

namespace foreign {

STRUCT(Adapted) {
    Owned owned;
    Either either;
    std::bitset<3> bits;
};

STRUCT(Standard) {
    std::wstring wide;
    std::u8string u8;
    std::u16string u16;
    std::u32string u32;
    std::chrono::sys_seconds born;
    std::chrono::year_month_day day{};
    std::bitset<10> seen;
    std::complex<float> phase;
};

STRUCT(Switch) {
    std::atomic<bool> muted;
};

STRUCT(Pooled) {
    std::pmr::vector<std::pmr::string> names;
    std::pmr::map<std::pmr::string, std::pmr::vector<int>> lists;
};

STRUCT(Loose) {
    std::optional<reflgen::Value> always;
    META(OmitEmpty) std::optional<reflgen::Value> extras;
};

#pragma pack(push, 1)
STRUCT(Packet) {
    char op = 0;
    double x = 0;
    Point2 at{};
    float weights[2]{};
    std::chrono::duration<int> wait{};
    std::int64_t id = 0;
};
#pragma pack(pop)

struct [[gnu::packed]] Instruction {
    char op;
    double x;
};
using PackedInstruction META() = Instruction;

} // namespace foreign
