// Sequences, tuples, sets and maps.
#include "binary/readers.hpp"
#include "binary/walk.hpp"
#include "document/causes.hpp"
#include "reflect/visit.hpp"

namespace reflgen::detail::binary {
namespace {

/// `read` takes an element's position, its plan and its index, and returns its end.
template <class Read>
const char* read_elements(Reader& in, const char* at, const ReadPlan& plan, std::size_t count,
                          Read read) {
    if (!in.enter(at, plan.node)) {
        return nullptr;
    }
    const std::size_t stride = plan.parts.size() > 1 ? 1 : 0;
    for (std::size_t index = 0; at != nullptr && index < count; ++index) {
        at = read(at, *plan.parts[index * stride], index);
    }
    return in.leave(at);
}

/// Returns where the elements are.
const char* count_exactly(Reader& in, const char* at, const Node& node, std::size_t wanted) {
    std::size_t count = 0;
    const char* first = in.elements(at, node, count);
    return first == nullptr || count == wanted
               ? first
               : in.fail(at, node, ErrorCode::WrongType, has_wrong_length(count, wanted));
}

/// For elements that are there, and lie side by side.
const char* read_in_place(Reader& in, const char* at, const ReadPlan& plan, void* value,
                          std::size_t count) {
    auto* first =
        count > 0 ? static_cast<char*>(plan.type.details<SequenceTable>().at(value, 0)) : nullptr;
    const std::size_t stride = plan.type.element_type->table.size;
    const ReadPlan* only = plan.node.kind != NodeKind::Tuple ? plan.parts[0] : nullptr;
    if (count == 0 || only == nullptr || !only->is_copy ||
        (only->levels > 0 && in.goes_by_field())) {
        return read_elements(in, at, plan, count,
                             [&](const char* next, const ReadPlan& element, std::size_t index) {
                                 return element.read(in, next, element, first + index * stride);
                             });
    }
    if (!in.enter(at, plan.node, only->levels + 1)) {
        return nullptr;
    }
    std::memcpy(first, at, count * stride);
    return in.leave(at + count * stride);
}

} // namespace

const char* read_sequence(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const auto& table = plan.type.details<SequenceTable>();
    const Node& node = plan.node;
    std::size_t count = table.fixed_size;
    at =
        table.resize != nullptr ? in.elements(at, node, count) : count_exactly(in, at, node, count);
    if (at == nullptr) {
        return nullptr;
    }
    bool has_elements = table.resize == nullptr;
    if (!has_elements) {
        table.resize(value, 0);
        has_elements =
            table.for_each == nullptr && count > 0 &&
            in.claim(node.kind == NodeKind::List ? count * in.extent_of(node.element()).least
                                                 : count);
        if (has_elements) {
            table.resize(value, count);
        }
    }
    if (has_elements && table.for_each == nullptr) {
        return read_in_place(in, at, plan, value, count);
    }
    return read_elements(
        in, at, plan, count, [&](const char* next, const ReadPlan& element, std::size_t index) {
            if (table.proxy == nullptr) {
                return element.read(in, next, element,
                                    has_elements ? table.at(value, index) : table.append(value));
            }
            if (!has_elements) {
                table.resize(value, index + 1);
            }
            return read_through(in, next, element, *table.proxy, value, index);
        });
}

const char* read_tuple(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const std::size_t count = plan.type.part_types.size();
    at = count_exactly(in, at, plan.node, count);
    if (at == nullptr) {
        return nullptr;
    }
    return read_elements(
        in, at, plan, count, [&](const char* next, const ReadPlan& element, std::size_t index) {
            return element.read(in, next, element, part_of(plan.type, value, index));
        });
}

const char* read_set(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    std::size_t count = 0;
    at = in.elements(at, plan.node, count);
    if (at == nullptr) {
        return nullptr;
    }
    plan.type.details<MapTable>().clear(value);
    return read_elements(in, at, plan, count,
                         [&](const char* next, const ReadPlan& element, std::size_t /*index*/) {
                             insert_key(plan.type, value, [&](void* key) {
                                 next = element.read(in, next, element, key);
                                 return next != nullptr;
                             });
                             return next;
                         });
}

const char* read_map(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const ReadPlan& key = *plan.parts[0];
    const ReadPlan& element = *plan.parts[1];
    std::size_t count = 0;
    at = in.enter(at, plan.node) ? count_entries(in, at, plan.node, count) : nullptr;
    plan.type.details<MapTable>().clear(value);
    for (; at != nullptr && count > 0; --count) {
        const char* const key_at = at;
        void* mapped = insert_key(plan.type, value, [&](void* fresh) {
            at = key.read(in, key_at, key, fresh);
            return at != nullptr;
        });
        at = mapped != nullptr
                 ? element.read(in, at, element, mapped)
                 : in.fail(key_at, key.node, ErrorCode::RepeatedKey, "this key is given twice");
    }
    return in.leave(at);
}

} // namespace reflgen::detail::binary
