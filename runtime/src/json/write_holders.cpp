// The types that stand for one other value: optionals, pointers, variants and adapters.
#include "reflect/pointers.hpp"
#include "reflect/visit.hpp"
#include "json/writers.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

char* write_pointee(Writer& out, char* at, const Plan& plan, const void* pointer,
                    const Pointee& held) {
    if (!plan.type.is_polymorphic) {
        return plan.element->write(out, at, *plan.element, held.object);
    }
    return is_declared(held) ? write_typed(out, at, plan_for(*held.type), held.object)
                             : out.fail(not_reflected(plan.type, pointer));
}

} // namespace

char* write_typed(Writer& out, char* at, const Plan& plan, const void* value) {
    at = out.open(at, '{');
    at = at != nullptr ? out.raw(at, plan.typed_opening) : nullptr;
    at = at != nullptr ? plan.write(out, at, plan, value) : nullptr;
    return at != nullptr ? out.close(at, '}') : nullptr;
}

char* write_optional(Writer& out, char* at, const Plan& plan, const void* value) {
    const void* held = plan.type.details<OptionalTable>().get(const_cast<void*>(value));
    return held != nullptr ? plan.element->write(out, at, *plan.element, held)
                           : out.raw(at, "null");
}

char* write_pointer(Writer& out, char* at, const Plan& plan, const void* value) {
    const Pointee held = pointee_of(plan.type, value);
    if (held.object != nullptr) {
        return write_pointee(out, at, plan, value, held);
    }
    const Value* unknown = unknown_pointee_of(plan.type, value);
    return unknown != nullptr ? write_any(out, at, *unknown) : out.raw(at, "null");
}

char* write_shared(Writer& out, char* at, const Plan& plan, const void* value) {
    Shared shared = share_of(plan.type, value);
    const bool is_weak = sharing_of(plan.type) == Sharing::Weak;
    if (shared.object == nullptr || (shared.type == nullptr && is_weak)) {
        return out.raw(at, "null");
    }
    if (shared.type == nullptr) {
        return out.fail(not_reflected(plan.type, value));
    }
    WriteSharing::Target& target = out.sharing().target_of(std::move(shared));
    if (is_weak || target.is_written) {
        out.sharing().add_reference(out.offset_of(at), target);
        return out.raw(at, WriteSharing::placeholder);
    }
    target.is_written = true;
    target.is_wrapped = plan.type.is_polymorphic;
    target.begin = out.offset_of(at);
    at = write_pointee(out, at, plan, value, Pointee(target.shared));
    target.end = at != nullptr ? out.offset_of(at) : 0;
    return at;
}

char* write_variant(Writer& out, char* at, const Plan& plan, const void* value) {
    const std::size_t index = plan.type.details<PartsTable>().index(value);
    if (index >= plan.parts.size()) {
        return out.fail(ErrorCode::Empty, "an exception has left the variant with no value");
    }
    const Plan& held = *plan.parts[index];
    const auto has_its_name = [&](const Plan* part) {
        return part->type.name() == held.type.name();
    };
    if (std::ranges::count_if(plan.parts, has_its_name) > 1) {
        return out.fail(ErrorCode::Conflict, "two alternatives of the variant are called " +
                                                 std::string(held.type.name()));
    }
    return write_typed(out, at, held, part_of(plan.type, value, index));
}

char* write_adapter(Writer& out, char* at, const Plan& plan, const void* value) {
    const Result<void> saved =
        with_saved(plan.type, value, out.options().context, [&](void* converted) {
            at = plan.element->write(out, at, *plan.element, converted);
            return at != nullptr;
        });
    return saved ? at : out.fail(saved.error());
}

char* write_opaque(Writer& out, char* /*at*/, const Plan& plan, const void* /*value*/) {
    return out.fail(ErrorCode::NotReflected,
                    std::string(plan.type.cpp_name()) + " is not reflected, so it cannot be saved");
}

} // namespace reflgen::detail::json
