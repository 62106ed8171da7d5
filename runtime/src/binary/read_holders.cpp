// Optionals, pointers, variants and adapters.
#include "binary/readers.hpp"
#include "binary/walk.hpp"
#include "codec/names.hpp"
#include "codec/pointer_filler.hpp"
#include "reflect/visit.hpp"

#include <algorithm>

namespace reflgen::detail::binary {
namespace {

/// Each number below this is one byte in a pointer's head. A file numbers its pointees first.
constexpr std::size_t most_remembered = 64;

/// Takes the start of the empty value, and its end.
const char* read_empty(Reader& in, const char* at, const char* end, const ReadPlan& plan,
                       void* value) {
    if (plan.type.shape == Shape::Optional) {
        clear_optional(plan.type, value);
    } else if (plan.type.shape == Shape::Pointer) {
        clear_pointer(plan.type, value);
    } else {
        // The decoder says what was expected.
        return read_by_tree(in, at, plan, value);
    }
    return end;
}

/// `holder` is an optional, a pointer, or the value itself.
const char* read_held(Reader& in, const char* at, const ReadPlan& held, const TypeInfo& holder,
                      void* value) {
    if (holder.shape != Shape::Pointer) {
        return held.read(in, at, held,
                         holder.shape == Shape::Optional ? optional_to_fill(holder, value) : value);
    }
    PointerFiller filler(in, holder, value);
    const Result<void*> object = filler.object_to_fill(held.type);
    return object ? filler.finish(held.read(in, at, held, *object))
                  : in.fail(at, held.node, object.error());
}

/// Null if the object's name means no type that the pointer can hold.
const ReadPlan* plan_of_object(Reader& in, const char* at, const ReadPlan& pointer,
                               const PointerHead& head, const PointerFiller& filler) {
    ReadPlan::Pointee unnamed;
    if (head.is_named) {
        pointer.pointees.resize(most_remembered);
    }
    ReadPlan::Pointee& known =
        head.is_named ? pointer.pointees[head.number % most_remembered] : unnamed;
    if (known.number == head.number) {
        return known.plan;
    }
    if (!in.spend(at, head.name.size())) {
        return nullptr;
    }
    const TypeInfo* type = head.is_named ? filler.find_type(head.name) : pointer.type.element_type;
    known = {head.number};
    if (type != nullptr) {
        known.plan = &in.plans().plan(*head.type, *type);
        known.offset = pointee_offset(pointer.type, *type);
    }
    return known.plan;
}

const char* read_object(Reader& in, const char* at, const char* content, const PointerHead& head,
                        const ReadPlan& held, void* object) {
    if (head.is_named && !in.enter(at, held.node)) {
        return nullptr;
    }
    at = held.read(in, content, held, object);
    return in.read_further_objects(head.is_named ? in.leave(at) : at, head);
}

[[gnu::noinline]] const char* read_any_pointer(Reader& in, const char* at, const ReadPlan& plan,
                                               void* value) {
    PointerHead head;
    const char* content = in.pointer(at, head);
    if (content == nullptr) {
        return nullptr;
    }
    PointerFiller filler(in, plan.type, value);
    if (head.type == nullptr && head.id == 0) {
        clear_pointer(plan.type, value);
        return content;
    }
    if (head.type == nullptr) {
        const Result<void> referred = filler.refer(in.objects(), head.id);
        return referred ? content : in.fail(at, plan.node, referred.error());
    }
    const ReadPlan* held =
        head.type->kind != NodeKind::Value ? plan_of_object(in, at, plan, head, filler) : nullptr;
    if (held == nullptr || held->type.table.is_supplied) {
        // It was kept, or must be kept now or constructed, or is an error: all as in JSON.
        return in.read_by_tree(at, plan.node, plan.type, value);
    }
    if (!head.is_named && !in.check_unnamed_object(at, plan, *held)) {
        return nullptr;
    }
    const Result<void*> object = head.id != 0 && sharing_of(plan.type) != Sharing::Unshared
                                     ? filler.define(in.objects(), head.id, held->type)
                                     : filler.object_to_fill(held->type);
    if (!object || *object == nullptr) {
        return object ? head.end : in.fail(at, plan.node, object.error());
    }
    return filler.finish(read_object(in, at, content, head, *held, *object));
}

} // namespace

const char* read_optional(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    bool is_held = true;
    const char* content = plan.node.kind == NodeKind::Optional ? in.flag(at, is_held) : at;
    if (content == nullptr) {
        return nullptr;
    }
    return is_held ? read_held(in, content, *plan.parts[0], plan.type, value)
                   : read_empty(in, at, content, plan, value);
}

// Takes an empty pointer, and an object of a type that it has met before.
const char* read_pointer(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    PointerHead head;
    const char* content = in.named_object(at, head);
    if (content == nullptr || plan.pointees.empty() || in.depth_left() == 0) [[unlikely]] {
        return read_any_pointer(in, at, plan, value);
    }
    const ReadPlan::Pointee& known = plan.pointees[head.number % most_remembered];
    void* object = known.number == head.number && known.offset
                       ? fill_empty_pointer(plan.details_as<PointerTable>(), value,
                                            known.plan->table, *known.offset)
                       : nullptr;
    if (object == nullptr) [[unlikely]] {
        return read_any_pointer(in, at, plan, value);
    }
    const ReadPlan& held = *known.plan;
    in.enter(at, held.node);
    return in.end_pointer(in.leave(held.read(in, content, held, object)), head);
}

const char* read_pointer_as_value(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    PointerHead head;
    const char* content = in.pointer(at, head);
    if (content == nullptr) {
        return nullptr;
    }
    const TypeInfo& type = plan.type;
    if (head.id != 0 || head.is_named) {
        return read_by_tree(in, at, plan, value);
    }
    if (head.type == nullptr) {
        return read_empty(in, at, content, plan, value);
    }
    const ReadPlan& held =
        in.plans().plan(*head.type, type.shape == Shape::Optional ? *type.element_type : type);
    return in.check_unnamed_object(at, plan, held)
               ? in.end_pointer(read_held(in, content, held, type, value), head)
               : nullptr;
}

const char* read_variant(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    return walk_children(in, at, plan.node, [&](const char* next, const Child& held) {
        const ReadPlan::Match& match = plan.matches[held.index];
        if (!match.position) {
            return in.fail(at, plan.node, find_alternative(plan.type, held.name).error());
        }
        return match.plan->read(in, next, *match.plan,
                                alternative_to_fill(plan.type, value, *match.position));
    });
}

const char* read_adapter(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const char* after = nullptr;
    const Result<void> loaded =
        load_saved(plan.type, value, in.options().context, [&](void* saved) {
            const auto mark = in.mark();
            after = plan.parts[0]->read(in, at, *plan.parts[0], saved);
            after = after != nullptr && in.run_movable_hooks(mark) ? after : nullptr;
            return after != nullptr;
        });
    return loaded ? after : in.fail(at, plan.node, loaded.error());
}

} // namespace reflgen::detail::binary
