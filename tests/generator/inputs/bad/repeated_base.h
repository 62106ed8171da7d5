#include <reflgen/annotations.hpp>

STRUCT(Top) { int a; };
STRUCT(Left) : Top {};
STRUCT(Right) : Top {};
STRUCT(Bottom) : Left, Right {};
