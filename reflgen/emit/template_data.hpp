#pragma once

#include "model/model.hpp"

#include <kainjow/mustache.hpp>

namespace reflgen::emit {

/// The model as Mustache's data. Beside each list there is a `has_` flag, each of a list's objects
/// has `first` and `last`, and an empty string is false.
kainjow::mustache::data template_data(const model::Model& model);

} // namespace reflgen::emit
