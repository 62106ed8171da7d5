// One ReadFunction for each way in which two types can match.
#pragma once

#include "binary/read_plan.hpp"
#include "binary/reader.hpp"

namespace reflgen::detail::binary {

const char* read_bool(Reader& in, const char* at, const ReadPlan& plan, void* value);
/// For an enum whose numbers have not changed, too.
const char* read_same_number(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_other_number(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_enum(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_numbered_enum(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_std_string(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_string(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_bytes(Reader& in, const char* at, const ReadPlan& plan, void* value);
/// Into a Value.
const char* read_value(Reader& in, const char* at, const ReadPlan& plan, void* value);
/// From a Value, another kind, or a class of another version.
const char* read_by_tree(Reader& in, const char* at, const ReadPlan& plan, void* value);
/// For a value whose tree would be misread: a duration as its count, or a string as base64.
const char* refuse_kind(Reader& in, const char* at, const ReadPlan& plan, void* value);

const char* read_plain_class(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_class(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_gone_field(Reader& in, const char* at, const ReadPlan& plan, void* value);

/// From a list, into a sequence that can grow and whose elements lie side by side.
const char* read_vector(Reader& in, const char* at, const ReadPlan& plan, void* value);
// The next three take a list, an array or a tuple.
const char* read_sequence(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_set(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_tuple(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_map(Reader& in, const char* at, const ReadPlan& plan, void* value);

/// From an optional or a plain value, into an optional, a pointer or a plain value.
const char* read_optional(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_pointer(Reader& in, const char* at, const ReadPlan& plan, void* value);
/// Into an optional or a plain value.
const char* read_pointer_as_value(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_variant(Reader& in, const char* at, const ReadPlan& plan, void* value);
const char* read_adapter(Reader& in, const char* at, const ReadPlan& plan, void* value);

/// For a value that has no address.
const char* read_through(Reader& in, const char* at, const ReadPlan& plan, const Proxy& proxy,
                         void* holder, std::size_t index);

/// For objects that lie side by side, have neither hooks nor unknown keys, and that
/// read_plain_class would take.
const char* read_plain_objects(Reader& in, const char* at, const ReadPlan& plan, char* first,
                               std::size_t count);

} // namespace reflgen::detail::binary
