#pragma once

#include "types/values.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <deque>
#include <filesystem>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>

namespace game {

using Grid = std::array<std::array<int, 2>, 2>;
using Choice = std::variant<std::monostate, int, std::string, Vector3, std::vector<Team>>;

STRUCT(Standard) {
    std::deque<int> deque;
    std::list<std::string> list;
    std::vector<bool> bits;
    std::vector<std::byte> bytes;
    Grid grid{};
    float matrix[2][2]{};
    char label[4]{};
    std::pair<int, std::string> pair;
    std::tuple<bool, Team, std::tuple<>> tuple;
    std::set<int> set;
    std::unordered_multiset<std::string> bag;
    std::map<std::string, std::vector<int>> by_name;
    std::unordered_map<std::int64_t, std::optional<float>> by_number;
    std::map<Team, std::unique_ptr<Vector3>> by_team;
    std::map<std::pair<int, int>, bool> by_cell;
    std::multimap<std::string, int> repeats;
    Choice choice;
    std::filesystem::path path;
    std::chrono::milliseconds delay{};
};

STRUCT(Shape) {
    virtual ~Shape() = default;
    int layer = 0;
};

STRUCT(Tagged) {
    virtual ~Tagged() = default;
    std::string tag;
};

STRUCT(Circle) : Tagged, Shape, std::enable_shared_from_this<Circle> {
    float radius = 1;
};

struct Blob : Shape {};

STRUCT(Node) {
    int value = 0;
    std::weak_ptr<Node> parent;
    std::vector<std::shared_ptr<Node>> children;
};

STRUCT(Drawing) {
    std::weak_ptr<Shape> selected;
    std::unique_ptr<Shape> frame;
    std::vector<std::shared_ptr<Shape>> shapes;
    std::shared_ptr<const Circle> cursor;
};

} // namespace game
