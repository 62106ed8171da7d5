#include "reflect/copy.hpp"

#include "base/messages.hpp"
#include "base/strings.hpp"
#include "reflect/construction.hpp"
#include "reflect/layout.hpp"
#include "reflect/links.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/visit.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/options.hpp>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

// With no optimizer, inlined code shares no stack slots, and a deep copy would run out of stack.
#ifdef __OPTIMIZE__
#define REFLGEN_HOT [[gnu::always_inline]]
#else
#define REFLGEN_HOT
#endif

namespace reflgen {
namespace detail {
namespace {

/// Pointees wait in a list, so that a long chain of them takes no stack.
class Copier {
public:
    enum class Mode {
        /// With hooks.
        Clone,
        Deep,
        /// A shared or a weak pointer gets the same object.
        Sharing,
        /// With both. Scripts use it, so it is limited in depth.
        Assign,
    };

    Copier(const Context& context, Mode mode)
        : m_context(context), m_runs_hooks(mode == Mode::Clone || mode == Mode::Assign),
          m_shares(mode == Mode::Sharing || mode == Mode::Assign),
          m_levels_left(mode == Mode::Assign ? default_max_depth
                                             : std::numeric_limits<std::size_t>::max()) {}

    Result<void> run(const TypeInfo& type, void* to, const void* from) {
        if (with_pointees([&] { return copy(type, to, from); })) {
            to = to != nullptr ? to : Supply::object();
            relink_all({&type, to, from});
            static_cast<void>(!m_has_hooks || run_after_load(type, to));
        }
        return std::move(m_status);
    }

    Result<void> run(const FieldInfo& field, void* to, const void* from) {
        if (with_pointees([&] { return copy_field(field, to, from); })) {
            relink_all({field.type, field.route.follow(to), field.route.follow(from)});
        }
        return std::move(m_status);
    }

private:
    struct Twin {
        Shared copy;
        bool is_filled = false;
        /// An adapter may have made it, and then only this keeps it.
        std::shared_ptr<void> original{};
    };

    struct Job {
        /// Null for the job that follows all those of a shared copy, which is then complete.
        const TypeInfo* type;
        void* to;
        const void* from;
        /// For a shared object, which the first of its jobs fills.
        Twin* twin = nullptr;
    };

    bool copy_whole(const TypeInfo& type, void* to, const void* from) {
        ++m_temporaries;
        const bool is_whole = with_pointees([&] { return copy(type, to, from); });
        --m_temporaries;
        return is_whole &&
               (!m_has_hooks || run_after_load(type, to != nullptr ? to : Supply::object()));
    }

    void relink_all(const Copied& root) {
        if (!m_has_links) {
            return;
        }
        m_unfindable.push_back(root);
        for (const auto& [original, twin] : m_twins) {
            if (twin.is_filled && twin.original) {
                m_unfindable.push_back({twin.copy.type, twin.copy.object, original.first});
            }
        }
        relink(std::move(m_unfindable));
    }

    /// Runs the step, and then the jobs that it has left.
    template <class Step> bool with_pointees(Step step) {
        const std::size_t waiting = m_jobs.size();
        bool is_sound = step();
        while (is_sound && m_jobs.size() > waiting) {
            const Job job = m_jobs.back();
            m_jobs.pop_back();
            if (job.type == nullptr) {
                m_awaiting_hooks.insert(job.to);
            } else if (job.twin == nullptr) {
                is_sound = copy(*job.type, job.to, job.from);
            } else if (!std::exchange(job.twin->is_filled, true)) {
                m_jobs.push_back({nullptr, job.to, nullptr});
                is_sound = copy(*job.type, job.to, job.from);
            }
        }
        return is_sound;
    }

    /// Once all is filled, and parts before their wholes.
    bool run_after_load(const TypeInfo& root_type, void* root) {
        struct Step {
            const TypeInfo* type;
            void* value;
            bool has_parts_done = false;
        };
        for (std::vector<Step> steps{{&root_type, root}}; !steps.empty();) {
            const auto [type, value, has_parts_done] = steps.back();
            steps.pop_back();
            if (has_parts_done) {
                if (!check(run_hooks(type->after_load, value, m_context, false))) {
                    return false;
                }
                continue;
            }
            if (!type->after_load.empty()) {
                steps.push_back({type, value, true});
            }
            const auto first = std::ssize(steps);
            for_each_part(*type, value,
                          [&](const TypeInfo& part, void* at) { steps.push_back({&part, at}); });
            if (type->key_type != nullptr && has_address_keys(*type)) {
                for_each_entry(
                    *type, value, [&, map = type](const void* key, const void* /*value*/) {
                        return steps.emplace_back(Step{map->key_type, const_cast<void*>(key)})
                                   .value != nullptr;
                    });
            }
            std::reverse(steps.begin() + first, steps.end());
            if (type->shape == Shape::Pointer && sharing_of(*type) != Sharing::Weak) {
                const Pointee held = pointee_of(*type, value);
                if (held.type != nullptr && (sharing_of(*type) == Sharing::Unshared ||
                                             m_awaiting_hooks.erase(held.object) > 0)) {
                    steps.push_back({held.type, held.object});
                }
            }
        }
        return true;
    }

    REFLGEN_HOT bool copy(const TypeInfo& type, void* to, const void* from) {
        if (type.is_plain && to != nullptr) {
            copy_run(static_cast<char*>(to), static_cast<const char*>(from), type.table.size);
            return true;
        }
        return copy_by_shape(type, to, from);
    }

    bool copy_by_shape(const TypeInfo& type, void* to, const void* from) {
        switch (type.shape) {
        case Shape::Opaque: return fail_opaque(type);
        case Shape::Value: *static_cast<Value*>(to) = *static_cast<const Value*>(from); return true;
        case Shape::Extra: *static_cast<Extra*>(to) = *static_cast<const Extra*>(from); return true;
        case Shape::String: return copy_string(type, to, from);
        case Shape::Class: return copy_class(type, to, from);
        case Shape::Sequence: return copy_sequence(type, to, from);
        case Shape::Set:
        case Shape::Map: return copy_map(type, to, from);
        case Shape::Tuple:
        case Shape::Variant: return copy_parts(type, to, from);
        case Shape::Optional: return copy_optional(type, to, from);
        case Shape::Pointer: return copy_pointer(type, to, from);
        case Shape::Adapter: return copy_adapter(type, to, from);
        case Shape::Link: m_has_links = m_has_links || load_link(from) != nullptr; [[fallthrough]];
        default: std::memcpy(to, from, type.table.size); return true;
        }
    }

    bool copy_each(const TypeInfo& type, char* to, const char* from, const Strides& strides) {
        if (type.shows_ends) {
            return strides.all([&](std::size_t at) {
                return (vector_bytes(from + at).empty() && vector_bytes(to + at).empty()) ||
                       copy_sequence(type, to + at, from + at);
            });
        }
        if (type.is_std_string) {
            return strides.all(
                [&](std::size_t at) { return copy_string(type, to + at, from + at); });
        }
        if (type.shape == Shape::Optional) {
            return strides.all(
                [&](std::size_t at) { return copy_optional(type, to + at, from + at); });
        }
        if (type.shape != Shape::Class || !type.before_save.empty() || !type.after_load.empty() ||
            needs_construction(type, to) || m_levels_left == 0) {
            return strides.all([&](std::size_t at) { return copy(type, to + at, from + at); });
        }
        --m_levels_left;
        const bool is_whole = copy_fields(type, to, from, true, strides);
        ++m_levels_left;
        return is_whole;
    }

    REFLGEN_HOT bool copy_string(const TypeInfo& type, void* to, const void* from) {
        if (type.is_std_string) {
            replace_text(*static_cast<std::string*>(to), *static_cast<const std::string*>(from));
            return true;
        }
        return copy_other_string(type.details<StringTable>(), to, from);
    }

    [[gnu::noinline]] bool copy_other_string(const StringTable& table, void* to, const void* from) {
        return table.assign(to, table.view(from)) ||
               check(Error(ErrorCode::OutOfRange, "the char array has no NUL at its end"));
    }

    [[gnu::noinline]] bool copy_class(const TypeInfo& type, void* to, const void* from) {
        if (m_runs_hooks && !type.before_save.empty() &&
            !check(run_hooks(type.before_save, from, m_context, false))) {
            return false;
        }
        m_has_hooks = m_has_hooks || (m_runs_hooks && !type.after_load.empty());
        if (m_levels_left == 0) [[unlikely]] {
            return fail_too_deep();
        }
        --m_levels_left;
        bool is_whole = false;
        if (!needs_construction(type, to)) {
            is_whole = copy_fields(type, to, from, true);
        } else {
            is_whole = ++m_depth <= default_max_depth ? construct(type, to, from) : fail_too_deep();
            --m_depth;
        }
        ++m_levels_left;
        return is_whole;
    }

    [[gnu::noinline]] bool fail_opaque(const TypeInfo& type) {
        return check(
            Error(ErrorCode::NotReflected,
                  std::string(type.cpp_name()) + " is not reflected, so it cannot be copied"));
    }

    [[gnu::noinline]] bool fail_too_deep() {
        return check(Error(ErrorCode::Limit, too_deep(default_max_depth)));
    }

    /// The arguments and a new object will move, so nothing in them may wait in a job.
    [[gnu::noinline]] bool construct(const TypeInfo& type, void* to, const void* from) {
        Construction construction(type, to, m_context);
        check(construction.check());
        for (const FieldInfo* field : type.parameters) {
            const auto copy_argument = [&](const void* value) {
                return construction.fill_argument(*field->parameter, [&](void* argument) {
                    return with_pointees([&] { return copy(value_type(*field), argument, value); });
                });
            };
            if (!m_status || !check(with_field(*field, from, m_context, copy_argument))) {
                return false;
            }
        }
        const Result<void*> object = m_status ? construction.construct() : m_status.error();
        if (!object) {
            return check(object.error());
        }
        const bool is_whole =
            with_pointees([&] { return copy_fields(type, *object, from, false); });
        construction.finish();
        return is_whole;
    }

    bool copy_field(const FieldInfo& field, void* to, const void* from) {
        ProxyBuffer buffer;
        const void* value = field_value(field, from, buffer);
        if (const Proxy* proxy = field.table->proxy) {
            proxy->set(field.route.follow(to), 0, value);
            return true;
        }
        return copy(*field.type, field.route.follow(to), value);
    }

    bool copy_fields(const TypeInfo& type, void* to, const void* from, bool with_parameters,
                     const Strides& strides = {1, 1}) {
        auto* const target = static_cast<char*>(to);
        const auto* const source = static_cast<const char*>(from);
        for (const FieldRun& run : type.declared_runs) {
            const FieldInfo& field = run.fields.front();
            bool is_whole = true;
            if (run.size > 0) {
                strides.all([&, offset = run.offset, size = run.size](std::size_t at) {
                    copy_run(target + at + offset, source + at + offset, size);
                    return true;
                });
            } else if (run.type != nullptr) {
                is_whole = copy_each(*run.type, target + run.offset, source + run.offset, strides);
            } else if (field.parameter ? with_parameters && is_writable(field) : !field.is_const) {
                is_whole = strides.all(
                    [&](std::size_t at) { return copy_field(field, target + at, source + at); });
            }
            if (!is_whole) {
                return false;
            }
        }
        return !type.extra || strides.all([&, &extra = *type.extra](std::size_t at) {
            return copy(info_of(builtin_table(Shape::Extra)), extra.follow(target + at),
                        extra.follow(source + at));
        });
    }

    template <class Make> bool copy_made(const TypeInfo& type, Make make, const void* from) {
        return fill_made(type, make, [&](void* to) { return copy(type, to, from); });
    }

    bool copy_sequence(const TypeInfo& type, void* to, const void* from) {
        const auto& table = type.details<SequenceTable>();
        const TypeInfo& element = *type.element_type;
        if (table.refill == nullptr || element.table.is_supplied) {
            return copy_elements(type, to, from);
        }
        const std::span<const char> bytes = element_bytes(type, from);
        const std::size_t stride = element.table.size;
        if (element.is_plain) {
            assign_elements(type, to, {bytes.data(), bytes.size()});
            return true;
        }
        auto* const first = static_cast<char*>(table.refill(to, bytes.size() / stride));
        return for_each_batch(bytes.size(), stride, [&](std::size_t at, const Strides& strides) {
            return copy_each(element, first + at, &bytes[at], strides);
        });
    }

    [[gnu::noinline]] bool copy_elements(const TypeInfo& type, void* to, const void* from) {
        const auto& table = type.details<SequenceTable>();
        if (table.append != nullptr && type.element_type->table.is_supplied) {
            table.resize(to, 0);
            return for_each_element(type, from, [&](const void* element) {
                return copy_made(*type.element_type, [&] { return table.append(to); }, element);
            });
        }
        // All at once, since growing could copy the elements, and free pointees that wait in a job.
        if (table.resize != nullptr) {
            table.resize(to, 0);
            table.resize(to, table.size(from));
        }
        const std::vector<void*> places = table.for_each != nullptr && table.proxy == nullptr
                                              ? element_addresses(type, to)
                                              : std::vector<void*>();
        std::size_t index = 0;
        return for_each_element(type, from, [&](const void* element) {
            if (table.proxy != nullptr) {
                return table.proxy->set(to, index++, element);
            }
            return copy(*type.element_type,
                        places.empty() ? table.at(to, index++) : places[index++], element);
        });
    }

    [[gnu::noinline]] bool copy_map(const TypeInfo& type, void* to, const void* from) {
        const auto& table = type.details<MapTable>();
        const bool lists_values = !has_findable_keys(type) && table.has_stable_values &&
                                  m_temporaries + m_depth == 0 &&
                                  type.element_type->shape >= Shape::Class;
        table.clear(to, table.size(from));
        return for_each_entry(type, from, [&](const void* key, const void* value) {
            const auto insert = [&] {
                if (type.key_type->shape < Shape::Class && type.key_type->is_plain) {
                    // To move from a number leaves it as it is.
                    return table.insert(to, const_cast<void*>(key));
                }
                // The map may look into the key's pointees to place it.
                return insert_key(type, to, [&](void* key_copy) {
                    return has_address_keys(type) ? copy(*type.key_type, key_copy, key)
                                                  : copy_whole(*type.key_type, key_copy, key);
                });
            };
            if (type.shape == Shape::Set) {
                insert();
            } else {
                fill_made(*type.element_type, insert, [&](void* mapped) {
                    if (lists_values && mapped != nullptr) {
                        m_unfindable.push_back({type.element_type, mapped, value});
                    }
                    return copy(*type.element_type, mapped, value);
                });
            }
            return m_status.has_value();
        });
    }

    [[gnu::noinline]] bool copy_parts(const TypeInfo& type, void* to, const void* from) {
        const auto& table = type.details<PartsTable>();
        for (std::size_t index = 0; index < table.parts.size(); ++index) {
            if (table.index != nullptr && table.index(from) != index) {
                continue;
            }
            const TypeInfo& part = info_of(*type.part_types[index]);
            const auto emplace = [&] {
                table.parts[index].emplace(to);
                return part_of(type, to, index);
            };
            if (!(table.index != nullptr
                      ? copy_made(part, emplace, part_of(type, from, index))
                      : copy(part, part_of(type, to, index), part_of(type, from, index)))) {
                return false;
            }
        }
        return true;
    }

    REFLGEN_HOT bool copy_optional(const TypeInfo& type, void* to, const void* from) {
        const auto& table = type.details<OptionalTable>();
        const void* held = optional_value(type, from);
        clear_optional(type, to);
        return held == nullptr ||
               copy_made(*type.element_type, [&] { return table.emplace(to); }, held);
    }

    [[gnu::noinline]] bool copy_pointer(const TypeInfo& type, void* to, const void* from) {
        const Pointee held = pointee_of(type, from);
        if (held.object == nullptr) {
            if (const Value* unknown = unknown_pointee_of(type, from)) {
                keep_unknown_pointee(type, to, *unknown);
            } else {
                clear_pointer(type, to);
            }
            return true;
        }
        if (held.type == nullptr || held.type->shape == Shape::Opaque) {
            return check(not_reflected(type, from));
        }
        if (m_shares && sharing_of(type) != Sharing::Unshared) {
            return check(give_share(type, to, share_of(type, from)));
        }
        if (!held.type->table.can_create) {
            return can_make(*held.type)
                       ? construct_pointee(type, to, held)
                       : check(Error(ErrorCode::NotCreatable, cannot_create(*held.type)));
        }
        if (sharing_of(type) == Sharing::Unshared) {
            m_jobs.push_back({held.type, emplace_pointee(type, to, *held.type), held.object});
            return true;
        }
        Twin& twin = m_twins[{held.object, held.type->id}];
        if (twin.copy.object == nullptr) {
            twin.copy = emplace_shared(type, to, *held.type);
            twin.original = share_of(type, from).keeper;
        } else if (!check(give_share(type, to, twin.copy))) {
            return false;
        }
        // A twin that only weak pointers reach goes with this Copier, and is never filled.
        if (sharing_of(type) != Sharing::Weak && !twin.is_filled) {
            m_jobs.push_back({held.type, twin.copy.object, held.object, &twin});
        }
        return true;
    }

    /// It cannot wait in a job, since it exists only once it is filled.
    bool construct_pointee(const TypeInfo& type, void* to, const Pointee& held) {
        if (sharing_of(type) == Sharing::Unshared) {
            return copy_made(
                *held.type, [&] { return emplace_pointee(type, to, *held.type); }, held.object);
        }
        Twin& twin = m_twins[{held.object, held.type->id}];
        if (std::exchange(twin.is_filled, true)) {
            return check(twin.copy.object != nullptr ? give_share(type, to, twin.copy)
                                                     : leads_back_to_itself(*held.type));
        }
        const auto emplace = [&] {
            twin.copy = emplace_shared(type, to, *held.type);
            m_awaiting_hooks.insert(twin.copy.object);
            return twin.copy.object;
        };
        return copy_made(*held.type, emplace, held.object);
    }

    [[gnu::noinline]] bool copy_adapter(const TypeInfo& type, void* to, const void* from) {
        if (const auto assign = type.details<AdapterTable>().copy;
            assign != nullptr && is_aligned(type, to) && is_aligned(type, from)) {
            assign(to, from);
            return true;
        }
        return check(with_saved(type, from, m_context, [&](void* saved) {
            return check(load_saved(type, to, m_context, [&](void* loaded) {
                return copy_whole(*type.element_type, loaded, saved);
            }));
        }));
    }

    /// Keeps the first error. Returns whether there is none.
    bool check(Result<void> result) {
        if (m_status && !result) {
            m_status = std::move(result);
        }
        return static_cast<bool>(m_status);
    }

    const Context& m_context;
    bool m_runs_hooks;
    bool m_shares;
    std::size_t m_levels_left;
    /// The objects that are being constructed, each of which takes stack.
    std::size_t m_depth = 0;
    /// The keys and the adapters' values that are being copied.
    std::size_t m_temporaries = 0;
    bool m_has_links = false;
    /// The copies that relink could not find by itself.
    std::vector<Copied> m_unfindable;
    /// Whether a class with an AfterLoad was copied.
    bool m_has_hooks = false;
    /// The shared copies that are complete, and whose hooks have not run.
    std::set<const void*> m_awaiting_hooks;
    std::vector<Job> m_jobs;
    std::map<TypedAddress, Twin> m_twins;
    Result<void> m_status;
};

} // namespace

Result<void> deep_copy(const TypeInfo& type, void* to, const void* from, const Context& context) {
    return Copier(context, Copier::Mode::Deep).run(type, to, from);
}

Result<void> copy_sharing(const TypeInfo& type, void* to, const void* from,
                          const Context& context) {
    return Copier(context, Copier::Mode::Sharing).run(type, to, from);
}

Result<void> copy_field(const FieldInfo& field, void* to, const void* from,
                        const Context& context) {
    return Copier(context, Copier::Mode::Sharing).run(field, to, from);
}

Result<void> copy_into(Ref fresh, Ref value, const Context& context) {
    ProxyBuffer buffer;
    return Copier(context, Copier::Mode::Clone)
        .run(info_of(value.type()), RefAccess::address(fresh), RefAccess::load(value, buffer));
}

} // namespace detail

Result<void> assign(Ref to, Ref from, const Context& context) {
    using namespace detail;
    if (to.is_const() || to.type() != from.type()) {
        return to.is_const() ? is_read_only()
                             : is_not(from.type(), "a " + std::string(to.type().name()));
    }
    ProxyBuffer target;
    ProxyBuffer source;
    return Copier(context, Copier::Mode::Assign)
        .run(info_of(to.type()), RefAccess::load(to, target), RefAccess::load(from, source))
        .and_then([&] { return RefAccess::store(to, target); });
}

Result<Object> shallow_clone(Ref value, const Context& context) {
    return detail::fill_object(value.type(),
                               [&](Ref copy) { return assign(copy, value, context); });
}

Result<Object> clone(Ref value, const Context& context) {
    return detail::fill_object(value.type(),
                               [&](Ref copy) { return detail::copy_into(copy, value, context); });
}

} // namespace reflgen
