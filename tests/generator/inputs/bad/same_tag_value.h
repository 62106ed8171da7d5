#include <reflgen/annotations.hpp>

STRUCT(Layer, Tag:"type") {};
namespace old {
STRUCT(Tiles) : Layer {};
}
STRUCT(Tiles) : Layer {};
