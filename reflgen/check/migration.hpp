// A class's Version, and the function that brings older data up to it.
#pragma once

#include "check/context.hpp"
#include "model/model.hpp"

#include <cstdint>
#include <vector>

namespace reflgen::check {

/// 0 if it has none.
std::uint32_t version_of(const model::TypeDecl& type);

/// The rules that need no types, which hold for a template as for a class.
void check_migration_words(const model::TypeDecl& owner, Context& context);

std::vector<model::Migration> check_migration(const model::TypeDecl& owner, Context& context);

} // namespace reflgen::check
