#pragma once
#include <cstdio>
#include <new>
#include <reflgen/annotations.hpp>
#include <vector>

STRUCT(Checked) {
    std::vector<int> numbers{1, 2};
    void operator delete(Checked* object, std::destroying_delete_t) {
        std::printf("deleted %zu\n", object->numbers.size());
        object->~Checked();
        ::operator delete(object);
    }
};
