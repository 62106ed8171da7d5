// The emit layer's interface: the model and the templates in, the outputs' text out.
#pragma once

#include "emit/template_set.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace reflgen::emit {

struct Output {
    /// A digest of the template and of all that it reads from the model.
    std::uint64_t recipe = 0;
    /// Empty if the file is known to hold it already.
    std::optional<std::string> text{};
    /// Among the model's, if it is one header's.
    std::optional<std::size_t> header{};
};

/// By their paths in the output folder.
using Outputs = std::map<std::string, Output>;

/// Whether the file at this path holds what this recipe makes, so that it need not be rendered.
using IsCurrent = std::function<bool(const std::string& path, std::uint64_t recipe)>;

/// docs/templates.md says which template becomes which output.
Outputs render(const model::Model& model, const TemplateSet& templates, const IsCurrent& is_current,
               model::Diagnostics& diagnostics);

/// An empty file for each C++ output that a header with one of these stems would get. A build must
/// know them before any header is scanned.
void add_placeholders(const std::vector<std::string>& stems, const TemplateSet& templates,
                      Outputs& outputs);

} // namespace reflgen::emit
