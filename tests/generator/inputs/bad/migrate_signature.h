#include <reflgen/annotations.hpp>

namespace reflgen {
class Value;
}

STRUCT(NotStatic, Version:1) {
    META(Migrate) void upgrade(reflgen::Value& data, unsigned version);
};

STRUCT(ConstData, Version:1) {
    META(Migrate) static void upgrade(const reflgen::Value& data, unsigned version);
};

STRUCT(NoInteger, Version:1) {
    META(Migrate) static void upgrade(reflgen::Value& data, float version);
};

STRUCT(WrongResult, Version:1) {
    META(Migrate) static bool upgrade(reflgen::Value& data, unsigned version);
};

STRUCT(TooNarrow, Version:300) {
    META(Migrate) static void upgrade(reflgen::Value& data, unsigned char version);
};
