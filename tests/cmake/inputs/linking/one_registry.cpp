#include "body.h"
#include <cstdio>
#include <reflgen/registry.hpp>

int main() {
    std::printf("the program finds Body: %d\n", reflgen::find_type("Body") == &reflgen::type_of<Body>());
    std::printf("the library finds Deep: %d\n", physics_finds("Deep"));
}
