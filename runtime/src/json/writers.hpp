// One WriteFunction for each kind of type.
#pragma once

#include "json/plan.hpp"
#include "json/writer.hpp"

#include <reflgen/value.hpp>

namespace reflgen::detail::json {

/// For bool, the integers and the floats.
WriteFunction number_writer(Shape shape);

char* write_std_string(Writer& out, char* at, const Plan& plan, const void* value);
char* write_string(Writer& out, char* at, const Plan& plan, const void* value);
char* write_enum(Writer& out, char* at, const Plan& plan, const void* value);
char* write_plain_class(Writer& out, char* at, const Plan& plan, const void* value);
char* write_class(Writer& out, char* at, const Plan& plan, const void* value);
char* write_sequence(Writer& out, char* at, const Plan& plan, const void* value);
char* write_bytes(Writer& out, char* at, const Plan& plan, const void* value);
char* write_set(Writer& out, char* at, const Plan& plan, const void* value);
char* write_map(Writer& out, char* at, const Plan& plan, const void* value);
char* write_pairs(Writer& out, char* at, const Plan& plan, const void* value);
char* write_tuple(Writer& out, char* at, const Plan& plan, const void* value);
char* write_variant(Writer& out, char* at, const Plan& plan, const void* value);
char* write_shared(Writer& out, char* at, const Plan& plan, const void* value);
char* write_optional(Writer& out, char* at, const Plan& plan, const void* value);
char* write_pointer(Writer& out, char* at, const Plan& plan, const void* value);
char* write_adapter(Writer& out, char* at, const Plan& plan, const void* value);
char* write_value(Writer& out, char* at, const Plan& plan, const void* value);
char* write_opaque(Writer& out, char* at, const Plan& plan, const void* value);

/// {"$typeName": ..., "$context": ...}
char* write_typed(Writer& out, char* at, const Plan& plan, const void* value);

/// Into an array that is open, followed by a comma.
[[gnu::always_inline]] inline char* write_element(Writer& out, char* at, const Plan& plan,
                                                  const void* value, std::size_t index) {
    at = out.room(at, 0);
    at = at != nullptr ? plan.write(out, at, plan, value) : nullptr;
    if (at == nullptr) [[unlikely]] {
        return out.failed_in(index);
    }
    *at = ',';
    return at + 1;
}

char* write_kept_pointer(Writer& out, char* at, const KeptPointer& kept);
char* write_any(Writer& out, char* at, const Value& value);

/// Into an object that is open, each followed by a comma.
char* write_members(Writer& out, char* at, const Value::Members& members);

} // namespace reflgen::detail::json
