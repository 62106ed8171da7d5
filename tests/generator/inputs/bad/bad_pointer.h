#include <reflgen/annotations.hpp>
#include <memory>
#include <reflgen/ptr.hpp>

struct Hidden;

STRUCT(A) {
    ~A();
    reflgen::Ptr<int> number;
    std::unique_ptr<int[]> array;
    std::unique_ptr<Hidden> hidden;
};
