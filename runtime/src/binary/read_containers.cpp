// Sequences, tuples, sets and maps.
#include "binary/readers.hpp"
#include "binary/walk.hpp"
#include "codec/diagnostics.hpp"
#include "codec/scalars.hpp"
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
               : in.fail(at, node, ErrorCode::WrongType, has_wrong_length(count, wanted, wanted));
}

void clear_entries(Reader& in, const ReadPlan& plan, void* map, std::size_t count) {
    plan.details_as<MapTable>().clear(map, in.claim(count) ? count : 0);
}

/// Moves `at` past the key, or makes it null. Returns the new value, or null if the key was there.
[[gnu::always_inline]] inline void* read_key(Reader& in, const char*& at, const ReadPlan& plan,
                                             const TypeInfo& type, void* map) {
    if (ProxyBuffer number; plan.read == read_same_number && in.has(at, plan.size)) {
        copy_number(number.data(), at, plan.size);
        at += plan.size;
        return type.details<MapTable>().insert(map, number.data());
    }
    return insert_key(type, map, [&](void* key) {
        const auto mark = in.mark();
        at = in.end_key(type, mark, plan.read(in, at, plan, key));
        return at != nullptr;
    });
}

/// Whether many such elements can be copied at once.
bool is_run(const Reader& in, const ReadPlan& element) {
    return element.is_copy && (element.levels == 0 || !in.goes_by_field());
}

/// For elements that are there, and lie side by side. There is at least one.
[[gnu::always_inline]] inline const char* read_in_place(Reader& in, const char* begin,
                                                        const char* at, const Node& node,
                                                        const ReadPlan& element, void* first,
                                                        std::size_t count) {
    const std::size_t stride = element.size;
    if (!in.enter(begin, node, is_run(in, element) ? element.levels + 1 : 1)) {
        return nullptr;
    }
    if (is_run(in, element)) {
        std::memcpy(first, at, count * stride);
        return in.leave(at + count * stride);
    }
    if (element.read == read_plain_class && !element.has_hooks && !element.has_extra &&
        !in.goes_by_field()) {
        return in.leave(read_plain_objects(in, at, element, static_cast<char*>(first), count));
    }
    for (auto* place = static_cast<char*>(first); at != nullptr && count > 0;
         --count, place += stride) {
        at = element.read(in, at, element, place);
    }
    return in.leave(at);
}

const char* read_by_appending(Reader& in, const char* first, const ReadPlan& plan, void* list,
                              std::size_t count) {
    const auto& table = plan.details_as<SequenceTable>();
    const auto mark = in.mark();
    std::vector<void*> places;
    return read_elements(
        in, first, plan, count,
        [&](const char* at, const ReadPlan& element, std::size_t index) -> const char* {
            at = element.read(in, at, element, places.empty() ? table.append(list) : places[index]);
            if (in.has_movable_hooks(mark) && places.empty() && at != nullptr) [[unlikely]] {
                if (!in.spend(at, count * element.size)) {
                    return nullptr;
                }
                places = in.grow_list(mark, plan.type, list, count);
            }
            return at;
        });
}

} // namespace

const char* read_vector(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const ReadPlan& element = *plan.parts[0];
    const std::uint64_t least_size = element.least_sizes[in.has_masks() ? 1 : 0];
    std::size_t count = 0;
    const char* next = in.count(at, least_size, count);
    if (next == nullptr || count == 0 || !in.claim(count * least_size)) [[unlikely]] {
        return read_sequence(in, at, plan, value);
    }
    if (is_run(in, element) && in.depth_left() > element.levels) {
        assign_elements(plan.type, value, {next, count * element.size});
        return next + count * element.size;
    }
    void* first = plan.details_as<SequenceTable>().refill(value, count);
    return read_in_place(in, at, next, plan.node, element, first, count);
}

const char* read_sequence(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const auto& table = plan.type.details<SequenceTable>();
    const Node& node = plan.node;
    const bool is_fixed = table.resize == nullptr;
    std::size_t count = table.fixed_size;
    const char* first =
        is_fixed ? count_exactly(in, at, node, count) : in.elements(at, node, count);
    if (first == nullptr) {
        return nullptr;
    }
    if (!is_fixed) {
        table.resize(value, 0);
    } else if (count > 0 && table.for_each == nullptr && node.kind != NodeKind::Tuple) {
        return read_in_place(in, at, first, node, *plan.parts[0], table.at(value, 0), count);
    }
    if (table.append != nullptr) {
        return read_by_appending(in, first, plan, value, count);
    }
    return read_elements(
        in, first, plan, count, [&](const char* next, const ReadPlan& element, std::size_t index) {
            if (!is_fixed) {
                table.resize(value, index + 1);
            }
            return table.proxy != nullptr
                       ? read_through(in, next, element, *table.proxy, value, index)
                       : element.read(in, next, element, table.at(value, index));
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
    clear_entries(in, plan, value, count);
    return read_elements(
        in, at, plan, count, [&](const char* next, const ReadPlan& element, std::size_t /*index*/) {
            const char* after = next;
            const bool is_repeat =
                read_key(in, after, element, plan.type, value) == nullptr && after != nullptr;
            return is_repeat && !warn_of_repeat(in.place_of(next, element.node), in.problems())
                       ? nullptr
                       : after;
        });
}

const char* read_map(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const ReadPlan& key = *plan.parts[0];
    const ReadPlan& element = *plan.parts[1];
    std::size_t count = 0;
    at = in.enter(at, plan.node) ? count_entries(in, at, plan.node, count) : nullptr;
    clear_entries(in, plan, value, at != nullptr ? count : 0);
    const auto mark = in.mark();
    for (; at != nullptr && count > 0; --count) {
        const char* const key_at = at;
        void* mapped = read_key(in, at, key, plan.type, value);
        at = mapped != nullptr
                 ? in.end_entry(plan.type, mark, element.read(in, at, element, mapped))
                 : in.fail(key_at, key.node, ErrorCode::RepeatedKey, "this key is given twice");
    }
    return in.leave(at);
}

} // namespace reflgen::detail::binary
