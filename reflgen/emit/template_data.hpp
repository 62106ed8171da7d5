// The model as Mustache's data, with only the keys that a template names. Beside each list there is
// a `has_` flag, each of a list's objects has `first` and `last`, and an empty string is false.
#pragma once

#include "emit/expansion.hpp"
#include "model/model.hpp"

#include <kainjow/mustache.hpp>

namespace reflgen::emit {

kainjow::mustache::data template_data(const model::Model& model, const Words& keys);
kainjow::mustache::data template_data(const model::Model& model, std::size_t header,
                                      const Words& keys);

} // namespace reflgen::emit
