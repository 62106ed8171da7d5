#include "net/enet_driver.hpp"

#include "core/log.hpp"
#include "function/gameplay/remote_calls.hpp"

namespace sandbox {

reflgen::Result<void> ENetDriver::listen(GameInstance& game, const std::string& address,
                                         std::uint16_t port) {
    auto opened = net::NetSocket::listen(address, port);
    if (!opened) {
        return opened.error();
    }
    m_socket = *std::move(opened);
    m_end = net::make_server(game, *m_socket);
    log::info("listening on " + m_socket->address());
    return {};
}

reflgen::Result<void> ENetDriver::connect(GameInstance& game, const Url& server,
                                          const std::string& name) {
    auto opened = net::NetSocket::connect(server.path);
    if (!opened) {
        return opened.error();
    }
    m_socket = *std::move(opened);
    m_end = net::make_client(game, *m_socket, server, name);
    log::info("connecting to " + server.path);
    return {};
}

void ENetDriver::enter(World& world) {
    m_end->enter(world);
    world.service<RemoteCalls>().send = std::bind_front(&net::NetEnd::call, m_end.get());
}

} // namespace sandbox
