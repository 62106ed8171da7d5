#pragma once

#include "model/declarations.hpp"
#include "model/settings.hpp"

#include <algorithm>

namespace reflgen::model {

/// Its qualified name, without template arguments.
inline std::string plain_name(const TypeDecl& type) {
    std::string name;
    for (const Scope& scope : type.scopes) {
        name += (name.empty() ? "" : "::") + scope.name;
    }
    return name;
}

/// Whether a base with no annotation has data to save, itself or in its own such bases.
inline bool brings_data(const TypeNode& base, const Settings& settings) {
    if (base.container != nullptr) {
        return std::ranges::count(settings.ignore_bases, plain_name(*base.declaration)) == 0;
    }
    if (base.form != TypeNode::Form::Class || base.declaration->annotation.is_present) {
        return false;
    }
    const std::string name = plain_name(*base.declaration);
    return name != "std::enable_shared_from_this" &&
           std::ranges::count(settings.ignore_bases, name) == 0 &&
           (base.declaration->has_data ||
            std::ranges::any_of(base.declaration->bases, [&](const BaseDecl& inner) {
                return brings_data(*inner.type, settings);
            }));
}

} // namespace reflgen::model
