#include "reflect/equal.hpp"

#include "reflect/convert.hpp"
#include "reflect/layout.hpp"
#include "reflect/links.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/visit.hpp"

#include <reflgen/compare.hpp>

#include <algorithm>
#include <cmath>
#include <list>
#include <set>

namespace reflgen {
namespace detail {
namespace {

template <class T> bool same(const void* left, const void* right) {
    return *static_cast<const T*>(left) == *static_cast<const T*>(right);
}

[[gnu::always_inline]] inline bool same_string(const void* left, const void* right) {
    return is_same_text(*static_cast<const std::string*>(left),
                        *static_cast<const std::string*>(right));
}

template <class Float> bool same_float(const void* left, const void* right, bool is_exact) {
    const auto one = load_value<Float>(left);
    const auto other = load_value<Float>(right);
    return (one == other && (!is_exact || std::signbit(one) == std::signbit(other))) ||
           (std::isnan(one) && std::isnan(other));
}

/// Pointees wait in a list, so that a long chain of them takes no stack.
class Comparer {
public:
    /// An inner one answers a question whose "no" does not settle the outer one's.
    explicit Comparer(const Comparer* outer)
        : m_outer(outer), m_is_exact(outer->m_is_exact), m_context(outer->m_context) {}
    Comparer(bool is_exact, const Context& context) : m_is_exact(is_exact), m_context(context) {}

    bool run(const TypeInfo& type, const void* left, const void* right) {
        bool are_equal = compare(type, left, right);
        while (are_equal && !m_jobs.empty()) {
            const Job job = m_jobs.back();
            m_jobs.pop_back();
            are_equal = compare(*job.type, job.left, job.right);
        }
        return are_equal;
    }

private:
    struct Job {
        const TypeInfo* type;
        const void* left;
        const void* right;

        auto operator<=>(const Job&) const = default;
    };

    // Plain bytes that differ may still be equal, as 0 and -0 are.

    [[gnu::always_inline]] bool compare(const TypeInfo& type, const void* left, const void* right) {
        const auto* one = static_cast<const char*>(left);
        const auto* other = static_cast<const char*>(right);
        if (type.is_std_string) {
            return same_string(one, other);
        }
        return (type.is_plain && is_same_run(one, other, type.table.size)) ||
               compare_each(type, one, other, {1, 1});
    }

    bool compare_each(const TypeInfo& type, const char* left, const char* right,
                      const Strides& strides) {
        if (type.shows_ends) {
            return strides.all([&](std::size_t at) {
                const std::span<const char> one = vector_bytes(left + at);
                const std::span<const char> other = vector_bytes(right + at);
                return one.size() == other.size() &&
                       (one.empty() || compare_elements(*type.element_type, one, other));
            });
        }
        if (type.is_std_string) {
            return strides.all([&](std::size_t at) { return same_string(left + at, right + at); });
        }
        if (type.shape == Shape::Optional) {
            return strides.all([&](std::size_t at) {
                const void* one = optional_value(type, left + at);
                const void* other = optional_value(type, right + at);
                return one == nullptr || other == nullptr ? one == other
                                                          : compare(*type.element_type, one, other);
            });
        }
        return type.shape == Shape::Class ? compare_classes(type, left, right, strides)
                                          : strides.all([&](std::size_t at) {
                                                return compare_others(type, left + at, right + at);
                                            });
    }

    [[gnu::noinline]] bool compare_others(const TypeInfo& type, const void* left,
                                          const void* right) {
        switch (type.shape) {
        case Shape::Opaque: return false;
        case Shape::Float: return same_float<float>(left, right, m_is_exact);
        case Shape::Double: return same_float<double>(left, right, m_is_exact);
        case Shape::Value: return same<Value>(left, right);
        case Shape::Extra: return same<Extra>(left, right);
        case Shape::String:
            return type.details<StringTable>().view(left) ==
                   type.details<StringTable>().view(right);
        case Shape::Sequence: return compare_sequences(type, left, right);
        case Shape::Set:
        case Shape::Map: return compare_maps(type, left, right);
        case Shape::Tuple:
        case Shape::Variant: return compare_parts(type, left, right);
        case Shape::Pointer: return compare_pointers(type, left, right);
        case Shape::Link: return compare_links(type, left, right);
        case Shape::Adapter: return compare_adapters(type, left, right);
        default: return std::memcmp(left, right, type.table.size) == 0;
        }
    }

    [[gnu::noinline]] bool compare_fields(std::span<const FieldInfo> fields, const void* left,
                                          const void* right) {
        return std::ranges::all_of(fields, [&](const FieldInfo& field) {
            ProxyBuffer one;
            ProxyBuffer other;
            const TableLink adapter = m_is_exact ? field.table->adapter : nullptr;
            return compare(adapter != nullptr ? info_of(adapter()) : *field.type,
                           field_value(field, left, one), field_value(field, right, other));
        });
    }

    bool compare_classes(const TypeInfo& type, const char* left, const char* right,
                         const Strides& strides) {
        for (const FieldRun& run : type.declared_runs) {
            const auto is_same = [&, offset = run.offset, size = run.size](std::size_t at) {
                return (size > 0 && is_same_run(left + at + offset, right + at + offset, size)) ||
                       compare_fields(run.fields, left + at, right + at);
            };
            if (run.type != nullptr
                    ? !compare_each(*run.type, left + run.offset, right + run.offset, strides)
                    : !strides.all(is_same)) {
                return false;
            }
        }
        return (!m_is_exact || type.before_save.empty()) &&
               (!type.extra || compare_extras(*type.extra, left, right, strides));
    }

    static bool compare_extras(const Route& extra, const char* left, const char* right,
                               const Strides& strides) {
        return strides.all([&](std::size_t at) {
            return same<Extra>(extra.follow(left + at), extra.follow(right + at));
        });
    }

    /// For two of one size.
    bool compare_elements(const TypeInfo& element, std::span<const char> left,
                          std::span<const char> right) {
        return (element.is_plain && is_same_run(left.data(), right.data(), left.size())) ||
               for_each_batch(left.size(), element.table.size,
                              [&](std::size_t at, const Strides& strides) {
                                  return compare_each(element, &left[at], &right[at], strides);
                              });
    }

    [[gnu::noinline]] bool compare_sequences(const TypeInfo& type, const void* left,
                                             const void* right) {
        const auto& table = type.details<SequenceTable>();
        if (table.size(left) != table.size(right)) {
            return false;
        }
        if (is_contiguous(type)) {
            return compare_elements(*type.element_type, element_bytes(type, left),
                                    element_bytes(type, right));
        }
        const std::vector<void*> listed =
            table.proxy == nullptr ? element_addresses(type, right) : std::vector<void*>();
        std::size_t index = 0;
        return for_each_element(type, left, [&](const void* element) {
            ProxyBuffer buffer;
            const void* other = buffer.data();
            if (table.proxy != nullptr) {
                table.proxy->get(right, index, buffer.data());
            } else {
                other = listed[index];
            }
            ++index;
            return compare(*type.element_type, element, other);
        });
    }

    [[gnu::noinline]] bool compare_maps(const TypeInfo& type, const void* left, const void* right) {
        const auto& table = type.details<MapTable>();
        if (table.size(left) != table.size(right)) {
            return false;
        }
        const bool has_one_order = table.has_default_order && !table.allows_repeats &&
                                   type.key_type->shape != Shape::Adapter &&
                                   is_text_key(*type.key_type);
        // With a comparison of its own, it could find a key that is saved in another way.
        if (m_is_exact ? table.is_ordered || !table.has_default_order
                       : table.is_ordered && has_one_order) {
            return compare_in_order(type, left, right);
        }
        // The map cannot find keys that repeat, or that are pointers or NaN. Those are paired up.
        Entries left_over;
        Entries right_over;
        const auto find_in = [&](const void* map, const void* key) {
            return table.allows_repeats ? nullptr : table.find(const_cast<void*>(map), key);
        };
        const bool found_are_equal =
            for_each_entry(type, left, [&](const void* key, const void* value) {
                const void* other = find_in(right, key);
                if (other == nullptr) {
                    left_over.emplace_back(key, value);
                }
                return other == nullptr || compare(*type.element_type, value, other);
            });
        if (!found_are_equal || left_over.empty()) {
            return found_are_equal;
        }
        for_each_entry(type, right, [&](const void* key, const void* value) {
            if (find_in(left, key) == nullptr) {
                right_over.emplace_back(key, value);
            }
            return true;
        });
        return pair_up(type, left_over, right_over);
    }

    /// For two of one size.
    bool compare_in_order(const TypeInfo& type, const void* left, const void* right) {
        std::size_t next = m_entries.size();
        const std::size_t first = next;
        for_each_entry(type, right, [&](const void* key, const void* value) {
            m_entries.emplace_back(key, value);
            return true;
        });
        const bool are_equal = for_each_entry(type, left, [&](const void* key, const void* value) {
            const auto [other_key, other_value] = m_entries[next++];
            return compare(*type.key_type, key, other_key) &&
                   (type.shape == Shape::Set || compare(*type.element_type, value, other_value));
        });
        m_entries.resize(first);
        return are_equal;
    }

    using Entries = std::list<std::pair<const void*, const void*>>;

    bool pair_up(const TypeInfo& type, const Entries& left, Entries& right) {
        for (const auto& entry : left) {
            const auto match = std::ranges::find_if(right, [&](const auto& other) {
                Comparer inner(this);
                const bool are_equal = inner.run(*type.key_type, entry.first, other.first) &&
                                       (type.shape == Shape::Set ||
                                        inner.run(*type.element_type, entry.second, other.second));
                // Else a graph would be compared once for each path through it.
                if (are_equal) {
                    if (inner.m_started.size() > m_started.size()) {
                        m_started.swap(inner.m_started);
                    }
                    m_started.merge(inner.m_started);
                }
                return are_equal;
            });
            if (match == right.end()) {
                return false;
            }
            right.erase(match);
        }
        return true;
    }

    [[gnu::noinline]] bool compare_parts(const TypeInfo& type, const void* left,
                                         const void* right) {
        const auto index_of = type.details<PartsTable>().index;
        if (index_of != nullptr && index_of(left) != index_of(right)) {
            return false;
        }
        for (std::size_t index = 0; index < type.part_types.size(); ++index) {
            if ((index_of == nullptr || index_of(left) == index) &&
                !compare(info_of(*type.part_types[index]), part_of(type, left, index),
                         part_of(type, right, index))) {
                return false;
            }
        }
        return true;
    }

    [[gnu::noinline]] bool compare_pointers(const TypeInfo& type, const void* left,
                                            const void* right) {
        const Pointee one = pointee_of(type, left);
        const Pointee other = pointee_of(type, right);
        if (one.object == nullptr || other.object == nullptr) {
            const Value* unknown = unknown_pointee_of(type, left);
            const Value* other_unknown = unknown_pointee_of(type, right);
            return one.object == other.object &&
                   (unknown == nullptr || other_unknown == nullptr ? unknown == other_unknown
                                                                   : *unknown == *other_unknown);
        }
        if (m_is_exact && one.object == other.object) {
            return true;
        }
        if (one.type == nullptr || other.type == nullptr || one.type->id != other.type->id ||
            (m_is_exact && sharing_of(type) != Sharing::Unshared)) {
            return false;
        }
        const Job job{one.type, one.object, other.object};
        if (sharing_of(type) == Sharing::Unshared) {
            m_jobs.push_back(job);
        } else {
            compare_once(job);
        }
        return true;
    }

    [[gnu::noinline]] bool compare_links(const TypeInfo& type, const void* left,
                                         const void* right) {
        if (load_link(left) == load_link(right) || m_is_exact) {
            return load_link(left) == load_link(right);
        }
        const Pointee one = linked_object(type, left);
        const Pointee other = linked_object(type, right);
        if (one.type == nullptr || other.type == nullptr || one.type->id != other.type->id) {
            return false;
        }
        compare_once({one.type, one.object, other.object});
        return true;
    }

    void compare_once(const Job& job) {
        if (!is_under_way(job) && m_started.insert(job).second) {
            m_jobs.push_back(job);
        }
    }

    [[gnu::noinline]] bool compare_adapters(const TypeInfo& type, const void* left,
                                            const void* right) const {
        // A value that is not equal to itself holds a NaN, as a duration<double> can.
        const auto& table = type.details<AdapterTable>();
        if (table.equal != nullptr && !m_is_exact && is_aligned(type, left) &&
            is_aligned(type, right) && table.equal(left, left)) {
            if (const bool are_equal = table.equal(left, right);
                are_equal || !table.compares_addresses) {
                return are_equal;
            }
        }
        bool are_equal = false;
        const Result<void> saved = with_saved(type, left, m_context, [&](void* one) {
            return static_cast<bool>(with_saved(type, right, m_context, [&](void* other) {
                return are_equal = Comparer(this).run(*type.element_type, one, other);
            }));
        });
        return saved && are_equal;
    }

    /// A cycle that comes back to a pair adds nothing that could differ.
    [[nodiscard]] bool is_under_way(const Job& job) const {
        return m_started.contains(job) || (m_outer != nullptr && m_outer->is_under_way(job));
    }

    const Comparer* m_outer = nullptr;
    bool m_is_exact;
    const Context& m_context;
    std::vector<Job> m_jobs;
    std::set<Job> m_started;
    /// Those of the right-hand maps that are being compared in order, the innermost last.
    std::vector<std::pair<const void*, const void*>> m_entries;
};

} // namespace

bool is_same_data(const TypeInfo& type, const void* left, const void* right,
                  const Context& context) {
    return (type.is_plain && is_same_run(static_cast<const char*>(left),
                                         static_cast<const char*>(right), type.table.size)) ||
           Comparer(true, context).run(type, left, right);
}

} // namespace detail

bool equal(Ref left, Ref right) {
    using detail::RefAccess;
    detail::ProxyBuffer one;
    detail::ProxyBuffer other;
    return left.type() == right.type() &&
           detail::Comparer(false, Context())
               .run(detail::info_of(left.type()), RefAccess::load(left, one),
                    RefAccess::load(right, other));
}

} // namespace reflgen
