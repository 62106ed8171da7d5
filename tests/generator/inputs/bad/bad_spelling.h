#include <reflgen/annotations.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include <reflgen/value.hpp>

STRUCT(Open, AsArray) { reflgen::Extra extra; };
STRUCT(Old, Version:1) { int x; };
STRUCT(Point) { int x; };
STRUCT(Seat, OmitDefault) {
    explicit Seat(int row);
    int row;
};
STRUCT(Shouting, Naming:"SHOUTING") { int x; };
STRUCT(Clash, Naming:"lowercase") { int max_hp, maxHp; };

STRUCT(Holder) {
    META(OmitEmpty) int number;
    META(AsArray) std::string text;
    META(AsArray) std::vector<Old> versioned;
    META(Flatten) std::optional<Point> maybe;
    META(Flatten) Old old;
    META(Flatten) Point point;
    META(Flatten, Required) Open open;
    META(Required, OmitEmpty) std::string both;
};

struct Plain { int x; };
using Short META(AsArray) = Plain;

STRUCT(Dollars) {
    META(Name:"$ref") int number;
    META(Name:"$context") std::string text;
};
