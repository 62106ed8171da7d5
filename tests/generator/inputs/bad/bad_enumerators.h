#include <reflgen/annotations.hpp>

enum class META(Flags) Layer {
    World META(Name:"a|b", Fallback) = 1,
    Ui META(Fallback) = 2,
    Sky META(Alias:"Ui") = 4,
};
