#include "codec/hook_queue.hpp"

#include "reflect/pointers.hpp"
#include "reflect/visit.hpp"

#include <reflgen/result.hpp>

#include <utility>

namespace reflgen::detail {
namespace {

using Objects = std::vector<TypedAddress>;

/// The objects with hooks that move or are copied with the value, or else all objects and links.
void find_movable(const TypeInfo& type, void* value, bool wants_all, Objects& found) {
    if (wants_all ? type.shape == Shape::Class || type.shape == Shape::Link
                  : !type.after_load.empty()) {
        found.emplace_back(value, type.id);
    }
    for_each_part(type, value, [&](const TypeInfo& part, void* at) {
        find_movable(part, at, wants_all, found);
    });
    if (type.shape == Shape::Pointer && sharing_of(type) == Sharing::Unshared) {
        if (const Pointee held = pointee_of(type, value); held.type != nullptr) {
            find_movable(*held.type, held.object, wants_all, found);
        }
    }
}

} // namespace

bool run_after_load(const TypeInfo& type, void* object, const Place& place, const Context& context,
                    Problems& problems) {
    const Result<void> ran = run_hooks(type.after_load, object, context);
    if (!ran) {
        problems.fail({place, ran.error().code(), ran.error().message()});
    }
    return ran.has_value();
}

void HookQueue::close(Mark mark, std::optional<std::uint64_t> id, std::shared_ptr<void> owner) {
    m_movable = mark.movable;
    m_links.settle(mark.steps);
    m_owners.push_back(std::move(owner));
    if (id) {
        m_ranges[*id] = {mark.steps, m_steps.size()};
        m_closed.emplace_back(*id, m_steps.size());
    }
}

std::vector<void*> HookQueue::grow_list(Mark mark, const TypeInfo& type, void* list,
                                        std::size_t size) {
    const auto& table = type.details<SequenceTable>();
    const std::size_t last = table.size(list) - 1;
    Objects before;
    find_movable(*type.element_type, table.at(list, last), !m_links.is_empty(), before);
    table.resize(list, size);
    std::vector<void*> elements = element_addresses(type, list);
    Objects after;
    find_movable(*type.element_type, elements[last], !m_links.is_empty(), after);

    // An object that the element's own copy constructor left out is gone, and so is its hook.
    std::map<Objects::value_type, void*> moved;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const bool is_there = index < after.size() && after[index].second == before[index].second;
        moved[before[index]] = is_there ? const_cast<void*>(after[index].first) : nullptr;
    }
    for (Step& step : steps_since(mark)) {
        const auto found =
            step.type != nullptr ? moved.find({step.object, step.type->id}) : moved.end();
        if (found != moved.end()) {
            step.object = found->second;
            step.is_done = step.is_done || step.object == nullptr;
        }
    }
    m_links.follow(mark.steps, moved);
    return elements;
}

bool HookQueue::run(Mark mark, const std::function<bool(std::uint64_t)>& fill,
                    const Context& context, Problems& problems) {
    m_links.lose(mark.steps);
    for (std::vector<Range> open{{mark.steps, m_steps.size()}}; !open.empty();) {
        if (open.back().begin == open.back().end) {
            open.pop_back();
            continue;
        }
        Step& step = m_steps[open.back().begin++];
        if (std::exchange(step.is_done, true)) {
            continue;
        }
        if (step.type != nullptr) {
            if (!run_after_load(*step.type, step.object, step.place, context, problems)) {
                return false;
            }
        } else if (const std::optional<std::uint64_t> target = step.target) {
            if (!fill(*target)) {
                return false;
            }
            if (has_steps_of(*target)) {
                open.push_back(m_ranges.extract(*target).mapped());
            }
        }
    }
    for (; !m_closed.empty() && m_closed.back().second > mark.steps; m_closed.pop_back()) {
        m_ranges.erase(m_closed.back().first);
    }
    m_steps.resize(mark.steps);
    m_movable = mark.movable;
    return true;
}

} // namespace reflgen::detail
