#include "codec/versions.hpp"

#include "codec/names.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

bool holds(std::string_view key, const VersionInfo& version) {
    return key == version.key ||
           (version.key != version_key && key.starts_with(base_version_prefix) &&
            answers_to(*version.owner, key.substr(base_version_prefix.size())));
}

const VersionInfo* find_version(const TypeInfo& type, std::string_view key) {
    const auto found = std::ranges::find_if(
        type.versions, [&](const VersionInfo& version) { return holds(key, version); });
    return found != type.versions.end() ? &*found : nullptr;
}

/// The class or base whose version the key holds, even if that has none yet. Null for other keys.
const TypeInfo* owner_of(const TypeInfo& type, std::string_view key) {
    if (!key.starts_with(base_version_prefix)) {
        return key == version_key ? &type : nullptr;
    }
    const auto base = std::ranges::find_if(type.ancestors, [&](const Ancestor& ancestor) {
        return answers_to(*ancestor.type, key.substr(base_version_prefix.size()));
    });
    return base != type.ancestors.end() ? base->type : nullptr;
}

Error wrong_version(const TypeInfo& type, std::uint64_t current, std::uint64_t found) {
    return {ErrorCode::Version,
            "the data is of version " + std::to_string(found) + ", and " +
                std::string(type.name()) + " is of version " + std::to_string(current) +
                (found < current ? "; it needs a META(Migrate) function to read older data" : "")};
}

/// Takes it out of the object, since the functions see the data without its versions.
Result<std::uint32_t> take_version(Value& object, const VersionInfo& version) {
    const auto is_it = [&](const Value::Member& member) { return holds(member.key, version); };
    Value::Members& members = *object.as_object();
    const auto member = std::ranges::find_if(members, is_it);
    const auto number = member != members.end() ? member->value.as_uint() : 0;
    if (!number) {
        return Error(ErrorCode::WrongType, "expected a whole number from 0 up",
                     path_of_key(member->key));
    }
    if (*number > version.number || (*number < version.number && version.migrate == nullptr)) {
        return wrong_version(*version.owner, version.number, *number);
    }
    std::erase_if(members, is_it);
    return static_cast<std::uint32_t>(*number);
}

} // namespace

Result<void> upgrade(Value& object, const TypeInfo& type, const Context& context) {
    std::vector<std::uint32_t> found;
    for (const VersionInfo& version : type.versions) {
        const Result<std::uint32_t> number = take_version(object, version);
        if (!number) {
            return number.error();
        }
        found.push_back(*number);
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        const VersionInfo& version = type.versions[index];
        if (found[index] == version.number) {
            continue;
        }
        if (const Result<void> ran = version.migrate(object, found[index], context); !ran) {
            return Error(ran.error().code(), ran.error().message());
        }
        if (object.as_object() == nullptr) {
            return Error(ErrorCode::WrongType, "the Migrate function of " +
                                                   std::string(version.owner->name()) +
                                                   " must leave an object");
        }
    }
    std::erase_if(*object.as_object(), [&](const Value::Member& member) {
        return find_version(type, member.key) != nullptr;
    });
    return {};
}

bool is_version_key(const TypeInfo& type, std::string_view key) {
    return owner_of(type, key) != nullptr;
}

Result<void> check_is_current(const TypeInfo& type, std::string_view key, std::uint64_t version) {
    const VersionInfo* known = find_version(type, key);
    const std::uint64_t current = known != nullptr ? known->number : 0;
    if (version != current) {
        return wrong_version(*owner_of(type, key), current, version);
    }
    return {};
}

bool migrate(Value& object, const TypeInfo& type, ReadState& read) {
    // A Migrate function knows only of fields.
    const Value* held = object.find(link_id_key);
    const std::optional<std::uint64_t> link_id = held != nullptr ? held->as_uint() : std::nullopt;
    if (link_id) {
        object.erase(link_id_key);
    }
    const Result<void> upgraded = upgrade(object, type, read.options().context);
    if (link_id && object.as_object() != nullptr) {
        object.set(link_id_key, *link_id);
    }
    if (!upgraded) {
        const Error& error = upgraded.error();
        read.problems().fail({{0, &object, error.path()}, error.code(), error.cause()});
    }
    return upgraded.has_value();
}

} // namespace reflgen::detail
