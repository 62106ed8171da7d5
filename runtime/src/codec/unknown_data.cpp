#include "codec/unknown_data.hpp"

#include "base/key_set.hpp"
#include "base/messages.hpp"
#include "codec/keys.hpp"
#include "codec/tags.hpp"
#include "codec/versions.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

const UnknownLink* link_at(const Value& wrapper, std::string_view key) {
    const Value* id = wrapper.find(key);
    return id != nullptr ? static_cast<const UnknownLink*>(ValueAccess::object_id(*id)) : nullptr;
}

Value::Members& members_of(const Route& extra, const void* object) {
    return static_cast<Extra*>(extra.follow(object))->members();
}

bool is_further_object(const Value& value) {
    const Value* id = value.find(id_key);
    return id != nullptr && id->as_uint() && value.find(objects_key) == nullptr &&
           is_plain_wrapper(value);
}

Shared live_object(const UnknownLink& link) {
    Shared live = link.shared;
    live.keeper = link.watched.lock();
    return live.keeper ? live : Shared();
}

} // namespace

bool is_plain_wrapper(const Value& value) {
    const Value::Members* members = value.as_object();
    return members != nullptr && members->size() <= 4 && value.find(content_key) != nullptr &&
           std::ranges::all_of(*members, [](const Value::Member& member) {
               if (const Value::Array* further = member.value.as_array();
                   further != nullptr && member.key == objects_key) {
                   return std::ranges::all_of(*further, is_further_object);
               }
               return member.key == content_key || member.key == id_key ||
                      (member.key == type_key && member.value.as_string() != nullptr);
           });
}

Value null_for(const Shared& outside) {
    auto link = std::make_shared<UnknownLink>();
    static_cast<Pointee&>(link->shared) = outside;
    link->watched = outside.keeper;
    return ValueAccess::with_other_reading(nullptr, ValueAccess::of_object_id(std::move(link)));
}

Shared object_behind_null(const Value& null) {
    const Value* other = ValueAccess::other_reading(null);
    const ObjectId* link = other != nullptr ? ValueAccess::object_id(*other) : nullptr;
    return link != nullptr ? live_object(static_cast<const UnknownLink&>(*link)) : Shared();
}

std::optional<UnknownPointer> as_unknown_pointer(const Value& value) {
    UnknownPointer pointer;
    const UnknownLink* link = nullptr;
    if (is_plain_wrapper(value)) {
        link = link_at(value, id_key);
        pointer.type_name = type_name_in(value);
        pointer.content = value.find(content_key);
        if (const Value* further = value.find(objects_key)) {
            pointer.further = *further->as_array();
        }
    } else if (is_owning_reference(value) ||
               (value.as_object() != nullptr && value.as_object()->size() == 1)) {
        link = link_at(value, reference_key);
    }
    if (link == nullptr || !link->identity) {
        return std::nullopt;
    }
    pointer.is_owner = is_owning_reference(value);
    pointer.owned = link->owned.get();
    pointer.identity = link->identity.get();
    pointer.live = live_object(*link);
    return pointer;
}

std::optional<TypedAddress> as_unknown_link(const Value& value) {
    const UnknownLink* link = link_at(value, link_key);
    return link != nullptr && link->linked.first != nullptr ? std::optional(link->linked)
                                                            : std::nullopt;
}

void store_extra(const TypeInfo& type, void* object, Value::Members unknown, bool replaces_all) {
    if (!type.extra) {
        return;
    }
    Value::Members& members = members_of(*type.extra, object);
    if (!members.empty()) {
        KeySet keys;
        for (const Value::Member& member : unknown) {
            keys.insert(member.key);
        }
        std::erase_if(members, [&](const Value::Member& old) {
            return replaces_all || keys.contains(old.key);
        });
    }
    std::ranges::move(unknown, std::back_inserter(members));
}

Result<const Value::Members*> checked_extra(const TypeInfo& type, const Route& extra,
                                            const void* object, std::string_view tag_key) {
    const Value::Members& members = members_of(extra, object);
    for (const Value::Member& member : members) {
        const std::string_view key = member.key;
        if (type.members.find(key) != nullptr ||
            is_version_member(type, key, is_number_value(member.value)) ||
            is_wrapper_member(key, is_number_value(member.value)) || is_tag_key(type, key) ||
            (key == link_id_key && is_number_value(member.value)) ||
            (!key.empty() && key == tag_key)) {
            return Error(ErrorCode::RepeatedKey,
                         "the Extra of " + std::string(type.name()) + " holds " + in_quotes(key) +
                             ", which is not free to use",
                         member.key);
        }
    }
    return &members;
}

} // namespace reflgen::detail
