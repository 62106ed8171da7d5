// One WriteFunction for each kind of type.
#pragma once

#include "binary/write_plan.hpp"
#include "binary/writer.hpp"

#include <reflgen/value.hpp>

namespace reflgen::detail::binary {

/// For bool and enums too.
char* write_number(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_std_string(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_plain_class(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_class(Writer& out, char* at, const WritePlan& plan, const void* value);
/// For a sequence whose elements lie side by side.
char* write_contiguous(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_sequence(Writer& out, char* at, const WritePlan& plan, const void* value);
/// For sets and maps.
char* write_entries(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_tuple(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_variant(Writer& out, char* at, const WritePlan& plan, const void* value);
/// For the pointers that are saved as one, too.
char* write_optional(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_link(Writer& out, char* at, const WritePlan& plan, const void* value);
char* write_value(Writer& out, char* at, const WritePlan& plan, const void* value);

/// For objects that lie side by side, and that write_plain_class would take, with no Extra.
char* write_plain_objects(Writer& out, char* at, const WritePlan& plan,
                          std::span<const char> objects);
char* write_any(Writer& out, char* at, const Value& value);
/// Their number, then each key and value.
char* write_members(Writer& out, char* at, const Value::Members& members);

/// As plan.write, but the commonest small values take no call.
[[gnu::always_inline]] inline char* write_part(Writer& out, char* at, StepKind kind,
                                               const WritePlan& plan, const void* value) {
    if (kind == StepKind::Run) {
        return out.bytes(at, {static_cast<const char*>(value), plan.type.table.size});
    }
    if (kind == StepKind::String) {
        return out.text(at, *static_cast<const std::string*>(value));
    }
    const bool is_empty =
        kind == StepKind::Vector
            ? vector_bytes(value).empty() && out.depth_left() > 0
            : kind == StepKind::Optional && optional_value(plan.type, value) == nullptr;
    return is_empty ? out.varint(at, 0) : plan.write(out, at, plan, value);
}

} // namespace reflgen::detail::binary
