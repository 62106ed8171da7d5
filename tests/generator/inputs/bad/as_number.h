#include <chrono>
#include <reflgen/annotations.hpp>

STRUCT(Timer) {
    META(AsNumber) std::chrono::seconds wait;
    META(AsNumber) int count;
};
