// Sequences, tuples, sets and maps.
#include "binary/writers.hpp"
#include "codec/encode_containers.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"
#include "json/key_order.hpp"

namespace reflgen::detail::binary {
namespace {

char* write_element(Writer& out, char* at, const WritePlan& plan, const void* value,
                    std::size_t index) {
    at = plan.write(out, at, plan, value);
    return at != nullptr ? at : out.failed_in(index);
}

char* write_entry(Writer& out, char* at, const WritePlan& plan, const void* key, const void* value,
                  std::size_t index) {
    char* const after_key =
        encode_key(out, plan.type, [&] { return plan.key->write(out, at, *plan.key, key); });
    if (plan.type.shape == Shape::Set) {
        return after_key != nullptr ? after_key : out.failed_in(index);
    }
    at = after_key != nullptr ? plan.element->write(out, after_key, *plan.element, value) : nullptr;
    if (at != nullptr) {
        return at;
    }
    if (stored_kind(plan.type) != StoredKind::Map) {
        out.failed_in(std::size_t{after_key != nullptr ? 1U : 0U});
        return out.failed_in(index);
    }
    return failed_at_key(out, plan.key->type, key);
}

} // namespace

char* write_vector(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const WritePlan& element = *plan.element;
    if ((!element.is_copy && element.write != write_plain_class) || out.goes_by_field() ||
        out.depth_left() <= element.levels) {
        return write_sequence(out, at, plan, value);
    }
    const std::span<const char> bytes = vector_bytes(value);
    at = out.varint(at, bytes.size() / element.type.table.size);
    if (element.is_copy || at == nullptr) {
        return out.bytes(at, {bytes.data(), bytes.size()});
    }
    out.enter();
    return out.leave(write_plain_objects(out, at, element, bytes));
}

char* write_sequence(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const auto& table = plan.type.details<SequenceTable>();
    const WritePlan& element = *plan.element;
    const std::size_t count = table.size(value);
    // An array with no elements is one zero, so that every value takes a byte.
    at = table.resize != nullptr || count == 0 ? out.varint(at, count) : at;
    const bool is_run = count > 0 && element.is_copy && table.for_each == nullptr &&
                        (element.levels == 0 || !out.goes_by_field());
    if (at == nullptr || !out.enter(is_run ? element.levels + 1 : 1)) {
        return nullptr;
    }
    if (is_run) {
        const auto* first = static_cast<const char*>(table.at(const_cast<void*>(value), 0));
        return out.leave(out.bytes(at, {first, count * element.type.table.size}));
    }
    std::size_t index = 0;
    for_each_element(plan.type, value, count, [&](const void* next) {
        at = write_element(out, at, element, next, index++);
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
