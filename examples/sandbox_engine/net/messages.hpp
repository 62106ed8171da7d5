// All that the two ends say to each other. A std::string called "bytes" holds a message of the
// sender's GameSchema.
#pragma once

#include "flow/actors/player.hpp"

#include <reflgen/annotations.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace sandbox::net {

/// Stands for an object's id, which is sent only once. It is never used twice, and 0 is none.
using Handle = std::uint32_t;
/// Counts the server's maps from 1. What is said about an earlier one is dropped.
using MapNumber = std::uint32_t;
/// An index into the server's GameSchema::m_components.
using TypeNumber = std::uint16_t;

// From either end

/// The game's own types. It is sent first, and again after a script's reload.
STRUCT(GameSchema) {
    std::string m_schema;
    /// From the server: the names of its components' types.
    std::vector<std::string> m_components{};
    /// From the server: a value of each type, by name. So a client finds what it cannot read at
    /// once.
    std::map<std::string, std::string> m_sample_bytes{};
};

/// The last message. Its receiver does not answer.
STRUCT(Farewell) {
    /// Empty if the sender only leaves.
    std::string m_refusal;
};

STRUCT(Call) {
    MapNumber m_map = 0;
    Handle m_object = 0;
    std::string m_component;
    std::string m_method;
    std::vector<std::string> m_argument_bytes{};
};

// From a client

STRUCT(Hello) {
    std::string m_name;
    std::map<std::string, std::string> m_options{};
};

/// The levels that are complete at the client, whenever they change. A map's first logs it in.
STRUCT(Loaded) {
    MapNumber m_map = 0;
    /// By URL. A level that is loaded again gets another ticket.
    std::map<std::string, std::uint32_t> m_tickets{};
};

// From the server

/// Answers Hello, and comes again at each travel.
STRUCT(Welcome) {
    MapNumber m_map = 0;
    std::string m_path;
    PlayerId m_player = 0;
};

/// Names the objects that the client has loaded from a level's file.
STRUCT(LevelHandles) {
    std::string m_url;
    std::uint32_t m_ticket = 0;
    /// The stable_hash of each id, and then the handles: lists of numbers are the quickest to send.
    /// An object that is not among them has been destroyed.
    std::vector<std::uint64_t> m_ids{};
    std::vector<Handle> m_handles{};
    /// The server's Level::roster.
    std::uint64_t m_roster = 0;
};

STRUCT(ComponentState) {
    TypeNumber m_type = 0;
    bool m_is_transient = false;
    /// What a save would hold. Empty if the level's file gives the component.
    std::string m_saved_bytes{};
    std::string m_replicated_bytes{};
};

/// An object as it is now: at first, and whenever its parent or its list of components changes.
STRUCT(ObjectState) {
    Handle m_handle = 0;
    ObjectId m_id;
    std::string m_name;
    ObjectId m_parent;
    bool m_was_spawned = false;
    bool m_is_transient = false;
    std::vector<ComponentState> m_components{};
};

STRUCT(Change) {
    Handle m_object = 0;
    TypeNumber m_type = 0;
    /// The component, with only the replicated fields that have changed.
    std::string m_bytes;
};

/// One tick's news, to be applied in this order.
STRUCT(Update) {
    MapNumber m_map = 0;
    std::vector<LevelHandles> m_levels{};
    std::vector<ObjectState> m_objects{};
    std::vector<Change> m_changes{};
    std::vector<Call> m_calls{};
    std::vector<Handle> m_destroyed{};
};

} // namespace sandbox::net
