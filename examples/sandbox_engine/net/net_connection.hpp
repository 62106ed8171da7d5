#pragma once

#include "net/messages.hpp"
#include "net/net_socket.hpp"

#include <reflgen/message.hpp>

namespace sandbox::net {

enum class Role { Server, Client };

/// One end's line to another, and the control channel on it: first the schema of the messages that
/// its role may send, and then those.
class NetConnection {
public:
    /// Sends the schema.
    NetConnection(NetSocket& socket, PeerNumber peer, Role own_role);

    /// It fails for one that the other end would refuse as too large.
    template <class Message> reflgen::Result<void> send(const Message& message) {
        return send_any(reflgen::Ref{message});
    }
    /// Says Farewell. With no refusal, this end only leaves.
    void close(const std::string& refusal = {});

    /// The message, or nothing for the other end's schema. An error is a reason to refuse it.
    reflgen::Result<reflgen::Object> receive(std::string_view packet);

    [[nodiscard]] bool has_game_schema() const { return m_game_reader.has_value(); }
    /// Reads a part of a message, in the other end's latest GameSchema.
    reflgen::Result<void> read(std::string_view bytes, reflgen::Ref value,
                               reflgen::FieldFilter filter = {});
    reflgen::Result<reflgen::Object> read_object(std::string_view bytes);

private:
    reflgen::Result<void> send_any(reflgen::Ref message);
    reflgen::Result<void> take_schema(std::string_view schema, bool is_the_games);
    reflgen::ReadOptions options_for(bool is_the_games);

    NetSocket* m_socket;
    PeerNumber m_peer;
    Role m_role;
    std::optional<reflgen::binary::MessageReader> m_reader;
    std::optional<reflgen::binary::MessageReader> m_game_reader;
    /// Of fields that only the other end has, which are no fault.
    std::vector<reflgen::Error> m_warnings;
};

/// Text from another machine, made fit for one line of the log.
std::string printable(std::string_view text);

} // namespace sandbox::net
