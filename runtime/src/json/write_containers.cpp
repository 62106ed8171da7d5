// The types that hand the work to what they hold.
#include "reflect/pointers.hpp"
#include "json/writer.hpp"
#include "json/writers.hpp"

namespace reflgen::detail::json {
namespace {

struct ElementWriter {
    Writer& out;
    const Plan& plan;
    char* at;
    std::size_t index = 0;

    bool write(const void* element) {
        at = out.room(at, 0);
        at = at != nullptr ? plan.write(out, at, plan, element) : nullptr;
        if (at == nullptr) [[unlikely]] {
            out.failed_in(index);
            return false;
        }
        *at++ = ',';
        ++index;
        return true;
    }
};

char* write_typed(Writer& out, char* at, Pointee held) {
    if (held.type->shape != Shape::Class && held.type->shape != Shape::Enum) {
        return out.fail(ErrorCode::NotReflected,
                        "the object is a " + std::string(held.type->cpp_name()) +
                            ", which is not reflected; declare it with CLASS or STRUCT in a "
                            "header that reflgen_add scans");
    }
    const Plan& plan = plan_for(*held.type);
    at = out.open(at, '{');
    at = at != nullptr ? out.raw(at, plan.typed_opening) : nullptr;
    at = at != nullptr ? plan.write(out, at, plan, held.object) : nullptr;
    return at != nullptr ? out.close(at, '}') : nullptr;
}

} // namespace

char* write_sequence(Writer& out, char* at, const Plan& plan, const void* value) {
    const auto& table = plan.type.details<SequenceTable>();
    ElementWriter elements{out, *plan.element, out.open(at, '[')};
    if (elements.at == nullptr) {
        return nullptr;
    }
    if (table.for_each != nullptr) {
        const ElementVisitor visit = [](void* state, const void* element) {
            return static_cast<ElementWriter*>(state)->write(element);
        };
        table.for_each(value, visit, &elements);
    } else if (const std::size_t count = table.size(value); count > 0) {
        const auto* first = static_cast<const char*>(table.at(const_cast<void*>(value), 0));
        const std::size_t stride = plan.element->type.table.size;
        while (elements.index < count && elements.write(first + elements.index * stride)) {
        }
    }
    return elements.at != nullptr ? out.close(elements.at, ']') : nullptr;
}

char* write_optional(Writer& out, char* at, const Plan& plan, const void* value) {
    const void* held = plan.type.details<OptionalTable>().get(const_cast<void*>(value));
    return held != nullptr ? plan.element->write(out, at, *plan.element, held)
                           : out.raw(at, "null");
}

char* write_pointer(Writer& out, char* at, const Plan& plan, const void* value) {
    const Pointee held = pointee_of(plan.type, value);
    if (held.object == nullptr) {
        const Value* unknown = unknown_pointee_of(plan.type, value);
        return unknown != nullptr ? write_any(out, at, *unknown) : out.raw(at, "null");
    }
    return plan.type.details<PointerTable>().is_polymorphic
               ? write_typed(out, at, held)
               : plan.element->write(out, at, *plan.element, held.object);
}

char* write_adapter(Writer& out, char* at, const Plan& plan, const void* value) {
    struct State {
        Writer& out;
        const Plan& plan;
        char* at;
    } state{out, *plan.element, at};
    const SavedVisitor write_saved = [](void* untyped, void* saved) {
        auto& self = *static_cast<State*>(untyped);
        self.at = self.plan.write(self.out, self.at, self.plan, saved);
        return self.at != nullptr;
    };
    const Result<void> saved =
        plan.type.details<AdapterTable>().save(value, out.options().context, write_saved, &state);
    return saved ? state.at : out.fail(saved.error().code(), saved.error().message());
}

char* write_opaque(Writer& out, char* /*at*/, const Plan& plan, const void* /*value*/) {
    return out.fail(ErrorCode::NotReflected,
                    std::string(plan.type.cpp_name()) + " is not reflected, so it cannot be saved");
}

} // namespace reflgen::detail::json
