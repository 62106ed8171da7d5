// Finds things in a schema as the readers do: by name, and then by alias.
#pragma once

#include "model/schema.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace reflgen::lock {

/// A type with its key. It lives as long as its schema.
using TypeEntry = std::map<std::string, model::StoredType>::value_type;

/// The type that saved some data, and the one that is to load it.
using TypePair = std::pair<const TypeEntry*, const TypeEntry*>;

/// A field of a class or of one of its bases.
struct FlatField : model::StoredField {
    const TypeEntry* owner;
};

using FlatFields = std::map<std::string, FlatField>;

const TypeEntry& entry_of(const model::Schema& schema, const std::string& key);

/// Whether files that give this name mean this type. An alias with no scope takes the type's.
bool answers_to(const model::StoredType& type, const std::string& name);

/// Null if there is none.
const TypeEntry* find_type(const model::Schema& schema, const std::string& name);

/// The class, and then each of its bases once.
std::vector<const TypeEntry*> hierarchy_of(const model::Schema& schema, const TypeEntry& type);

bool is_or_derives_from(const model::Schema& schema, const TypeEntry& type, const TypeEntry& base);

/// What a file holds whose root is of this type.
model::Shape shape_at_root(const TypeEntry& type);

FlatFields flat_fields(const model::Schema& schema, const TypeEntry& type);

/// That of the type itself if `member` is empty or unknown. It has no file for a foreign struct.
model::Location place_of(const model::Schema& schema, const TypeEntry& type,
                         const std::string& member = {});

/// Among fields or enumerators. Null if there is none.
template <class Members>
const typename Members::value_type* find_member(const Members& members, const std::string& name) {
    auto found = members.find(name);
    if (found == members.end()) {
        found = std::ranges::find_if(members, [&](const auto& member) {
            return std::ranges::count(member.second.aliases, name) > 0;
        });
    }
    return found != members.end() ? &*found : nullptr;
}

} // namespace reflgen::lock
