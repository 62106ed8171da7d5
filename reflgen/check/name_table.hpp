#pragma once

#include "model/declarations.hpp"

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

namespace reflgen::check {

/// The names and aliases taken among a target's types, a class's fields or an enum's enumerators.
class NameTable {
public:
    struct Holder {
        std::string label;
        model::Location where;
    };

    explicit NameTable(model::Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}

    /// `label` is how messages call the member.
    void claim(const model::Declared& member, const std::string& name, const std::string& label) {
        claim(name, {label, member.where});
        for (const model::Word& word : member.annotation.words) {
            if (word.name == "Alias" && word.value && !word.value->empty()) {
                claim(*word.value, {label, member.where});
            }
        }
    }

    void claim(const std::string& name, const Holder& holder) {
        const auto [first, is_new] = m_holders.try_emplace(name, holder);
        if (is_new || first->second.label == holder.label) {
            return;
        }
        m_diagnostics.error(
            holder.where,
            fmt::format(
                R"('{}' and '{}' are both called "{}" in files; give one another Name or Alias)",
                holder.label, first->second.label, name),
            {{first->second.where, fmt::format("'{}' is declared here", first->second.label)}});
    }

private:
    model::Diagnostics& m_diagnostics;
    std::map<std::string, Holder> m_holders;
};

} // namespace reflgen::check
