#pragma once

#include "model/declarations.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"
#include "model/settings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace reflgen::check {

/// The check of one header.
struct Context {
    const model::ScannedHeader& header;
    const model::Settings& settings;
    model::Diagnostics& diagnostics;

    /// The classes and enums that its generated code must define. The list grows as fields name
    /// shared ones.
    std::vector<const model::TypeNode*> generated{};
    std::set<std::string> std_traits{};
    std::set<std::string> types_with_traits{};
    std::set<std::string> types_without_traits{};
    std::vector<model::Named> undefined_pointees{};
    /// For each plain class, the annotated declarations that lead to it.
    std::map<std::string, std::set<model::Note>> uses{};
    /// Whether this check only asks if a type could be reflected.
    bool is_trial = false;

    void generate(const model::TypeNode& type) {
        if (std::ranges::count(generated, type.spelling, &model::TypeNode::spelling) == 0) {
            generated.push_back(&type);
        }
    }
};

/// Whether no one header owns it: it is made from a template, or has no annotation.
inline bool is_shared(const model::TypeDecl& type) {
    return type.is_instance ||
           (!type.annotation.is_present &&
            std::ranges::none_of(type.enumerators, [](const model::EnumeratorDecl& enumerator) {
                return enumerator.annotation.is_present;
            }));
}

} // namespace reflgen::check
