// The types of the files in golden/format_1, which must load for ever. Do not edit.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/object.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

namespace format_1 {

enum class Color : std::int16_t { Red = -1, Green = 300 };
enum class META(Flags) Sides : std::uint8_t { Left = 1, Right = 2 };

STRUCT(Point) {
    float x = 0;
    float y = 0;
};

STRUCT(Nothing) {};

STRUCT(Part, Version : 3) {
    virtual ~Part() = default;
    std::string name;
};

STRUCT(Wheel, Version : 1) : Part {
    std::weak_ptr<Part> axle;
};

STRUCT(Everything) {
    bool flag = false;
    std::tuple<std::int8_t, std::int16_t, std::int32_t, std::int64_t> signed_numbers;
    std::tuple<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t> unsigned_numbers;
    std::array<double, 3> reals{};
    std::string text;
    std::vector<std::byte> bytes;
    std::vector<Color> colors;
    std::vector<Sides> sides;
    std::vector<Point> points;
    Nothing nothing;
    std::tuple<> no_elements;
    std::set<std::string> names;
    std::map<std::string, std::optional<int>> by_name;
    std::map<Color, std::unique_ptr<Point>> by_color;
    std::multimap<int, bool> repeats;
    std::vector<std::variant<int, Point>> choices;
    std::chrono::duration<std::int64_t, std::milli> delay{};
    std::vector<std::shared_ptr<Part>> parts;
    std::vector<std::shared_ptr<Point>> anchors;
    std::vector<reflgen::Object> objects;
    reflgen::Value tree;
    reflgen::Extra extra;
};

} // namespace format_1
