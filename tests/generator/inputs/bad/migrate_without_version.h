#include <reflgen/annotations.hpp>

namespace reflgen {
class Value;
}

STRUCT(A) {
    META(Migrate) static void upgrade(reflgen::Value& data, unsigned version);
};
