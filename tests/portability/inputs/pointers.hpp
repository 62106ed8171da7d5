#pragma once

#include <reflgen/ptr.hpp>

#include <memory>
#include <vector>

STRUCT(Plain) {
    int value = 0;
};

STRUCT(Shape) {
    virtual ~Shape() = default;
};

STRUCT(Holder) {
    reflgen::Ptr<Shape> ours;
    std::unique_ptr<Plain> unique_plain;
    std::shared_ptr<Plain> shared_plain;
    std::unique_ptr<Shape> unique;             // refused
    std::shared_ptr<const Shape> shared;       // refused
    std::weak_ptr<Shape> weak;                 // refused
    std::vector<std::shared_ptr<Shape>> lists; // refused
};
