#pragma once

#include <string>
#include <vector>

namespace reflgen::model {

/// How generated code proves that the compiler sees no data member that the scan did not. Each
/// proof is empty where C++ does not allow it for the class.
struct MemberCheck {
    /// Names that the class might give a field under other macros. No member may have one.
    std::vector<std::string> absent;
    /// A name for each of its members, as the list of a structured binding.
    std::string bound;
    std::size_t member_count = 0;
    /// One `{}` for each base and member, and one more, which an aggregate must refuse.
    std::vector<std::string> initialized;
    /// All its members, between and after which there may be only padding.
    std::vector<std::string> measured;
};

} // namespace reflgen::model
