#include <reflgen/annotations.hpp>

STRUCT(Door) {};
STRUCT(Gate, Name:"Door") {};
STRUCT(Hatch, Alias:"Door") {};
