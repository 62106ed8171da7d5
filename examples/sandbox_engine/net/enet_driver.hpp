#pragma once

#include "flow/net_driver.hpp"
#include "net/net_end.hpp"

namespace sandbox {

/// Plays over UDP, with ENet. docs/network.md tells how.
CLASS(ENetDriver, WhiteListFields) : public NetDriver {
    REFLECTION_BODY(ENetDriver);

public:
    net::Patience m_patience;

    reflgen::Result<void> listen(GameInstance& game, const std::string& address,
                                 std::uint16_t port) override;
    reflgen::Result<void> connect(GameInstance& game, const Url& server,
                                  const std::string& name) override;

    void enter(World& world) override;
    void receive() override { m_end->receive(m_patience); }
    void send() override { m_end->send(); }
    void forget_types() override { m_end->forget_types(); }

    /// Once it listens or connects.
    [[nodiscard]] net::NetSocket& socket() const { return *m_socket; }

private:
    std::unique_ptr<net::NetSocket> m_socket;
    std::unique_ptr<net::NetEnd> m_end;
};

} // namespace sandbox
