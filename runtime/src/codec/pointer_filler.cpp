#include "codec/pointer_filler.hpp"

#include "base/messages.hpp"
#include "codec/keys.hpp"
#include "codec/tags.hpp"
#include "codec/tree_reader.hpp"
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

Result<const TypeInfo*> PointerFiller::find_tagged(std::string_view value) const {
    const std::vector<const TypeInfo*> found =
        current_index(m_registry).find_tagged(value, *m_base);
    if (found.size() > 1) {
        return Error(ErrorCode::Conflict, in_quotes(value) + " is the tag of both " +
                                              std::string(found[0]->name()) + " and " +
                                              std::string(found[1]->name()));
    }
    if (found.empty()) {
        const bool is_kept = m_table.owner_offset != 0 && !m_read.options().strict;
        return Error(ErrorCode::UnknownType, "unknown " + in_quotes(naming_key()) + ' ' +
                                                 in_quotes(value) +
                                                 (is_kept ? ", whose data is kept" : "") +
                                                 expected_tag_values(tagged_types()));
    }
    return found.front();
}

std::string_view PointerFiller::naming_key() const {
    return tag_key_of(m_type).empty() ? type_key : tag_key_of(m_type);
}

std::vector<const Type*> PointerFiller::tagged_types() const {
    std::vector<const Type*> types = current_index(m_registry).descendants(m_base);
    types.insert(types.begin(), m_base);
    std::erase_if(types, [](const Type* type) { return !can_make(info_of(*type)); });
    return types;
}

Result<void> PointerFiller::check_can_hold_new(const TypeInfo& type) const {
    if (!m_type.is_polymorphic && type.id != m_base->id) {
        return Error(ErrorCode::WrongType, "this pointer holds only a " +
                                               std::string(m_base->name()) + ", not a " +
                                               std::string(type.name()));
    }
    if (!can_make(type)) {
        return Error(ErrorCode::NotCreatable, cannot_create(type));
    }
    return {};
}

// An object of the right type stays, so that its absent fields keep their values. Not so one that
// others may own too.
Result<void*> PointerFiller::object_to_fill(const TypeInfo& type) {
    if (m_table.sharing == Sharing::Unshared && m_table.type_name == nullptr &&
        !type.table.is_supplied) {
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
    const Result<const TypeInfo*> type = type_of_definition(objects, id);
    if (Result<void> can_hold = type ? check_can_hold_new(**type) : type.error(); !can_hold) {
        return can_hold;
    }
    if ((*type)->table.is_supplied) {
        return build_early(objects, id, **type);
    }
    target.shared = emplace_shared(m_type, m_pointer, **type);
    objects.expect(id);
    return {};
}

Result<const TypeInfo*> PointerFiller::type_of_definition(SharedObjects& objects,
                                                          std::uint64_t id) const {
    const std::optional<SharedObjects::Definition> definition = objects.find_definition(id);
    if (!definition) {
        return Error(ErrorCode::MissingKey, R"(no object has the "$id" )" + std::to_string(id));
    }
    if (const std::optional<std::string>& name = definition->type_name) {
        if (const TypeInfo* type = find_type(*name)) {
            return type;
        }
        const Result<void> is_unknown = check_is_unknown(*name);
        return is_unknown ? Error(ErrorCode::UnknownType, unknown_type(*name, false))
                          : is_unknown.error();
    }
    if (Value wrapper; !tag_key_of(m_type).empty() && objects.read_wrapper(id, wrapper)) {
        const Value* content = wrapper.find(content_key);
        const Value* tag = (content != nullptr ? *content : wrapper).find(naming_key());
        if (tag != nullptr && tag->as_string() != nullptr) {
            return find_tagged(*tag->as_string());
        }
    }
    return m_base != nullptr ? Result<const TypeInfo*>(m_base) : name_is_missing();
}

/// An object with no default value cannot wait for its data, so its first reference reads that.
Result<void> PointerFiller::build_early(SharedObjects& objects, std::uint64_t id,
                                        const TypeInfo& type) {
    SharedObjects::Target& target = objects.target(id);
    if (std::exchange(target.is_being_built, true)) {
        return leads_back_to_itself(type);
    }
    Value wrapper;
    const auto make = [&] {
        return (target.shared = emplace_shared(m_type, m_pointer, type)).object;
    };
    const auto fill = [&](void* object) {
        return objects.read_wrapper(id, wrapper) &&
               read_wrapped_part(std::move(wrapper), {{object, &type}, {}}, m_read, objects);
    };
    if (!fill_made(type, make, fill)) {
        return Error(cannot_create(type));
    }
    target.is_filled = target.is_complete = true;
    return {};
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
    return {ErrorCode::MissingKey, tag_key_of(m_type).empty()
                                       ? R"("$typeName" is missing)" + expected_types()
                                       : tag_is_missing(naming_key(), tagged_types())};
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
