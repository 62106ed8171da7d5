#include <reflgen/annotations.hpp>
#include <vector>

STRUCT(Item) { META(Key) int id; };
STRUCT(Twice) : Item { META(Key) int other; };
STRUCT(Level) {
    META(KeyByType) std::vector<Item> items;
    META(Key, Transient) int id;
};
