#pragma once

#include "check/context.hpp"

#include <vector>

namespace reflgen::check {

/// The nearest annotated bases. It looks through those with no annotation.
std::vector<model::BaseDecl> reflected_bases(const model::TypeDecl& declared);

/// Reports the bases whose data would be lost or cannot be reached.
void check_bases(const model::TypeDecl& declared, Context& context);

/// The class and all its reflected bases, bases first. A virtual base is there once.
std::vector<const model::TypeNode*> hierarchy_of(const model::TypeNode& type);

} // namespace reflgen::check
