#pragma once

#include "check/context.hpp"
#include "model/model.hpp"

#include <string_view>
#include <vector>

namespace reflgen::check {

/// The rules that need no types, which hold for a template as for a class.
void check_method_words(const model::TypeDecl& owner, Context& context);

std::vector<model::Method> check_methods(const model::TypeDecl& owner, Context& context);

/// `word` is BeforeSave or AfterLoad.
std::vector<model::Hook> check_hooks(const model::TypeDecl& owner, std::string_view word,
                                     Context& context);

} // namespace reflgen::check
