// What stored data depends on: the contents of a schema lock. docs/evolution.md gives its format.
#pragma once

#include "model/diagnostics.hpp"

#include <reflgen/value.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace reflgen::model {

/// A field's type as files see it, behind aliases, traits and adapters.
struct Shape {
    /// Such as "i32" or "list". It is "type" for a class or an enum.
    std::string kind;
    std::vector<Shape> parts{};
    /// The key of a class or an enum, a unit, a tag's keys, or the fields of an array.
    std::string text{};
    /// An array's length, a bit-field's width, or the most bytes of a "short_string".
    std::uint64_t size = 0;

    bool operator==(const Shape&) const = default;
};

struct StoredField {
    Shape type;
    std::vector<std::string> aliases{};
    bool is_required = false;
    /// "empty" or "default", if files leave it out when it is.
    std::string omit{};
    /// Its initializer then, under ".", and those of the fields within it, as under ".x".
    std::map<std::string, std::string> defaults{};
};

struct StoredEnumerator {
    Value value;
    std::vector<std::string> aliases{};
};

struct StoredType {
    /// "class", "enum", or "declared" for a pointee of which only the name is known.
    std::string kind;
    /// In files. It is also the type's key, unless several foreign structs share it.
    std::string name{};
    std::vector<std::string> aliases{};
    /// It is here only because another type uses it, so it is not missed when it goes.
    bool is_indirect = false;
    /// What its adapter saves. It has no kind if there is no adapter.
    Shape saved_as{};

    bool is_abstract = false;
    std::uint32_t version = 0;
    bool migrates = false;
    /// These two take the bases in. Transient names count only beside an Extra, which skips them.
    bool has_extra = false;
    std::vector<std::string> transient{};
    std::vector<std::string> bases{};
    std::map<std::string, StoredField> fields{};
    /// The first two take the bases in. The last is empty for the default.
    std::string tag{};
    std::string content{};
    std::string tag_value{};
    /// With AsArray, its fields in their order, with commas between.
    std::string array{};

    Shape underlying{};
    bool is_flags = false;
    bool is_as_number = false;
    std::string fallback{};
    std::map<std::string, StoredEnumerator> enumerators{};
};

/// Where a type and its members are, in a header or in a lock. For messages only.
struct Places {
    Location type;
    std::map<std::string, Location> members{};
};

struct Schema {
    std::map<std::string, StoredType> types;
    std::map<std::string, Places> places;
};

/// What one header's types reach. Its keys are C++ names, since a header that only declares a class
/// knows neither its name in files nor whether it is polymorphic.
struct HeaderSchema {
    Schema schema;
    std::vector<std::string> polymorphic;
};

} // namespace reflgen::model
