#include <reflgen/annotations.hpp>
#include <chrono>
#include <memory>
#include <set>
#include <string>

struct Def { void* user_data; };
struct Shape { virtual ~Shape(); };
struct Mixed {
    union {
        int whole;
        float real;
    };
};

STRUCT(Tags, Version:1) : std::set<std::string> {
    META(AfterLoad) void tidy();
};

STRUCT(Holder) {
    Def def;
    std::unique_ptr<Shape> shape;
    Mixed mixed;
    std::chrono::steady_clock::time_point started;
    std::chrono::sys_time<std::chrono::duration<double>> inexact;
};
