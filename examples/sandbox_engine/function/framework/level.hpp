#pragma once

#include "core/hash.hpp"
#include "resource/object.hpp"

#include <cstdint>
#include <string>

namespace sandbox {

/// The owner of objects. Each object has one.
STRUCT(Level, Name : "saved::Level") {
    /// Of its file. Empty for the transient level, whose objects no level's file holds.
    std::string url;
    /// Whether each object of its file has been spawned, and none is being unloaded.
    bool is_complete = false;
    /// Asks a level that streams to unload, and to load again.
    bool must_reload = false;
    /// A hash of its file's objects, by id and definition, in any order.
    std::uint64_t roster = 0;

    void add_to_roster(const ObjectInstanceRes& instance) {
        roster += stable_hash({instance.m_id, instance.m_definition});
    }
};

} // namespace sandbox
