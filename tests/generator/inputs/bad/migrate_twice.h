#include <reflgen/annotations.hpp>

namespace reflgen {
class Value;
}

STRUCT(A, Version:2) {
    META(Migrate) static void from_first(reflgen::Value& data, unsigned version);
    META(Migrate) static void from_second(reflgen::Value& data, unsigned version);
};
