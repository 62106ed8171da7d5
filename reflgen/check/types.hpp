#pragma once

#include "check/context.hpp"

#include <string_view>

namespace reflgen::check {

/// Who names a type, for messages.
struct Use {
    const model::Location& where;
    /// Such as "field 'm_cache'".
    std::string subject;
    /// A way out that always works, such as ", or mark the field META(Disable)".
    std::string_view escape{};
};

/// Whether it is a class that has or inherits a virtual method.
bool is_polymorphic(const model::TypeNode& type);

/// Reports the first part of the type that cannot be saved. Adds the shared types and the traits
/// that it needs to the context.
void check_type(const model::TypeNode& type, const Use& use, Context& context);

/// Like check_type, for a type that need not be one that can be saved. Returns whether it is.
bool adopt_type(const model::TypeNode& type, Context& context);

model::TypeShape describe_shape(const model::TypeNode& type, const Context& context);

} // namespace reflgen::check
