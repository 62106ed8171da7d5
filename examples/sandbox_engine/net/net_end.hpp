#pragma once

#include "flow/game_instance.hpp"
#include "net/game_schema.hpp"

#include <span>

namespace sandbox::net {

/// How long one end waits for the other, in seconds.
struct Patience {
    /// For the server's first answer, and for a client's Hello.
    float answer = 10;
    /// For the other end to load a map.
    float loading = 120;
};

inline bool has_waited(Clock::time_point since, float seconds) {
    return Clock::now() - since > std::chrono::duration<float>(seconds);
}

/// A server or a client. Its steps are the NetDriver's.
class NetEnd {
public:
    NetEnd() = default;
    NetEnd(const NetEnd&) = delete;
    NetEnd& operator=(const NetEnd&) = delete;
    virtual ~NetEnd() = default;

    virtual void enter(World& world) = 0;
    virtual void receive(const Patience& patience) = 0;
    virtual void send() = 0;
    virtual void forget_types() = 0;
    /// See RemoteCalls.
    virtual reflgen::Result<void> call(GameObject object, const reflgen::Type& component,
                                       const reflgen::Method& method,
                                       std::span<const reflgen::Ref> arguments) = 0;
};

std::unique_ptr<NetEnd> make_server(GameInstance& game, NetSocket& socket);
/// `server` is HOST:PORT, with the options for PreLogin.
std::unique_ptr<NetEnd> make_client(GameInstance& game, NetSocket& socket, Url server,
                                    std::string name);

} // namespace sandbox::net
