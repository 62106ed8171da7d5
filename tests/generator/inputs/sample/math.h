#pragma once
#include <reflgen/annotations.hpp>

namespace game {
inline namespace v1 {

STRUCT(Vector3) { float x = 0, y = 0, z = 0; };

enum class META(Flags) Layer : unsigned char {
    World = 1,
    Ui META(Name:"UI") = 2, ///< Drawn last.
};

} // namespace v1
} // namespace game
