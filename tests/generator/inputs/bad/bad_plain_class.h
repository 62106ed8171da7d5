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

struct Handle {
    unsigned long id;
    ~Handle() { id = 0; }
};
struct Tidy {
    int id;
    virtual ~Tidy() { }
};
class Table {
    int* m_slots;
    int m_size;
};
struct HashMap : Table {};
struct Deep { void* handle; };
struct Inner { Deep deep; };

STRUCT(Material) : Table {
    Handle texture;
    Tidy tidy;
    HashMap by_name;
    Inner inner;
    float __attribute__((vector_size(16))) lanes;
};
