#pragma once
#include <chrono>
#include <reflgen/annotations.hpp>
#include <string>

STRUCT(Settings) {
    std::string title;
    std::chrono::seconds autosave{};
};
