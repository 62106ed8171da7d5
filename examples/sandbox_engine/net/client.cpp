// Logs in to a server, follows it from map to map, and ends the game when it is gone.
#include "flow/actors/controller.hpp"
#include "flow/base/steps.hpp"
#include "net/calls.hpp"
#include "net/net_end.hpp"
#include "net/replica.hpp"

namespace sandbox::net {
namespace {

class Client final : public NetEnd {
public:
    Client(GameInstance& game, NetSocket& socket, Url server, std::string name)
        : m_game(game), m_socket(socket), m_address(std::move(server.path)),
          m_hello{std::move(name), std::move(server.options)} {}

    ~Client() override {
        if (m_server) {
            const std::optional<reflgen::Result<void>>& outcome = m_game.outcome();
            m_server->close(outcome && !*outcome ? outcome->error().message() : "");
        }
    }

    void enter(World& world) override {
        m_map = m_welcome.m_map;
        m_replica = m_server ? std::make_unique<Replica>(world, *m_server, m_server_types,
                                                         m_welcome.m_player)
                             : nullptr;
    }

    void receive(const Patience& patience) override {
        // From the first tick, as the program may be slow to start.
        const Clock::time_point since = m_since.value_or(Clock::now());
        m_since = since;
        while (const auto event = m_has_ended ? std::nullopt : m_socket.poll()) {
            handle(*event);
        }
        if (!m_has_ended && m_welcome.m_map == 0 &&
            has_waited(since, m_server ? patience.loading : patience.answer)) {
            refuse("no server answers at " + m_address);
        }
    }

    void send() override {
        if (auto tickets = m_replica ? m_replica->take_tickets() : std::nullopt) {
            send_or_leave(Loaded{m_map, *std::move(tickets)});
        }
        m_socket.flush();
    }

    void forget_types() override {
        m_types = GameTypes(Role::Client);
        if (m_server) {
            send_or_leave(m_types.schema);
        }
        if (m_server) {
            match_types();
        }
    }

    reflgen::Result<void> call(GameObject object, const reflgen::Type& component,
                               const reflgen::Method& method,
                               std::span<const reflgen::Ref> arguments) override {
        if (!m_replica) {
            return {};
        }
        if (owner_of(object) != m_welcome.m_player || m_replica->handle_of(object) == 0) {
            return reflgen::Error("a client may call only on what its player owns");
        }
        reflgen::Result<Call> packed = pack_call(component, method, arguments, m_types.writer);
        if (!packed) {
            return packed.error();
        }
        packed->m_map = m_map;
        packed->m_object = m_replica->handle_of(object);
        return m_server->send(*packed);
    }

private:
    void handle(const NetSocket::Event& event) {
        if (event.kind == NetSocket::Event::Kind::Connected) {
            m_server = std::make_unique<NetConnection>(m_socket, event.peer, Role::Client);
            send_or_leave(m_types.schema);
        } else if (event.kind == NetSocket::Event::Kind::Lost) {
            end(reflgen::Error("the connection to " + m_address + " was lost"));
        } else if (const auto message = m_server->receive(event.bytes); !message) {
            refuse(message.error().message());
        } else if (const auto* farewell = message->as<Farewell>()) {
            m_socket.drop(event.peer);
            take(*farewell);
        } else {
            take(*message);
        }
    }

    void take(const Farewell& farewell) {
        if (farewell.m_refusal.empty()) {
            log::warn("the server at " + m_address + " has closed");
            end({});
        } else {
            end(reflgen::Error("refused by " + m_address + ": " + printable(farewell.m_refusal)));
        }
    }

    void take(const reflgen::Object& message) {
        if (const auto* schema = message.as<GameSchema>()) {
            m_server_schema = *schema;
            match_types();
            if (m_server && !std::exchange(m_has_said_hello, true)) {
                note_step("SchemaExchange");
                send_or_leave(m_hello);
            }
        } else if (const auto* welcome = message.as<Welcome>()) {
            if (std::exchange(m_welcome, *welcome).m_map == 0) {
                log::info("joined " + m_address);
            }
            m_game.travel({welcome->m_path});
        } else if (const auto* update = message.as<Update>();
                   update != nullptr && m_replica && update->m_map == m_map) {
            if (const reflgen::Result<void> applied = m_replica->apply(*update); !applied) {
                refuse(applied.error().message());
            }
        }
    }

    void match_types() {
        m_server_types.clear();
        for (const std::string& name : m_server_schema.m_components) {
            m_server_types.push_back(travelling_component(name));
        }
        if (const auto checked = check_samples(m_server_schema, *m_server); !checked) {
            refuse(checked.error().message());
        }
    }

    template <class Message> void send_or_leave(const Message& message) {
        if (const reflgen::Result<void> sent = m_server->send(message); !sent) {
            refuse("oversized message: " + sent.error().message());
        }
    }

    void refuse(const std::string& reason) {
        if (m_server) {
            m_server->close(reason);
        }
        end(reflgen::Error(printable(reason)));
    }

    /// The world stays as it was last known.
    void end(reflgen::Result<void> outcome) {
        m_has_ended = true;
        m_replica = nullptr;
        m_server = nullptr;
        m_game.quit(std::move(outcome));
    }

    GameInstance& m_game;
    NetSocket& m_socket;
    std::string m_address;
    Hello m_hello;
    GameTypes m_types{Role::Client};
    std::optional<Clock::time_point> m_since;
    bool m_has_said_hello = false;
    bool m_has_ended = false;

    /// Null before connecting, and after the end.
    std::unique_ptr<NetConnection> m_server;
    GameSchema m_server_schema;
    ServerTypes m_server_types;
    /// The latest, and the map that is loaded, which lags it by a tick.
    Welcome m_welcome;
    MapNumber m_map = 0;
    std::unique_ptr<Replica> m_replica;
};

} // namespace

std::unique_ptr<NetEnd> make_client(GameInstance& game, NetSocket& socket, Url server,
                                    std::string name) {
    return std::make_unique<Client>(game, socket, std::move(server), std::move(name));
}

} // namespace sandbox::net
