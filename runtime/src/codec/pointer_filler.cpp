#include "codec/pointer_filler.hpp"

#include "base/messages.hpp"
#include "reflect/type_index.hpp"

#include <algorithm>
#include <utility>

namespace reflgen::detail {

const TypeInfo* PointerFiller::find_type(std::string_view name) const {
    if (!m_type.is_polymorphic && name == m_base->name()) {
        return m_base;
    }
    return current_index(m_registry).find(name, m_base);
}

Result<void> PointerFiller::check_can_hold_new(const TypeInfo& type) const {
    if (!m_type.is_polymorphic && type.id != m_base->id) {
        return Error(ErrorCode::WrongType, "this pointer holds only a " +
                                               std::string(m_base->name()) + ", not a " +
                                               std::string(type.name()));
    }
    if (!type.table.can_create) {
        return Error(ErrorCode::NotCreatable, cannot_create(type));
    }
    return {};
}

// An object of the right type stays, so that its absent fields keep their values. Not so one that
// others may own too.
Result<void*> PointerFiller::object_to_fill(const TypeInfo& type) {
    if (m_table.sharing == Sharing::Unshared && m_table.type_name == nullptr) {
        const Pointee held = pointee_of(m_type, m_pointer);
        if (held.type != nullptr && held.type->id == type.id) {
            return held.object;
        }
    }
    if (const Result<void> can_hold = check_can_hold_new(type); !can_hold) {
        return can_hold.error();
    }
    if (m_table.sharing == Sharing::Weak) {
        m_weakly_held = emplace_shared(m_type, m_pointer, type);
        return m_weakly_held.object;
    }
    return emplace_pointee(m_type, m_pointer, type);
}

Result<void*> PointerFiller::define(SharedObjects& objects, std::uint64_t id,
                                    const TypeInfo& type) {
    if (const Result<void> can_hold = check_can_hold_new(type); !can_hold) {
        return can_hold.error();
    }
    SharedObjects::Target& target = objects.target(id);
    if (std::exchange(target.is_met, true)) {
        return Error(ErrorCode::RepeatedKey,
                     R"(another object has the "$id" )" + std::to_string(id));
    }
    if (target.shared.object == nullptr) {
        target.shared = emplace_shared(m_type, m_pointer, type);
    } else if (target.shared.type->id != type.id) {
        return Error(ErrorCode::WrongType, "an earlier pointer takes this object for a " +
                                               std::string(target.shared.type->name()));
    } else if (const Result<void> given = give_share(m_type, m_pointer, target.shared); !given) {
        return given.error();
    }
    if (std::exchange(target.is_filled, true)) {
        objects.add_reference(id, m_table.sharing);
        return nullptr;
    }
    m_defined = id;
    return target.shared.object;
}

void PointerFiller::clear(const Shared& outside) {
    if (m_table.sharing != Sharing::Weak || outside.object == nullptr ||
        !give_share(m_type, m_pointer, outside)) {
        clear_pointer(m_type, m_pointer);
    }
}

bool PointerFiller::is_key_of_subtype(std::string_view key) const {
    return m_base->members.find(key) == nullptr &&
           std::ranges::any_of(
               current_index(m_registry).entries(), [&](const TypeIndex::Entry& entry) {
                   return entry.is_a(m_base) && entry.type->members.find(key) != nullptr;
               });
}

Result<void> PointerFiller::refer(SharedObjects& objects, std::uint64_t id) {
    if (m_table.sharing == Sharing::Unshared) {
        return Error(ErrorCode::WrongType, "this pointer cannot share its object with another");
    }
    objects.add_reference(id, m_table.sharing);
    SharedObjects::Target& target = objects.target(id);
    if (target.shared.object != nullptr) {
        return give_share(m_type, m_pointer, target.shared);
    }
    const std::optional<SharedObjects::Definition> definition = objects.find_definition(id);
    if (!definition) {
        return Error(ErrorCode::MissingKey, R"(no object has the "$id" )" + std::to_string(id));
    }
    const std::optional<std::string>& name = definition->type_name;
    const TypeInfo* type = name ? find_type(*name) : m_base;
    if (type == nullptr && name) {
        const Result<void> is_unknown = check_is_unknown(*name);
        return is_unknown ? Error(ErrorCode::UnknownType, unknown_type(*name, false)) : is_unknown;
    }
    Result<void> can_hold = type != nullptr ? check_can_hold_new(*type) : name_is_missing();
    if (can_hold) {
        target.shared = emplace_shared(m_type, m_pointer, *type);
        objects.expect(id);
    }
    return can_hold;
}

Result<void> PointerFiller::check_is_unknown(std::string_view name) const {
    const TypeIndex& index = current_index(m_registry);
    if (const auto derived = index.candidates(name, m_base); !derived.empty()) {
        return Error(ErrorCode::UnknownType,
                     in_quotes(name) + " could be " + choices(derived) + "; write it in full");
    }
    if (const auto others = index.candidates(name, nullptr); !others.empty()) {
        const std::string other(others.front());
        return Error(ErrorCode::WrongType,
                     other + " is not a " + std::string(m_base->name()) + expected_types());
    }
    return {};
}

std::string PointerFiller::unknown_type(std::string_view name, bool is_kept) const {
    return "unknown type " + in_quotes(name) + (is_kept ? ", whose data is kept" : "") +
           suggestion(name, derived_names(name));
}

Error PointerFiller::name_is_missing() const {
    return {ErrorCode::MissingKey, R"("$typeName" is missing)" + expected_types()};
}

/// The types that the pointer can hold. They are short if `like` is.
std::vector<std::string_view> PointerFiller::derived_names(std::string_view like) const {
    const bool is_short = like.find("::") == std::string_view::npos;
    std::vector<std::string_view> names;
    for (const TypeIndex::Entry& entry : current_index(m_registry).entries()) {
        if (entry.is_a(m_base)) {
            const std::string_view name = entry.name;
            const std::size_t colon = name.rfind(':', name.find('<'));
            names.push_back(is_short && colon != std::string_view::npos ? name.substr(colon + 1)
                                                                        : name);
        }
    }
    std::ranges::sort(names);
    return names;
}

std::string PointerFiller::expected_types() const {
    const std::vector<std::string_view> names = derived_names("::");
    return m_base == nullptr || names.empty() ? "" : "; expected " + choices(names);
}

} // namespace reflgen::detail
