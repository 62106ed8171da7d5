#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

STRUCT(Base) { reflgen::Extra extra; };
STRUCT(A) : Base {
    reflgen::Extra more;
    std::vector<reflgen::Extra> many;
};
