#include "reflect/pointers.hpp"

#include "reflect/links.hpp"
#include "reflect/type_index.hpp"

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#include <cstdlib>
#include <utility>
#include <vector>

namespace reflgen::detail {
namespace {

const PointeeTable* as_pointee(const TypeInfo& type) {
    return type.shape == Shape::Class ? &type.details<ClassTable>().as_pointee : nullptr;
}

bool is_standard(Sharing sharing) {
    return sharing == Sharing::Standard || sharing == Sharing::Weak;
}

std::string demangled(const char* rtti_name) {
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(rtti_name, nullptr, nullptr, nullptr), &std::free);
    return name ? name.get() : rtti_name;
#else
    return rtti_name;
#endif
}

Pointee by_rtti(const TypeInfo& base, void* object) {
    const PointeeTable& table = *as_pointee(base);
    if (table.real_object == nullptr) {
        return {object, nullptr};
    }
    const RealObject real = table.real_object(object);
    const std::string_view name = real.rtti_name;
    return {real.object, name == table.rtti_name() ? &base : current_index(nullptr).find_cpp(name)};
}

/// Empty for a virtual base.
std::optional<std::size_t> offset_of_base(const TypeInfo& type, const TypeInfo& base) {
    for (const Ancestor& ancestor : type.ancestors) {
        if (ancestor.type->id == base.id) {
            return ancestor.route.virtual_steps.empty() ? std::optional(ancestor.route.offset)
                                                        : std::nullopt;
        }
    }
    return type.id == base.id ? std::optional<std::size_t>(0) : std::nullopt;
}

Pointee by_name(const TypeInfo& base, void* object, std::string_view name) {
    const TypeInfo* type = current_index(nullptr).find(name, &base);
    const std::optional<std::size_t> offset =
        type != nullptr ? offset_of_base(*type, base) : std::nullopt;
    return offset ? Pointee{static_cast<char*>(object) - *offset, type} : Pointee{object, nullptr};
}

void* as_pointee_of(const TypeInfo& pointer_type, const Pointee& pointee) {
    const TypeInfo* base = pointer_type.element_type;
    return base != nullptr ? pointee.type->cast(pointee.object, *base) : pointee.object;
}

std::shared_ptr<void> own(const TypeInfo& type, void* object) {
    std::shared_ptr<void> owner;
    if (const PointeeTable* table = as_pointee(type); table != nullptr && table->share != nullptr) {
        table->share(object, &owner);
        return owner;
    }
    return {object, [manage = type.table.manage](void* shared) { dispose_shared(manage, shared); }};
}

} // namespace

void dispose_shared(void* (*manage)(Lifetime, void*), void* object) {
    using Waiting = std::vector<std::pair<decltype(manage), void*>>;
    // Up to here, an object outlives those that it owns, as it would with plain deletion.
    constexpr unsigned deepest = 1024;
    // Plain, since objects may be destroyed after a thread's own are.
    thread_local unsigned depth = 0;
    thread_local Waiting* waiting = nullptr;
    if (depth == deepest) {
        waiting->emplace_back(manage, object);
        return;
    }
    Waiting own;
    waiting = depth == 0 ? &own : waiting;
    ++depth;
    manage(Lifetime::Dispose, object);
    while (!own.empty()) {
        std::tie(manage, object) = own.back();
        own.pop_back();
        manage(Lifetime::Dispose, object);
    }
    waiting = --depth == 0 ? nullptr : waiting;
}

bool has_address_keys(const TypeInfo& map) {
    return map.key_type->shape == Shape::Pointer &&
           sharing_of(*map.key_type) == Sharing::Standard &&
           map.details<MapTable>().has_default_order;
}

Pointee pointee_of(const TypeInfo& pointer_type, const void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    if (const Owner* owner = owner_in(table, pointer)) {
        const bool is_held = load_word<const void*>(static_cast<const char*>(pointer)) != nullptr;
        return is_held ? Pointee{owner->object(), &info_of(*owner->table())} : Pointee{};
    }
    void* object = table.get(const_cast<void*>(pointer));
    if (object == nullptr) {
        return {};
    }
    const TypeInfo& base = *pointer_type.element_type;
    if (table.type_name != nullptr) {
        return by_name(base, object, table.type_name(pointer));
    }
    return pointer_type.is_polymorphic ? by_rtti(base, object) : Pointee{object, &base};
}

Pointee linked_object(const TypeInfo& link_type, const void* link) {
    const TypeInfo& base = *link_type.element_type;
    void* object = load_link(link);
    if (object == nullptr) {
        return {};
    }
    const Pointee real = base.shape == Shape::Class ? by_rtti(base, object) : Pointee();
    return real.type != nullptr ? real : Pointee{object, &base};
}

Error not_reflected(const TypeInfo& pointer_type, const void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    std::string name;
    if (const TypeInfo* type = pointee_of(pointer_type, pointer).type) {
        name = type->cpp_name();
    } else if (table.type_name != nullptr) {
        name = table.type_name(pointer);
    } else if (const auto real_object = as_pointee(*pointer_type.element_type)->real_object) {
        name = demangled(real_object(table.get(const_cast<void*>(pointer))).rtti_name);
    } else {
        return {ErrorCode::NotReflected,
                "without RTTI, this pointer cannot tell its object's real type; use reflgen::Ptr"};
    }
    return {ErrorCode::NotReflected,
            "the object is a " + name +
                ", which is not reflected; declare it with CLASS or STRUCT "
                "in a header that reflgen_add scans"};
}

bool can_point_at(const TypeInfo& pointer_type, const TypeInfo& type) {
    const TypeInfo* base = pointer_type.element_type;
    return base == nullptr || (pointer_type.is_polymorphic ? type.is_a(*base) : type == *base);
}

const Value* unknown_pointee_of(const TypeInfo& pointer_type, const void* pointer) {
    const Owner* owner = owner_in(pointer_type.details<PointerTable>(), pointer);
    return owner != nullptr ? owner->unknown() : nullptr;
}

void* emplace_pointee(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type) {
    const auto& table = pointer_type.details<PointerTable>();
    if (is_standard(table.sharing)) {
        return emplace_shared(pointer_type, pointer, type).object;
    }
    void* object = create_object(type);
    if (Owner* owner = owner_in(table, pointer)) {
        *owner = Owner(object, type.table);
    }
    table.reset(pointer, as_pointee_of(pointer_type, {object, &type}), type.name());
    return object;
}

std::optional<std::size_t> pointee_offset(const TypeInfo& pointer_type, const TypeInfo& type) {
    const TypeInfo* base = pointer_type.element_type;
    if (!is_sole_named_owner(pointer_type) || !type.table.can_create) {
        return std::nullopt;
    }
    return base != nullptr ? offset_of_base(type, *base) : 0;
}

Shared share_of(const TypeInfo& pointer_type, const void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    Shared shared;
    if (is_standard(table.sharing)) {
        table.lock(pointer, &shared.keeper);
    } else {
        shared.keeper = {pointer_type.table.create(), Disposer{pointer_type.table.manage}};
        shared.keeper_type = &pointer_type;
        table.share(shared.keeper.get(), pointer, nullptr);
    }
    // Another thread may have let a weak pointer's object go.
    if (shared.keeper) {
        static_cast<Pointee&>(shared) = pointee_of(pointer_type, pointer);
    }
    return shared;
}

Shared emplace_shared(const TypeInfo& pointer_type, void* pointer, const TypeInfo& type) {
    const auto& table = pointer_type.details<PointerTable>();
    if (!is_standard(table.sharing)) {
        void* object = emplace_pointee(pointer_type, pointer, type);
        Shared shared = share_of(pointer_type, pointer);
        static_cast<Pointee&>(shared) = {object, &type};
        return shared;
    }
    void* object = create_object(type);
    Shared shared{{object, &type}, own(type, object)};
    table.share(pointer, &shared.keeper, as_pointee_of(pointer_type, shared));
    return shared;
}

Result<void> give_share(const TypeInfo& pointer_type, void* pointer, const Shared& shared) {
    const auto& table = pointer_type.details<PointerTable>();
    if (!can_point_at(pointer_type, *shared.type)) {
        return Error(ErrorCode::WrongType, "the shared object is a " +
                                               std::string(shared.type->name()) + ", not a " +
                                               std::string(pointer_type.element_type->name()));
    }
    void* object = as_pointee_of(pointer_type, shared);
    const TypeInfo* keeper_type = shared.keeper_type;
    if (keeper_type == nullptr && is_standard(table.sharing)) {
        table.share(pointer, &shared.keeper, object);
    } else if (keeper_type != nullptr && keeper_type->id == pointer_type.id) {
        table.share(pointer, shared.keeper.get(), object);
    } else if (keeper_type != nullptr && sharing_of(*keeper_type) == Sharing::Intrusive &&
               table.sharing == Sharing::Intrusive) {
        table.reset(pointer, object, shared.type->name());
    } else {
        return Error(ErrorCode::WrongType, "the shared object is owned by another kind of pointer");
    }
    return {};
}

void clear_pointer(const TypeInfo& pointer_type, void* pointer) {
    const auto& table = pointer_type.details<PointerTable>();
    table.reset(pointer, nullptr, {});
    if (Owner* owner = owner_in(table, pointer)) {
        *owner = Owner();
    }
}

void keep_unknown_pointee(const TypeInfo& pointer_type, void* pointer, Value data) {
    const auto& table = pointer_type.details<PointerTable>();
    table.reset(pointer, nullptr, {});
    *owner_in(table, pointer) = Owner(std::move(data));
}

} // namespace reflgen::detail
