#pragma once

#include "check/context.hpp"
#include "model/model.hpp"

namespace reflgen::check {

/// The rules that need no types, which hold for a template as for a class.
void check_class_words(const model::TypeDecl& declared, Context& context);

model::Class check_class(const model::TypeNode& type, Context& context);

} // namespace reflgen::check
