// Makes a template ready for the Mustache library.
#pragma once

#include "emit/template_set.hpp"

#include <functional>
#include <map>
#include <set>
#include <string>

namespace reflgen::emit {

using Words = std::set<std::string, std::less<>>;

struct Expansion {
    std::string text;
    /// All that it reaches.
    std::map<std::string, std::string> partials{};
    /// Those of the text and the partials. No other key of the model can matter.
    Words words{};
};

Expansion expand(const Template& source, const TemplateSet& templates);

} // namespace reflgen::emit
