#include "node.hpp"

namespace reflgen::imgui {
namespace {

bool note_failure(const Note& problem, const Result<void>& result) {
    if (result) {
        problem.clear();
    } else {
        problem.set(result.error().message());
    }
    return static_cast<bool>(result);
}

} // namespace

Node Node::inner(Ref part) const {
    Node node = *this;
    node.value = part;
    node.outer = this;
    node.depth = depth + 1;
    node.is_read_only = is_read_only || part.is_const();
    return node;
}

Node Node::inner(Ref part, const Field& its_field) const {
    Node node = inner(part);
    node.field = &its_field;
    node.is_read_only = node.is_read_only || its_field.property("ReadOnly").has_value();
    return node;
}

std::optional<std::string_view> Node::property(std::string_view name) const {
    return field != nullptr ? field->property(name) : std::nullopt;
}

bool Node::check(const Result<void>& result) const { return note_failure(problem, result); }

void Node::later(std::function<Result<void>(Ref)> change) const {
    if (!is_read_only) {
        *action = [run = std::move(change), target = value, note = problem] {
            const bool is_done = note_failure(note, run(target));
            return Edited{is_done, is_done};
        };
    }
}

Edited draw_and_act(Node node, const std::function<Edited(const Node&)>& draw) {
    Action action;
    node.action = &action;
    Edited edited = draw(node);
    if (action) {
        edited |= action();
    }
    return edited;
}

} // namespace reflgen::imgui
