#pragma once
#include <reflgen/annotations.hpp>
#include <memory>
#include <set>
#include <string>

STRUCT(Node) {
    META(Link) std::shared_ptr<Node> owned;
    META(Link) int* number;
    META(Link) std::string* text;
    META(Link) std::set<Node*> keys;
    Node* unmarked;
};

STRUCT(Built) {
    const int id;
    META(Link) Node* node;
};
