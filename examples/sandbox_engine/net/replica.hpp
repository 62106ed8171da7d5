#pragma once

#include "function/framework/world.hpp"
#include "net/net_connection.hpp"

#include <unordered_map>

namespace sandbox::net {

/// The client's type for each TypeNumber. Null where it has none.
using ServerTypes = std::vector<const reflgen::Type*>;

/// On a client: makes one world follow the server's.
class Replica {
public:
    /// All must outlast it.
    Replica(World& world, NetConnection& server, const ServerTypes& types, PlayerId player)
        : m_world(&world), m_server(&server), m_types(&types), m_player(player) {}

    /// For Loaded. It returns nothing if they are the same as at the last call.
    std::optional<std::map<std::string, std::uint32_t>> take_tickets();

    /// An error is a reason to leave the server.
    reflgen::Result<void> apply(const Update& update);

    /// 0 for one that the server has not named.
    [[nodiscard]] Handle handle_of(GameObject object) const;

private:
    /// Lies beside an object's components.
    struct Received {
        Handle handle = 0;
        /// Those that the server has added. This end's own additions are not its to remove.
        std::vector<std::string> added_types;
    };

    [[nodiscard]] GameObject object_of(Handle handle) const;
    [[nodiscard]] const reflgen::Type* type_of(TypeNumber number) const;
    void name(GameObject object, Handle handle);
    reflgen::Result<void> name_level(const LevelHandles& level);
    reflgen::Result<void> spawn(const ObjectState& state);
    reflgen::Result<void> restate(GameObject object, const ObjectState& state);
    void remove_unlisted(GameObject object, const ObjectState& state);
    reflgen::Result<reflgen::Ptr<Component>> make_component(const ComponentState& state);
    reflgen::Result<void> change(GameObject object, TypeNumber number, std::string_view bytes);
    reflgen::Result<void> run(const Call& call);

    World* m_world;
    NetConnection* m_server;
    const ServerTypes* m_types;
    PlayerId m_player;
    std::unordered_map<Handle, GameObject> m_objects;
    std::optional<std::map<std::string, std::uint32_t>> m_tickets;
    /// The last for which each level has had LevelHandles.
    std::map<std::string, std::uint32_t> m_named_tickets;
    std::uint32_t m_last_ticket = 0;
    /// In this update. They begin to play when all are there.
    std::vector<GameObject> m_spawned;
};

} // namespace sandbox::net
