// Sequences, tuples, sets and maps.
#include "binary/writers.hpp"
#include "codec/encode_containers.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"
#include "json/key_order.hpp"

namespace reflgen::detail::binary {
namespace {

[[gnu::always_inline]] inline char* write_element(Writer& out, char* at, const WritePlan& plan,
                                                  const void* value, std::size_t index) {
    at = write_part(out, at, plan.kind, plan, value);
    return at != nullptr ? at : out.failed_in(index);
}

char* write_entry(Writer& out, char* at, const WritePlan& plan, const void* key, const void* value,
                  std::size_t index) {
    char* const after_key = encode_key(
        out, plan.type, [&] { return write_part(out, at, plan.key->kind, *plan.key, key); });
    if (plan.type.shape == Shape::Set) {
        return after_key != nullptr ? after_key : out.failed_in(index);
    }
    at = after_key != nullptr ? write_part(out, after_key, plan.element->kind, *plan.element, value)
                              : nullptr;
    if (at != nullptr) {
        return at;
    }
    if (stored_kind(plan.type) != StoredKind::Map) {
        out.failed_in(std::size_t{after_key != nullptr ? 1U : 0U});
        return out.failed_in(index);
    }
    return failed_at_key(out, plan.key->type, key);
}

/// An array with no elements is one zero, so that every value takes a byte.
[[gnu::always_inline]] inline char* write_count(Writer& out, char* at, const TypeInfo& type,
                                                std::size_t count) {
    return type.shows_ends || count == 0 || type.details<SequenceTable>().resize != nullptr
               ? out.varint(at, count)
               : at;
}

} // namespace

char* write_contiguous(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const WritePlan& element = *plan.element;
    const std::span<const char> bytes = element_bytes(plan.type, value);
    const std::size_t stride = element.type.table.size;
    at = write_count(out, at, plan.type, bytes.size() / stride);
    const bool is_whole = !bytes.empty() && (element.levels == 0 || !out.goes_by_field());
    const bool is_run = is_whole && element.is_copy;
    if (at == nullptr || !out.enter(is_run ? element.levels + 1 : 1)) [[unlikely]] {
        return nullptr;
    }
    if (is_run) {
        return out.leave(out.bytes(at, {bytes.data(), bytes.size()}));
    }
    if (is_whole && element.write == write_plain_class && !element.type.extra &&
        out.depth_left() >= element.levels) {
        return out.leave(write_plain_objects(out, at, element, bytes));
    }
    for (std::size_t index = 0; at != nullptr && index * stride < bytes.size(); ++index) {
        at = write_element(out, at, element, &bytes[index * stride], index);
    }
    return out.leave(at);
}

char* write_sequence(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const std::size_t count = plan.type.details<SequenceTable>().size(value);
    at = write_count(out, at, plan.type, count);
    if (at == nullptr || !out.enter()) {
        return nullptr;
    }
    std::size_t index = 0;
    for_each_element(plan.type, value, count, [&](const void* next) {
        at = write_element(out, at, *plan.element, next, index++);
        return at != nullptr;
    });
    return out.leave(at);
}

char* write_tuple(Writer& out, char* at, const WritePlan& plan, const void* value) {
    if (!out.enter()) {
        return nullptr;
    }
    for (std::size_t index = 0; at != nullptr && index < plan.parts.size(); ++index) {
        at = write_element(out, at, *plan.parts[index], part_of(plan.type, value, index), index);
    }
    return out.leave(plan.parts.empty() ? out.varint(at, 0) : at);
}

char* write_entries(Writer& out, char* at, const WritePlan& plan, const void* value) {
    at = out.enter() ? out.varint(at, plan.type.details<MapTable>().size(value)) : nullptr;
    if (at == nullptr) {
        return nullptr;
    }
    std::size_t index = 0;
    json::for_each_in_order(out, plan.type, value, [&](const void* key, const void* mapped) {
        at = write_entry(out, at, plan, key, mapped, index++);
        return at != nullptr;
    });
    return out.leave(at);
}

} // namespace reflgen::detail::binary
