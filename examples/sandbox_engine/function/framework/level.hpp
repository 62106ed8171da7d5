#pragma once

#include <cstdint>
#include <string>

namespace sandbox {

/// The owner of objects. Each object has one.
struct Level {
    /// Of its file. Empty for the transient level, whose objects are never saved.
    std::string url;
    /// Whether each object of its file has been spawned, and none is being unloaded.
    bool is_complete = false;
    /// Asks a level that streams to unload, and to load again.
    bool must_reload = false;
    /// A hash of its file's objects, by name and definition, in their order.
    std::uint64_t roster = 0;

    void add_to_roster(const std::string& name, const std::string& definition) {
        // Unlike std::hash, it is the same on every machine.
        const std::string entry = name + '\0' + definition + '\0';
        for (const char byte : entry) {
            roster = (roster ^ static_cast<unsigned char>(byte)) * 0x100000001B3U + 1;
        }
    }
};

} // namespace sandbox
