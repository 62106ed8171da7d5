// Which of the game's own types travel, and whether the two ends can read each other's.
#pragma once

#include "net/net_connection.hpp"

namespace sandbox::net {

/// Whether objects with a component of this type stay on the server.
bool is_server_only(const reflgen::Type& type);

/// The type of this name, if it is a component that may travel. Otherwise null.
const reflgen::Type* travelling_component(std::string_view name);

/// What one end sends of the game. It must be made again after a script's reload.
struct GameTypes {
    explicit GameTypes(Role sender);

    /// By TypeNumber.
    std::vector<const reflgen::Type*> components;
    /// For a server's components, and the arguments of this role's calls.
    reflgen::binary::MessageWriter writer;
    GameSchema schema;
};

/// Keeps a component's replicated fields, with all that is in them.
reflgen::FieldFilter replicated_fields_of(const reflgen::Type& component);
/// Keeps what a file would hold.
bool is_saved(const reflgen::Field& field);

/// The error names a field of the server's that does not convert to the client's.
reflgen::Result<void> check_samples(const GameSchema& schema, NetConnection& server);

} // namespace sandbox::net
