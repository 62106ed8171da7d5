#include "net/net_connection.hpp"

#include <reflgen/registry.hpp>

#include <algorithm>

namespace sandbox::net {
namespace {

/// What one role may send.
struct Protocol {
    Protocol(const std::vector<const reflgen::Type*>& types, std::size_t most_bytes)
        : writer(types), max_bytes(most_bytes) {
        for (const reflgen::Type* type : types) {
            registry.add(*type);
        }
    }

    reflgen::binary::MessageWriter writer;
    reflgen::Registry registry;
    std::size_t max_bytes;
};

template <class... Messages> const Protocol& protocol_with(std::size_t max_bytes) {
    static const Protocol protocol({&reflgen::type_of<Messages>()...}, max_bytes);
    return protocol;
}

const Protocol& protocol_of(Role sender) {
    return sender == Role::Server
               ? protocol_with<GameSchema, Farewell, Welcome, Update>(std::size_t{32} << 20U)
               : protocol_with<GameSchema, Farewell, Hello, Loaded, Call>(std::size_t{64} << 10U);
}

Role opposite_of(Role role) { return role == Role::Server ? Role::Client : Role::Server; }

} // namespace

NetConnection::NetConnection(NetSocket& socket, PeerNumber peer, Role own_role)
    : m_socket(&socket), m_peer(peer), m_role(own_role) {
    socket.send(peer, protocol_of(own_role).writer.schema());
}

reflgen::Result<void> NetConnection::send_any(reflgen::Ref message) {
    const Protocol& protocol = protocol_of(m_role);
    std::string bytes;
    reflgen::Result<void> written =
        protocol.writer.write_into(message, bytes, {.max_bytes = protocol.max_bytes});
    if (written) {
        m_socket->send(m_peer, bytes);
    }
    return written;
}

void NetConnection::close(const std::string& refusal) {
    std::ignore = send(Farewell{printable(refusal)});
    m_socket->close(m_peer);
    m_socket->flush();
}

reflgen::ReadOptions NetConnection::options_for(bool is_the_games) {
    const Protocol& protocol = protocol_of(opposite_of(m_role));
    m_warnings.clear();
    // The server's components may point at any class of the game. A client's arguments may not.
    const bool is_open = is_the_games && m_role == Role::Client;
    return {.warnings = &m_warnings,
            .max_depth = 64,
            .max_bytes = protocol.max_bytes,
            .registry = is_open ? nullptr : &protocol.registry};
}

reflgen::Result<void> NetConnection::take_schema(std::string_view schema, bool is_the_games) {
    using reflgen::binary::TransientFields;
    auto reader = reflgen::binary::MessageReader::from_schema(
        schema, is_the_games && m_role == Role::Client ? TransientFields::Included
                                                       : TransientFields::Skipped);
    if (!reader) {
        return reflgen::Error("malformed schema: " + reader.error().message());
    }
    (is_the_games ? m_game_reader : m_reader) = *std::move(reader);
    return {};
}

reflgen::Result<reflgen::Object> NetConnection::receive(std::string_view packet) {
    const reflgen::ReadOptions options = options_for(false);
    if (packet.size() > options.max_bytes) {
        return reflgen::Error("oversized message: it has " + std::to_string(packet.size()) +
                              " bytes, and the limit is " + std::to_string(options.max_bytes));
    }
    if (!m_reader) {
        const reflgen::Result<void> taken = take_schema(packet, false);
        return taken ? reflgen::Result<reflgen::Object>(reflgen::Object()) : taken.error();
    }
    reflgen::Result<reflgen::Object> message = m_reader->read_object(packet, options);
    if (!message) {
        const bool is_forbidden = message.error().code() == reflgen::ErrorCode::UnknownType;
        return reflgen::Error((is_forbidden ? "forbidden message: " : "malformed message: ") +
                              message.error().message());
    }
    if (const auto* game = message->as<GameSchema>()) {
        if (const reflgen::Result<void> taken = take_schema(game->m_schema, true); !taken) {
            return taken.error();
        }
    }
    return message;
}

reflgen::Result<void> NetConnection::read(std::string_view bytes, reflgen::Ref value,
                                          reflgen::FieldFilter filter) {
    reflgen::ReadOptions options = options_for(true);
    options.filter = std::move(filter);
    return m_game_reader ? m_game_reader->read_into(bytes, value, options)
                         : reflgen::Error("it came before the schema");
}

reflgen::Result<reflgen::Object> NetConnection::read_object(std::string_view bytes) {
    return m_game_reader ? m_game_reader->read_object(bytes, options_for(true))
                         : reflgen::Error("it came before the schema");
}

std::string printable(std::string_view text) {
    constexpr std::size_t longest = 400;
    std::string line(text.substr(0, longest));
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
    return line;
}

} // namespace sandbox::net
