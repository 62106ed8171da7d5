#include <reflgen/annotations.hpp>
#include <string>
#include <vector>
#include <tuple>

STRUCT(Misnamed) {
    META(Enable) explicit Misnamed(int line);
    int row;
};

STRUCT(Mistyped) {
    META(Enable) explicit Mistyped(int row);
    long long row;
};

STRUCT(Twice) {
    META(Enable) explicit Twice(int row);
    META(Enable, Name:"x") Twice(int row, int column);
    int row, column;
};

STRUCT(Unreachable) {
    Unreachable();
    const int id;
};

STRUCT(Fixed) {
    const int sizes[2];
};

STRUCT(Hall) {
    std::vector<std::tuple<int, Twice>> seats;
};
