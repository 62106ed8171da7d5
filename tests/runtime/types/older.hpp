// What other programs have in place of the types in graphs.hpp, which another library holds.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <chrono>
#include <memory>

namespace graph {

STRUCT(Cell) {
    int value = 0;
};

STRUCT(Keeper, Alias : "graph::Chained") {
    reflgen::Extra extra;
};

STRUCT(Loose, Alias : "graph::Typed") {
    reflgen::Value untyped;
    std::shared_ptr<Cell> cell;
};

STRUCT(OlderTimer) {
    std::chrono::minutes wait{};
};

STRUCT(Oldest, Alias : "graph::Renamed") {
    int hp = 100;
    reflgen::Extra extra;
};

} // namespace graph
