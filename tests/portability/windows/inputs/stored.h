// What each system spells or lays out in its own way.
#pragma once
#include <reflgen/annotations.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

enum Side { Left, Right };

template <class T> struct Box {
    T held{};
};

STRUCT(Stored) {
    Side side = Left;
    Side packed : 2;
    char letter = 'a';
    std::size_t size = 0;
    Box<std::int64_t> wide;
    Box<std::string> text;
    std::wstring title;
    std::filesystem::path file;
    std::chrono::milliseconds pause{};
    std::chrono::sys_seconds saved{};
    std::array<float, 3> position{};
    std::map<Side, std::vector<std::uint64_t>> ids;
    std::variant<std::int64_t, Box<Side>> either;
    std::optional<std::string> note;
    std::unique_ptr<Box<float>> owned;
};
