#pragma once

#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"
#include "net/replicated_type.hpp"

#include <bitset>
#include <unordered_map>

namespace sandbox::net {

/// On the server: works out what each client has yet to hear of one world.
class Replicator {
public:
    /// The types must outlast it, or the next set_types.
    Replicator(World& world, const GameTypes& types);

    /// Every client is then told of every object again.
    void set_types(const GameTypes& types);
    /// The same for one client.
    void tell_again(PeerNumber peer) { m_to_tell_again.set(peer); }

    /// From its first call, the client is told of the world.
    void set_loaded(PeerNumber peer, PlayerId player, std::map<std::string, std::uint32_t> tickets);
    void remove(PeerNumber peer);

    /// It goes to the object's owner, once that knows the object.
    void queue(GameObject object, Call call);

    /// The object that a player's call may run on. It tests false if the player has lost it
    /// meanwhile. The error is for one that the player never had.
    [[nodiscard]] reflgen::Result<GameObject> owned_object(Handle handle, PlayerId player) const;

    /// Once a tick. A client with no news gets nothing.
    std::map<PeerNumber, Update> gather();

private:
    /// Hands out a tick's first states. It goes on where the last tick ran out, so that a client
    /// who keeps asking again holds nobody else up.
    class Ration {
    public:
        void begin_tick();
        /// Ask for each object in turn.
        bool grants(bool is_wanted);

    private:
        int m_left = 0;
        std::size_t m_asked = 0;
        std::size_t m_first = 0;
        std::size_t m_next_first = 0;
    };

    using Peers = std::bitset<max_peers>;

    struct Viewer {
        PlayerId player = 0;
        std::map<std::string, std::uint32_t> tickets;
        /// The levels for which it has had LevelHandles.
        std::map<std::string, std::uint32_t> named_tickets;
    };

    struct SentComponent {
        const reflgen::Type* type;
        /// Null if it does not travel.
        const ReplicatedType* replicated;
        ReplicatedType::Snapshot snapshot;
    };

    /// Lies beside an object's components.
    struct Sent {
        Handle handle = 0;
        ObjectId parent;
        Peers known_by;
        bool is_server_only = false;
        std::vector<SentComponent> components;
        /// All who were ever told that it is theirs.
        std::vector<PlayerId> owners;
    };

    /// A service of the world, which may outlast this.
    struct Destroyed {
        std::vector<Handle> in_play;
        /// With their level, which clients unload at their own pace.
        std::vector<Handle> unloaded;
    };

    Sent& sent_of(GameObject object);
    [[nodiscard]] Peers name_level(const Level& level);
    void visit(GameObject object, const ObjectRecord& record, Peers viewers);
    void list_components(GameObject object, const ObjectRecord& record, Sent& sent);
    void send_changes(GameObject object, Sent& sent);
    void send_state(GameObject object, const ObjectRecord& record, Sent& sent, Peers peers);
    void send_calls();
    void send_destroyed();
    template <class News>
    void tell(Peers peers, std::vector<News> Update::* list, const News& news);

    World* m_world;
    std::unordered_map<const reflgen::Type*, ReplicatedType> m_types;
    std::map<PeerNumber, Viewer> m_viewers;
    std::unordered_map<Handle, GameObject> m_objects;
    Handle m_last_handle = 0;
    std::vector<std::pair<GameObject, Call>> m_calls;

    // Of this tick
    Peers m_to_tell_again;
    std::map<PeerNumber, Update> m_updates;
    Ration m_scenery;
    Ration m_actors;
};

} // namespace sandbox::net
