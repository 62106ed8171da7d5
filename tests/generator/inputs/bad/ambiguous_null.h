#include <reflgen/annotations.hpp>
#include <optional>
#include <reflgen/ptr.hpp>

STRUCT(A) {
    std::optional<std::optional<int>> twice;
    std::optional<reflgen::Ptr<A>> pointer;
};
