#include "reflect/copy.hpp"
#include "reflect/links.hpp"
#include "reflect/pointers.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/visit.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/for_each.hpp>

#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace reflgen {
namespace detail {
namespace {

/// Whether its object may be of a class that no table leads to.
bool is_open(const TypeInfo& type) { return type.shape == Shape::Pointer && type.is_polymorphic; }

/// visit(const TypeInfo*), which may be null, for the types of the values that it owns.
template <class Visit> void for_each_part_type(const TypeInfo& type, Visit visit) {
    if (type.shape < Shape::Class || type.shape == Shape::Link ||
        (type.shape == Shape::Pointer && sharing_of(type) == Sharing::Weak)) {
        return;
    }
    visit(type.element_type);
    visit(type.key_type);
    for (const Type* part : type.part_types) {
        visit(&info_of(*part));
    }
    for (const FieldInfo& field : type.declared_infos) {
        visit(&value_type(field));
    }
}

class Finder {
public:
    Finder(const TypeInfo& wanted, const std::function<void(Ref)>& visit, const Context& context)
        : m_wanted(wanted), m_visit(visit), m_context(context) {}

    /// What the visitor may do to a value.
    enum class Use : std::uint8_t {
        Read,
        Change,
        /// It lies in a copy, which must be stored if it has changed.
        ChangeCopy,
        /// It gets a copy, and to change that is an error.
        Const,
    };

    Result<void> run(const TypeInfo& type, void* value, Use use) {
        walk_whole(type, value, use);
        while (!m_const_shared.empty()) {
            const Pointee held = m_const_shared.back();
            m_const_shared.pop_back();
            if (m_shared.emplace(held.object, held.type->id).second) {
                walk_whole(*held.type, held.object, Use::Const);
            }
        }
        if (!m_moves.empty()) {
            for_each_linkable(type, value, [&](const TypeInfo& part, void* at) {
                if (part.shape == Shape::Link) {
                    follow_move(at);
                }
            });
        }
        return std::move(m_status);
    }

private:
    struct Job {
        const TypeInfo* type;
        void* value;
        Use use;
    };

    /// Of a map's value, whose key has changed.
    struct Move {
        std::size_t size;
        char* to;
    };

    void follow_move(void* link) const {
        const auto address = reinterpret_cast<std::uintptr_t>(load_link(link));
        if (const auto next = m_moves.upper_bound(address); next != m_moves.begin()) {
            const auto& [from, move] = *std::prev(next);
            if (address - from < move.size) {
                store_link(link, move.to + (address - from));
            }
        }
    }

    static Use as_const(Use use) { return use == Use::Read ? use : Use::Const; }
    static bool may_change(Use use) { return use == Use::Change || use == Use::ChangeCopy; }

    bool may_hold(const TypeInfo& type) {
        const auto [known, is_new] = m_may_hold.try_emplace(&type);
        if (is_new) {
            known->second = type.may_hold(m_wanted);
        }
        return known->second;
    }

    /// With the pointees that lay too deep for the stack.
    void walk_whole(const TypeInfo& type, void* value, Use use) {
        const std::size_t waiting = m_jobs.size();
        walk(type, value, use);
        while (m_jobs.size() > waiting) {
            const Job job = m_jobs.back();
            m_jobs.pop_back();
            walk(*job.type, job.value, job.use);
        }
    }

    void walk(const TypeInfo& type, void* value, Use use) {
        if (type.shape < Shape::Class ? type.id != m_wanted.id : !may_hold(type)) {
            return;
        }
        if (type.is_a(m_wanted)) {
            const Aligned aligned(type, value);
            show(type, aligned.get(), use);
            if (may_change(use)) {
                aligned.store(value);
            }
        }
        switch (type.shape) {
        case Shape::Class: walk_fields(type, value, use); break;
        case Shape::Set:
        case Shape::Map: walk_entries(type, value, use); break;
        case Shape::Pointer: walk_pointee(type, value, use); break;
        case Shape::Adapter: walk_saved(type, value, use); break;
        case Shape::Sequence: walk_elements(type, value, use); break;
        case Shape::Optional:
            if (void* held = optional_value(type, value)) {
                walk(*type.element_type, held, use);
            }
            break;
        default:
            for_each_part(type, value,
                          [&](const TypeInfo& part, void* at) { walk(part, at, use); });
        }
    }

    void show(const TypeInfo& type, void* value, Use use) {
        if (use == Use::Read || use == Use::Change) {
            m_visit(use == Use::Read ? Ref(static_cast<const void*>(value), type)
                                     : Ref(value, type));
            return;
        }
        const Owned copy = copy_of(type, value);
        if (!copy) {
            return;
        }
        m_visit(Ref(use == Use::Const ? copy.get() : value, type));
        if (equal(Ref(copy.get(), type), Ref(value, type))) {
            return;
        }
        if (use == Use::Const) {
            check(Error(ErrorCode::ReadOnly, "a const " + std::string(type.name()) +
                                                 " was changed, and keeps its old value"));
        } else {
            m_has_changed = true;
        }
    }

    void walk_through(const TypeInfo& type, const Proxy& proxy, void* holder, std::size_t index,
                      Use use) {
        ProxyBuffer buffer;
        proxy.get(holder, index, buffer.data());
        walk(type, buffer.data(), use);
        if (may_change(use) && !proxy.set(holder, index, buffer.data())) {
            check(Error(ErrorCode::OutOfRange, std::string(RefAccess::too_wide_for_bits)));
        }
    }

    void walk_fields(const TypeInfo& type, void* object, Use use) {
        for (const FieldInfo& field : type.declared_infos) {
            const Use inner = field.is_const ? as_const(use) : use;
            if (field.table->proxy != nullptr) {
                walk_through(*field.type, *field.table->proxy, field.route.follow(object), 0,
                             inner);
            } else if (!is_accessor(*field.type) || !field.is_const || field.parameter) {
                // Any other getter with no setter only works out what the object has elsewhere.
                walk(*field.type, field.route.follow(object), inner);
            }
        }
    }

    void walk_elements(const TypeInfo& type, void* sequence, Use use) {
        const auto& table = type.details<SequenceTable>();
        if (table.proxy == nullptr) {
            for_each_element(type, sequence, [&](const void* element) {
                walk(*type.element_type, const_cast<void*>(element), use);
                return true;
            });
            return;
        }
        for (std::size_t index = 0; index < table.size(sequence); ++index) {
            walk_through(*type.element_type, *table.proxy, sequence, index, use);
        }
    }

    void walk_pointee(const TypeInfo& type, void* pointer, Use use) {
        constexpr std::size_t deepest = 64;
        const auto& table = type.details<PointerTable>();
        const Pointee held = table.sharing != Sharing::Weak ? pointee_of(type, pointer) : Pointee();
        if (held.type == nullptr) {
            if (held.object != nullptr) {
                check(not_reflected(type, pointer));
            }
            return;
        }
        const Owner* owner = owner_in(table, pointer);
        const bool is_shared = table.sharing != Sharing::Unshared;
        if (is_shared) {
            m_keepers.push_back(share_of(type, pointer).keeper);
        }
        if (is_shared && table.is_to_const && use != Use::Read) {
            m_const_shared.push_back(held);
            return;
        }
        if (is_shared && !m_shared.emplace(held.object, held.type->id).second) {
            return;
        }
        // A view in a copy has the original's object.
        if (use == Use::ChangeCopy && owner != nullptr && owner->is_view()) {
            use = Use::Change;
        }
        use = table.is_to_const || (owner != nullptr && owner->is_const()) ? as_const(use) : use;
        if (m_depth == deepest) {
            m_jobs.push_back({held.type, held.object, use});
            return;
        }
        ++m_depth;
        walk(*held.type, held.object, use);
        --m_depth;
    }

    /// Returns whether the visitor changed it.
    bool walk_copy(const TypeInfo& type, void* copy, Use use) {
        const bool had_changed = std::exchange(m_has_changed, false);
        walk_whole(type, copy, may_change(use) ? Use::ChangeCopy : use);
        const bool has_changed = m_has_changed;
        m_has_changed = had_changed || has_changed;
        return has_changed;
    }

    static Error cannot_change(const TypeInfo& type) {
        return {ErrorCode::ReadOnly, "a " + std::string(type.cpp_name()) +
                                         " would have to be loaded anew, and keeps its old value"};
    }

    void walk_saved(const TypeInfo& type, void* value, Use use) {
        const TypeInfo& saved_type = *type.element_type;
        if (!may_hold(saved_type)) {
            return;
        }
        check(with_saved(type, value, m_context, [&](void* saved) {
            // A getter may lend its member, which only the setter may change.
            const Owned copy = is_accessor(type) && may_change(use) ? copy_of(saved_type, saved)
                                                                    : Owned(nullptr, {});
            saved = is_accessor(type) && may_change(use) ? copy.get() : saved;
            return saved != nullptr && walk_copy(saved_type, saved, use) &&
                   check(type.loads_in_place() ? cannot_change(type) : Result<void>()) &&
                   check(load_saved(type, value, m_context, [&](void* loaded) {
                       return check(copy_sharing(saved_type, loaded, saved, m_context));
                   }));
        }));
    }

    void walk_entries(const TypeInfo& type, void* map, Use use) {
        const bool copies_keys =
            may_change(use) && may_hold(*type.key_type) && !has_address_keys(type);
        std::vector<Owned> keys;
        bool has_new_keys = false;
        bool has_all_keys = true;
        for_each_entry(type, map, [&](const void* key, const void* value) {
            if (!copies_keys) {
                walk(*type.key_type, const_cast<void*>(key), use);
            } else if (void* copy = keys.emplace_back(copy_of(*type.key_type, key)).get()) {
                has_new_keys = walk_copy(*type.key_type, copy, use) || has_new_keys;
            } else {
                has_all_keys = false;
            }
            if (type.shape == Shape::Map) {
                walk_whole(*type.element_type, const_cast<void*>(value), use);
            }
            return true;
        });
        if (has_new_keys && has_all_keys) {
            replace_keys(type, map, keys);
        }
    }

    /// `keys` are in the order of the entries.
    void replace_keys(const TypeInfo& type, void* map, const std::vector<Owned>& keys) {
        const auto& table = type.details<MapTable>();
        const bool has_values = type.shape == Shape::Map;
        if (!type.table.can_create || (has_values && !type.element_type->table.can_create)) {
            check(Error(ErrorCode::NotCreatable,
                        "the keys of a " + std::string(type.name()) +
                            " cannot change, since its values have no default constructor"));
            return;
        }
        // First in a scratch map, since two that become one would lose an entry.
        const Owned scratch(type.table.create(), {type.table.manage});
        for (const Owned& key : keys) {
            const Owned copy = copy_of(*type.key_type, key.get());
            if (!copy || table.insert(scratch.get(), copy.get()) == nullptr) {
                check(Error(ErrorCode::RepeatedKey, "two keys of a " + std::string(type.name()) +
                                                        " would be the same, so none has changed"));
                return;
            }
        }
        std::vector<std::uintptr_t> old_places;
        for_each_entry(type, map, [&](const void* /*key*/, const void* value) {
            old_places.push_back(reinterpret_cast<std::uintptr_t>(value));
            return true;
        });
        std::vector<Owned> values;
        if (has_values && !take_values(type, map, values)) {
            return;
        }
        table.clear(map, keys.size());
        for (std::size_t index = 0; index < keys.size(); ++index) {
            void* value = table.insert(map, keys[index].get());
            if (has_values && value != nullptr) {
                move_mapped(type, value, values[index].get());
            }
            if (has_values && value != nullptr && table.has_stable_values &&
                type.element_type->shape >= Shape::Class) {
                m_moves[old_places[index]] = {type.element_type->table.size,
                                              static_cast<char*>(value)};
            }
        }
    }

    bool take_values(const TypeInfo& type, void* map, std::vector<Owned>& values) {
        TypeTable& mapped = type.element_type->table;
        return for_each_entry(type, map, [&](const void* /*key*/, const void* value) {
            return move_mapped(type,
                               values.emplace_back(mapped.create(), Disposer{mapped.manage}).get(),
                               const_cast<void*>(value));
        });
    }

    bool move_mapped(const TypeInfo& map, void* to, void* from) {
        const auto move = map.details<MapTable>().move;
        return move != nullptr ? (move(to, from), true)
                               : check(copy_sharing(*map.element_type, to, from, m_context));
    }

    /// Null after an error.
    Owned copy_of(const TypeInfo& type, const void* value) {
        if (!can_make(type)) {
            check(Error(ErrorCode::NotCreatable, cannot_create(type)));
            return {nullptr, {}};
        }
        return fill_owned(
            type, [&](void* copy) { return check(copy_sharing(type, copy, value, m_context)); });
    }

    /// Keeps the first error.
    bool check(const Result<void>& result) {
        if (m_status && !result) {
            m_status = result;
        }
        return result.has_value();
    }

    const TypeInfo& m_wanted;
    const std::function<void(Ref)>& m_visit;
    const Context& m_context;
    std::unordered_map<const TypeInfo*, bool> m_may_hold;
    std::set<std::pair<const void*, std::uint64_t>> m_shared;
    /// So that no address among those is used again.
    std::vector<std::shared_ptr<void>> m_keepers;
    /// They wait, since a pointer that may change them can come later.
    std::vector<Pointee> m_const_shared;
    std::map<std::uintptr_t, Move> m_moves;
    std::vector<Job> m_jobs;
    std::size_t m_depth = 0;
    bool m_has_changed = false;
    Result<void> m_status;
};

} // namespace
} // namespace detail

bool Type::may_hold(const Type& other) const {
    using detail::TypeInfo;
    std::unordered_set seen{&detail::info_of(*this)};
    for (std::vector waiting{&detail::info_of(*this)}; !waiting.empty();) {
        const TypeInfo& type = *waiting.back();
        waiting.pop_back();
        if (type.is_a(other) || detail::is_open(type)) {
            return true;
        }
        detail::for_each_part_type(type, [&](const TypeInfo* part) {
            if (part != nullptr && seen.insert(part).second) {
                waiting.push_back(part);
            }
        });
    }
    return false;
}

Visited for_each(Ref root, const Type& type, const std::function<void(Ref)>& visit,
                 const Context& context) {
    using detail::Finder;
    detail::ProxyBuffer buffer;
    const Result<void> walked =
        Finder(detail::info_of(type), visit, context)
            .run(detail::info_of(root.type()), detail::RefAccess::load(root, buffer),
                 root.is_const() ? Finder::Use::Read : Finder::Use::Change);
    return {walked && !root.is_const() ? detail::RefAccess::store(root, buffer) : walked};
}

} // namespace reflgen
