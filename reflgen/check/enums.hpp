#pragma once

#include "check/context.hpp"
#include "model/model.hpp"

namespace reflgen::check {

model::Enum check_enum(const model::TypeNode& type, Context& context);

} // namespace reflgen::check
