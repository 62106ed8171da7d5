// The types of the files in golden/0.1.0. Only a documented upgrade step may change them.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/traits.hpp>
#include <reflgen/value.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

namespace released {

struct Handle {
    std::string url;
    bool operator==(const Handle&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

} // namespace released

template <> struct reflgen::AdapterTraits<released::Handle> {
    using Saved = std::string;
    static std::string save(const released::Handle& handle) { return handle.url; }
    static void load(released::Handle& handle, std::string url) { handle.url = std::move(url); }
};

template <> struct reflgen::StructTraits<released::Size> {
    static constexpr auto name = "Size";
    static constexpr std::tuple fields{field("w", &released::Size::width),
                                       field("h", &released::Size::height)};
};

namespace released {

enum class Team : std::int8_t { Red = -1, Blue META(Name:"blue") };
enum class META(Flags) Layers : std::uint16_t { World = 1, Ui = 2 };

template <class T, int Count>
STRUCT(Ring) {
    std::array<T, std::size_t{Count}> items{};
    bool operator==(const Ring&) const = default;
};

STRUCT(Numbers) {
    char letter = 0;
    std::int64_t lowest = 0;
    std::uint64_t highest = 0;
    std::vector<float> floats{};
    std::vector<double> doubles{};
    std::uint8_t low_bits : 3 = 0;
    std::int8_t high_bits : 5 = 0;
    std::vector<Team> teams{};
    std::vector<Layers> layers{};
    std::chrono::duration<std::int64_t, std::ratio<60>> minutes{};
    std::chrono::duration<double> seconds{};
    bool operator==(const Numbers&) const = default;
};

STRUCT(Containers) {
    META(Name:"title") std::string m_text;
    std::filesystem::path path;
    char label[8] = {};
    std::vector<std::byte> bytes;
    std::vector<bool> bits;
    std::deque<std::list<std::int16_t>> nested;
    std::int32_t grid[2][2] = {};
    std::multiset<int> repeats;
    std::unordered_map<std::string, std::optional<int>> by_name;
    std::map<int, Handle> by_number;
    std::map<std::pair<int, int>, Size> by_cell;
    std::vector<std::variant<std::monostate, std::string, std::vector<float>, Ring<float, 2>>> any;
    bool operator==(const Containers&) const = default;
};

STRUCT(Actor, Version : 2) {
    virtual ~Actor() = default;
    META(Required) std::string name;
};

STRUCT(Door, Name : "Gate", Version : 1) : Actor {
    META(Alias:"angle") float swing = 0;
    META(Transient) int frames = 0;
};

STRUCT(Node) {
    int id = 0;
    std::weak_ptr<Node> parent;
    std::vector<std::shared_ptr<Node>> children;
};

STRUCT(Save) {
    Numbers numbers;
    Containers containers;
    std::vector<reflgen::Ptr<Actor>> actors;
    std::unique_ptr<Actor> boss;
    std::weak_ptr<Node> selected;
    std::shared_ptr<Node> root;
    reflgen::Value settings;
};

} // namespace released
