#include <reflgen/annotations.hpp>

STRUCT(A) {
    META(AfterLoad) bool check();
    META(BeforeSave) void flush(int level);
};
