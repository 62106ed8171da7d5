#include "codec/kept.hpp"

#include "base/key_set.hpp"
#include "base/messages.hpp"
#include "codec/keys.hpp"
#include "codec/versions.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

const KeptLink* link_at(const Value& wrapper, std::string_view key) {
    const Value* id = wrapper.find(key);
    return id != nullptr ? static_cast<const KeptLink*>(ValueAccess::kept_id(*id)) : nullptr;
}

Value::Members& members_of(const Route& extra, const void* object) {
    return static_cast<Extra*>(extra.follow(object))->members();
}

bool is_further_object(const Value& value) {
    const Value* id = value.find(id_key);
    return id != nullptr && id->as_uint() && value.find(objects_key) == nullptr &&
           is_plain_wrapper(value);
}

Shared live_object(const KeptLink& link) {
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
    auto link = std::make_shared<KeptLink>();
    static_cast<Pointee&>(link->shared) = outside;
    link->watched = outside.keeper;
    return ValueAccess::with_other_reading(nullptr, ValueAccess::of_kept_id(std::move(link)));
}

Shared object_behind_null(const Value& null) {
    const Value* other = ValueAccess::other_reading(null);
    const KeptId* link = other != nullptr ? ValueAccess::kept_id(*other) : nullptr;
    return link != nullptr ? live_object(static_cast<const KeptLink&>(*link)) : Shared();
}

std::optional<KeptPointer> as_kept_pointer(const Value& value) {
    KeptPointer pointer;
    const KeptLink* link = nullptr;
    if (is_plain_wrapper(value)) {
        link = link_at(value, id_key);
        pointer.type_name = type_name_in(value);
        pointer.content = value.find(content_key);
        if (const Value* further = value.find(objects_key)) {
            pointer.further = *further->as_array();
        }
    } else if (value.as_object() != nullptr && value.as_object()->size() == 1) {
        link = link_at(value, reference_key);
    }
    if (link == nullptr || !link->identity) {
        return std::nullopt;
    }
    pointer.identity = link->identity.get();
    pointer.live = live_object(*link);
    return pointer;
}

void store_kept(const TypeInfo& type, void* object, Value::Members kept, bool replaces_all) {
    if (!type.extra) {
        return;
    }
    Value::Members& members = members_of(*type.extra, object);
    if (!members.empty()) {
        KeySet keys;
        for (const Value::Member& member : kept) {
            keys.insert(member.key);
        }
        std::erase_if(members, [&](const Value::Member& old) {
            return replaces_all || keys.contains(old.key);
        });
    }
    std::ranges::move(kept, std::back_inserter(members));
}

Result<const Value::Members*> kept_to_save(const TypeInfo& type, const Route& extra,
                                           const void* object) {
    const Value::Members& members = members_of(extra, object);
    for (const Value::Member& member : members) {
        const std::string_view key = member.key;
        if (type.members.find(key) != nullptr || is_version_key(type, key) || is_wrapper_key(key)) {
            return Error(ErrorCode::RepeatedKey,
                         "the Extra of " + std::string(type.name()) + " holds " + in_quotes(key) +
                             ", which is not free to use",
                         member.key);
        }
    }
    return &members;
}

} // namespace reflgen::detail
