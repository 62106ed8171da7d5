#pragma once

#include <reflgen/annotations.hpp>

#include <cstddef>
#include <memory>
#include <vector>

namespace fuzz {

/// The only type with which an input can build a cycle of owners.
STRUCT(Node) {
    Node();
    Node(const Node& other);
    Node& operator=(const Node& other) = default;
    ~Node();

    int value = 0;
    std::weak_ptr<Node> parent;
    std::vector<std::shared_ptr<Node>> children;
};

/// Takes the children from every node, since a cycle is the input's leak and not ours. Returns how
/// many nodes still live.
std::size_t break_cycles();

} // namespace fuzz
