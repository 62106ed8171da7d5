#include <reflgen/annotations.hpp>
#include <vector>

STRUCT(Item) { explicit Item(int id); };
STRUCT(Bag) { std::vector<Item> items; };
