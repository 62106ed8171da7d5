// A write plan is one small function for a type's kind, and the data that it needs.
#pragma once

#include "binary/steps.hpp"
#include "reflect/type_info.hpp"

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

namespace reflgen::detail::binary {

class Writer;
struct WritePlan;

/// Returns the end of what it wrote, or null after an error.
using WriteFunction = char* (*)(Writer& out, char* at, const WritePlan& plan, const void* value);

struct WritePlan final : FormatCache::Entry, Layout {
    explicit WritePlan(const TypeInfo& planned) : type(planned) {}

    const TypeInfo& type;
    WriteFunction write = nullptr;
    const WritePlan* element = nullptr;
    const WritePlan* key = nullptr;
    /// Of a tuple or a variant, or the fields that are saved.
    std::vector<const WritePlan*> parts;
    /// Where each of those fields is in TypeInfo::field_infos.
    std::vector<std::size_t> positions;
    std::vector<Step<WritePlan>> steps;
    /// See digest_of. 0 until it is needed.
    mutable std::atomic<std::uint64_t> digest = 0;
    mutable std::atomic<std::uint64_t> digest_with_transient = 0;
    /// See schema_of.
    mutable FormatCache schema;
};

const WritePlan& make_write_plan(const TypeInfo& type);

inline const WritePlan& write_plan_for(const TypeInfo& type) {
    const FormatCache::Entry* known = type.binary.get();
    return known != nullptr ? static_cast<const WritePlan&>(*known) : make_write_plan(type);
}

struct WrittenSchema {
    std::string bytes;
    /// Of the format.
    std::uint32_t version;
};

/// The schema of a file whose value holds no pointer's object.
const WrittenSchema& schema_of(const WritePlan& plan);

/// A hash of the type's schema. Unlike its address, it stays true when libraries come and go.
std::uint64_t digest_of(const WritePlan& plan, bool has_transient);

} // namespace reflgen::detail::binary
