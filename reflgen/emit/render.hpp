// The emit layer's interface: the model and the templates in, the outputs' text out.
#pragma once

#include "emit/template_set.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"

#include <map>
#include <string>

namespace reflgen::emit {

/// Each output's text, by its path in the output folder.
using Outputs = std::map<std::string, std::string>;

/// docs/templates.md says which template becomes which output.
Outputs render(const model::Model& model, const TemplateSet& templates,
               model::Diagnostics& diagnostics);

} // namespace reflgen::emit
