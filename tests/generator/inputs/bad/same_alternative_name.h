#include <reflgen/annotations.hpp>
#include <deque>
#include <variant>
#include <vector>

STRUCT(A) { std::variant<std::vector<int>, std::deque<int>> numbers; };
