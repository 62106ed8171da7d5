// A class is read and written in steps, each of which is one field, or one run of plain data.
#pragma once

#include "reflect/layout.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace reflgen::detail::binary {

/// The kinds of step that are taken with no call.
enum class StepKind : std::uint8_t { Run, String, Vector, Optional, Flag, Other };

/// What reading and writing plans have in common.
struct Layout {
    /// As a field, unless it is a copy.
    StepKind kind = StepKind::Other;
    /// Whether the value has the same bytes in memory as in the document.
    bool is_copy = false;
    /// The levels that are passed by copying, which count against max_depth all the same.
    std::size_t levels = 0;
};

template <class Plan> struct Step {
    StepKind kind;
    /// Null for a run.
    const Plan* plan;
    std::size_t offset;
    /// Of a run.
    std::size_t size;
    /// Of its first field, among the saved ones.
    std::size_t index;
};

/// `whole` is the plan of the class. The field joins the run before it if it lies right after that.
template <class Plan>
void add_step(Plan& whole, const Plan& field, std::size_t offset, std::size_t index) {
    auto& steps = whole.steps;
    if (!field.is_copy) {
        steps.push_back({field.kind, &field, offset, 0, index});
        return;
    }
    whole.levels = std::max(whole.levels, field.levels + 1);
    if (steps.empty() || steps.back().plan != nullptr ||
        steps.back().offset + steps.back().size != offset) {
        steps.push_back({StepKind::Run, nullptr, offset, 0, index});
    }
    steps.back().size += field.type.table.size;
}

/// Whether the steps copy the whole object, and do nothing else.
template <class Plan> bool is_one_run(const Plan& whole) {
    return whole.steps.size() == 1 && whole.steps[0].plan == nullptr &&
           whole.steps[0].size == whole.type.table.size;
}

} // namespace reflgen::detail::binary
