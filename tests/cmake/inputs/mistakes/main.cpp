#include "item.h"
#include <reflgen/type.hpp>

int main() { return reflgen::type_of<Item>().name() == "Item" ? 0 : 1; }
