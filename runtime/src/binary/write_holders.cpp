// The types that stand for one other value: optionals, pointers and variants.
#include "binary/writers.hpp"
#include "codec/encode.hpp"
#include "codec/names.hpp"
#include "reflect/pointers.hpp"
#include "reflect/visit.hpp"

namespace reflgen::detail::binary {
namespace {

/// A pointer's object: its type, its length, and what `write` adds.
template <class Write>
char* write_record(Writer& out, char* at, const WritePlan& plan, bool is_named, Write write) {
    at = out.object_head(at, plan, is_named);
    const bool is_level = is_named || plan.type.shape == Shape::Value;
    if (at == nullptr || (is_level && !out.enter())) {
        return nullptr;
    }
    const std::size_t size_at = out.offset_of(at);
    at = out.end_record(write(at + sizeof(std::uint32_t)), size_at);
    return is_level ? out.leave(at) : at;
}

} // namespace

char* Writer::object(char* at, const TypeInfo& type, const void* value, bool is_named) {
    const WritePlan& plan = write_plan_for(type);
    return write_record(*this, at, plan, is_named,
                        [&](char* next) { return plan.write(*this, next, plan, value); });
}

char* Writer::untyped_object(char* at, const std::string* name, const Value& content) {
    const WritePlan& plan = write_plan_for(info_of(builtin_table(Shape::Value)));
    return write_record(*this, at, plan, name != nullptr, [&](char* next) {
        next = name != nullptr ? text(next, *name) : next;
        return next != nullptr ? write_any(*this, next, content) : nullptr;
    });
}

char* write_optional(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const void* held = plan.type.shape == Shape::Optional ? optional_value(plan.type, value)
                                                          : pointee_of(plan.type, value).object;
    at = out.varint(at, held != nullptr ? 1 : 0);
    return at != nullptr && held != nullptr
               ? write_part(out, at, plan.element->kind, *plan.element, held)
               : at;
}

char* write_variant(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const Result<std::size_t> index = alternative_to_save(plan.type, value);
    at = index ? out.varint(at, *index) : out.fail(index.error());
    if (at == nullptr || !out.enter()) {
        return nullptr;
    }
    const WritePlan& held = *plan.parts[*index];
    return out.leave(held.write(out, at, held, part_of(plan.type, value, *index)));
}

} // namespace reflgen::detail::binary
