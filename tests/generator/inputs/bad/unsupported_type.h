#include <reflgen/annotations.hpp>
#include <functional>
#include <string>
#include <vector>

using Links = std::vector<int*>;
union Bits { int i; float f; };

STRUCT(A) {
    Links links;
    long double precise;
    std::string_view view;
    std::function<void()> callback;
    Bits bits;
};
