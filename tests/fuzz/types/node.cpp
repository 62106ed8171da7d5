#include "types/node.hpp"

#include <set>
#include <utility>

namespace fuzz {
namespace {

std::set<Node*> living;

} // namespace

Node::Node() { living.insert(this); }

Node::Node(const Node& other) : Node() { *this = other; }

Node::~Node() { living.erase(this); }

std::size_t break_cycles() {
    std::vector<std::vector<std::shared_ptr<Node>>> taken;
    taken.reserve(living.size());
    for (Node* node : living) {
        taken.push_back(std::exchange(node->children, {}));
    }
    taken.clear();
    return living.size();
}

} // namespace fuzz
