// What other programs have in place of the types in graphs.hpp, which another library holds.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <vector>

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

/// It does not know that there is a next one.
STRUCT(LoneLink) {
    int value = 0;
    reflgen::Extra extra;
};

STRUCT(LoneHead) {
    std::shared_ptr<LoneLink> head;
    reflgen::Extra extra;
};

STRUCT(LoneLinks) {
    std::shared_ptr<LoneLink> head;
    std::shared_ptr<LoneLink> tail;
};

STRUCT(OlderKinds) {
    Cell to_map{};
    std::map<std::string, int> to_class{};
    std::map<int, int> to_text_keys{};
    std::map<std::string, int> to_number_keys{};
    std::vector<std::pair<std::string, int>> from_pairs{};
};

STRUCT(OlderTimer) {
    std::chrono::minutes wait{};
    META(Transient) int ticks = 0;
};

STRUCT(Oldest, Alias : "graph::Renamed") {
    int hp = 100;
    reflgen::Extra extra;
};

} // namespace graph
