#include "flow/rules/game_mode.hpp"
#include "flow/streaming/streaming_level.hpp"
#include "function/gameplay/remote_calls.hpp"
#include "game/bob_component.hpp"
#include "net/enet_driver.hpp"
#include "sandbox/net/net_probes.hpp"
#include "sandbox/support/playground.hpp"

#include <reflgen/compare.hpp>

#include <enet/enet.h>

#include <list>
#include <thread>

namespace sandbox::net_test {
namespace {

using play::thing;
using play::typed;
using support::Texts;
using support::value_of;

std::string beacon(const std::string& name) { return thing(name, typed("Beacon", "")); }

template <class T> T* part_of(GameInstance& game, const std::string& name) {
    return game.world().find_object(name).tryGetComponent<T>();
}

ENetDriver& driver_of(GameInstance& game) { return dynamic_cast<ENetDriver&>(*game.net_driver()); }

GameObject pawn_of(GameInstance& client) { return client.world().player(); }

/// A dedicated server on the map "a", and its clients, all in this process.
struct Party {
    explicit Party(const std::string& objects = beacon("Lamp")) {
        write_map("a", objects);
        value_of(server.start({Url::parse("a?password=secret"), std::nullopt, 0}, std::nullopt));
    }
    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;
    ~Party() {
        for (GameInstance& game : games) {
            // So that it does not wait for one who has left.
            game.tick(TestWorld::step, {});
            game.shutdown();
        }
    }

    void write_map(const std::string& name, const std::string& objects) const {
        files.write_file(name, R"({"default_level_url":")" + name + R"(.level"})");
        const std::string hero =
            thing("Hero", play::placed({}) + ',' + play::motor(false) + ',' + typed("Radio", ""));
        files.write_file(name + ".level",
                         R"({"character_name":"Hero","objects":[)" + hero + ',' + objects + "]}");
    }

    GameInstance& add_game() {
        games.emplace_back().init({&files.assets, {}, add_engine_modules});
        return games.back();
    }

    GameInstance& connect(const std::string& name, const std::string& address) {
        GameInstance& client = add_game();
        value_of(client.start(
            {.world = {}, .local_player = name, .server = Url::parse(address + "?password=secret")},
            std::nullopt));
        return client;
    }

    GameInstance& join(const std::string& name) {
        GameInstance& client = connect(name, driver_of(server).socket().address());
        run_until([&] { return static_cast<bool>(pawn_of(client)); });
        return client;
    }

    void run_until(const std::function<bool()>& is_done, const InputState& input = {}) {
        for (const auto start = net::Clock::now(); !is_done();) {
            if (net::has_waited(start, 60)) {
                FAIL("it never happened: " << support::write(log::take_warnings()));
            }
            for (GameInstance& game : games) {
                game.tick(TestWorld::step, input);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    /// Until the client has all that the server has sent so far.
    void catch_up(GameInstance& client) {
        const std::string name = "mark " + std::to_string(++marks);
        server.tick(TestWorld::step, {});
        server.world().create_object(name);
        run_until([&] { return static_cast<bool>(client.world().find_object(name)); });
    }

    TestWorld files;
    std::list<GameInstance> games;
    GameInstance& server = add_game();
    int marks = 0;
};

/// A client that sends whatever messages it likes.
struct Rogue {
    explicit Rogue(Party& hosts)
        : party(hosts),
          socket(value_of(net::NetSocket::connect(driver_of(party.server).socket().address()))) {
        wait_until([&] { return connection && connection->has_game_schema(); });
    }

    Rogue(const Rogue&) = delete;
    Rogue& operator=(const Rogue&) = delete;
    ~Rogue() {
        if (refusal.empty()) {
            connection->close();
        }
    }

    void wait_until(const std::function<bool()>& is_done) {
        party.run_until([&] {
            while (const auto event = socket->poll()) {
                if (event->kind == net::NetSocket::Event::Kind::Connected) {
                    connection =
                        std::make_unique<net::NetConnection>(*socket, 0, net::Role::Client);
                } else {
                    take(value_of(connection->receive(event->bytes)));
                }
            }
            return is_done();
        });
    }

    void take(const reflgen::Object& message) {
        if (const auto* farewell = message.as<net::Farewell>()) {
            refusal = farewell->m_refusal;
        } else if (const auto* update = message.as<net::Update>()) {
            for (const net::ObjectState& state : update->m_objects) {
                ids[state.m_name] = state.m_handle;
            }
        }
    }

    void log_in() {
        value_of(connection->send(types.schema));
        value_of(connection->send(net::Hello{"rogue", {{"password", "secret"}}}));
        value_of(connection->send(net::Loaded{1, {{"a.level", 1}}}));
        wait_until([&] { return ids.contains("rogue") && ids.contains("Hero"); });
    }

    void call(const std::string& object, const std::string& method, const Texts& arguments,
              net::MapNumber map = 1) {
        value_of(connection->send(net::Call{map, ids[object], "Radio", method, arguments}));
    }

    [[nodiscard]] Texts question() const {
        return {value_of(types.writer.write(std::string("why"))), value_of(types.writer.write(1))};
    }

    std::string wait_for_refusal() {
        wait_until([&] { return !refusal.empty(); });
        return refusal;
    }

    Party& party;
    std::unique_ptr<net::NetSocket> socket;
    std::unique_ptr<net::NetConnection> connection;
    net::GameTypes types{net::Role::Client};
    std::map<std::string, net::Handle> ids;
    std::string refusal;
};

} // namespace

TEST_CASE("only replicated fields reach a client, and only those that change") {
    Party party;
    GameInstance& ann = party.join("ann");
    Beacon& truth = *part_of<Beacon>(party.server, "Lamp");
    Beacon& seen = *part_of<Beacon>(ann, "Lamp");
    truth.m_level = truth.m_own = 4;
    truth.m_words = {"a", "b"};
    truth.m_glow = 0.5F;
    party.catch_up(ann);
    CHECK(std::tuple(seen.m_level, seen.m_glow, seen.m_own) == std::tuple(4, 0.5F, 0));
    CHECK(seen.m_words == truth.m_words);

    seen.m_level = 9;
    truth.m_words = {"c"};
    party.catch_up(ann);
    CHECK(seen.m_words == Texts{"c"});
    CHECK(std::pair(seen.m_level, truth.m_level) == std::pair(9, 4));

    // As after a script's reload, on either end.
    for (GameInstance* reloaded : {&ann, &party.server}) {
        seen.m_level = 9;
        reloaded->net_driver()->forget_types();
        party.run_until([&] { return seen.m_level == 4; });
    }
    CHECK(ann.context().url.options.empty());
    CHECK(log::take_warnings().empty());
}

TEST_CASE("an update may be larger than what the server itself would take") {
    Party party;
    GameInstance& ann = party.join("ann");
    part_of<Beacon>(party.server, "Lamp")->m_words = {std::string(1'200'000, 'x')};
    party.catch_up(ann);
    CHECK(part_of<Beacon>(ann, "Lamp")->m_words.size() == 1);
}

TEST_CASE("what is meant for a peer that has gone does not reach the next one in its place") {
    using Kind = net::NetSocket::Event::Kind;
    const auto server = value_of(net::NetSocket::listen("127.0.0.1", 0));
    const auto wait_until = [](const auto& is_done) {
        for (const auto start = net::Clock::now(); !is_done();) {
            if (net::has_waited(start, 60)) {
                FAIL("it never happened");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    };
    const auto next_event = [&](net::NetSocket& socket) {
        std::optional<net::NetSocket::Event> event;
        wait_until([&] { return (event = socket.poll()).has_value(); });
        return event.value_or(net::NetSocket::Event{Kind::Lost, 0});
    };
    // ENet itself, since it can leave at once. Ours would have to time out.
    const std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> first(
        enet_host_create(nullptr, 1, 1, 0, 0), enet_host_destroy);
    const std::string address = server->address();
    const ENetAddress place{
        ENET_HOST_TO_NET_32(INADDR_LOOPBACK),
        static_cast<enet_uint16>(std::stoi(address.substr(address.find(':') + 1)))};
    ENetPeer* leaver = enet_host_connect(first.get(), &place, 1, 0);
    ENetEvent event{};
    wait_until([&] { return enet_host_service(first.get(), &event, 0) == 0 && server->poll(); });
    enet_peer_disconnect(leaver, 0);
    wait_until([&] { return enet_host_service(first.get(), &event, 0) > 0; });

    // The server's game is busy meanwhile, and has heard nothing.
    const auto second = value_of(net::NetSocket::connect(address));
    REQUIRE(next_event(*second).kind == Kind::Connected);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    server->send(0, "stale");
    server->flush();
    server->drop(0);

    const net::NetSocket::Event arrival = next_event(*server);
    REQUIRE(arrival.kind == Kind::Connected);
    server->send(arrival.peer, "fresh");
    CHECK(next_event(*second).bytes == "fresh");
}

TEST_CASE("a client that keeps asking for everything holds no newcomer up") {
    std::string objects;
    for (int count = 0; count < 600; ++count) {
        objects += beacon("Other") + ',';
    }
    Party party(objects + beacon("Last"));
    part_of<Beacon>(party.server, "Last")->m_level = 7;
    GameInstance& greedy = party.join("greedy");
    GameInstance& bob = party.connect("bob", driver_of(party.server).socket().address());
    party.run_until([&] {
        greedy.net_driver()->forget_types();
        const Beacon* seen = part_of<Beacon>(bob, "Last");
        return seen != nullptr && seen->m_level == 7;
    });
    CHECK(party.server.players().size() == 2);
}

TEST_CASE("a client's keys move its pawn, and others see its motor's state") {
    Party party(thing("Gem", play::placed({}) + ',' + typed("BobComponent", "")));
    GameInstance& ann = party.join("ann");
    GameInstance& bob = party.join("bob");
    CHECK(std::ranges::count(all_derived<PlayerController>(bob.world()), true,
                             &PlayerController::m_is_local) == 1);
    CHECK(pawn_of(bob).name() == "bob");
    party.run_until([&] { return play::position_of(bob.world().find_object("Hero")).y < -1; },
                    play::keys({Key::W}));
    CHECK(part_of<MotorComponent>(bob, "Hero")->m_speed_ratio > 0.9F);
    CHECK(part_of<BobComponent>(ann, "Gem")->m_phase == 0);
    CHECK(play::position_of(ann.world().find_object("Gem")).z != 0);
}

TEST_CASE("early and late joiners see what was spawned, destroyed, added and removed") {
    std::string objects = beacon("Doomed") + ',' + beacon("Stripped") + ',' + thing("Bare", "");
    for (int count = 0; count < 600; ++count) {
        objects += ',' + beacon("Filler");
    }
    Party party(objects + ',' + beacon("Last"));
    GameInstance& early = party.join("early");
    World& world = party.server.world();
    Beacon lit;
    lit.m_own = 3;
    lit.m_glow = 2;
    const Vault vault;
    world.destroy(world.find_object("Doomed"));
    value_of(remove_component(world.find_object("Stripped"), "Beacon"));
    value_of(add_component(world.find_object("Bare"), reflgen::Ref{lit}));
    value_of(add_component(world.create_object("Spawned"), reflgen::Ref{lit}));
    value_of(add_component(world.create_object("Hidden"), reflgen::Ref{vault}));
    part_of<Beacon>(party.server, "Last")->m_level = 7;

    for (GameInstance* client : {&early, &party.join("late")}) {
        party.run_until([&] { return part_of<Beacon>(*client, "Last")->m_level == 7; });
        party.catch_up(*client);
        CHECK(!client->world().find_object("Doomed"));
        CHECK(!client->world().find_object("Hidden"));
        CHECK(all_derived<GameSession>(client->world()).empty());
        CHECK(part_of<Beacon>(*client, "Stripped") == nullptr);
        for (const char* name : {"Bare", "Spawned"}) {
            REQUIRE(part_of<Beacon>(*client, name) != nullptr);
            CHECK(reflgen::equal(*part_of<Beacon>(*client, name), lit));
        }
    }
    const GameObject shy = world.create_object("Shy");
    party.run_until([&] { return static_cast<bool>(early.world().find_object("Shy")); });
    value_of(add_component(shy, reflgen::Ref{vault}));
    world.destroy(world.find_object("Spawned"));
    value_of(remove_component(world.find_object("Bare"), "Beacon"));
    party.catch_up(early);
    CHECK(!early.world().find_object("Spawned"));
    CHECK(!early.world().find_object("Shy"));
    CHECK(part_of<Beacon>(early, "Bare") == nullptr);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("clients have the server's ids, parents and references") {
    Party party(R"({"id":"van","name":"Van","instanced_components":[)" + play::placed({{5, 0, 0}}) +
                R"(]},{"name":"Box","parent":"van","instanced_components":[)" +
                play::placed({{1, 0, 0}}) + "," + typed("Beacon", "") + "]}");
    GameInstance& early = party.join("early");
    World& world = party.server.world();
    const ScriptWorld server(world);
    const Entity cart = server.spawn_at("Cart", "", {0, 7, 0});
    server.set_parent(world.find_object("Box"), cart);
    server.destroy(world.find_object("Van"));
    part_of<Beacon>(party.server, "Box")->m_target = server.ref_to(cart);
    server.move_to(cart, {0, 8, 0});

    for (GameInstance* client : {&early, &party.join("late")}) {
        party.catch_up(*client);
        party.catch_up(*client);
        const ScriptWorld seen(client->world());
        const Entity box = seen.resolve(server.ref_to(world.find_object("Box")));
        CHECK(seen.name_of(seen.parent_of(box)) == "Cart");
        CHECK(seen.resolve(seen.find<Beacon>(box)->m_target) == seen.parent_of(box));
        CHECK(seen.pose_of(box).position == glm::vec3(6, 1, 0));
        CHECK(!seen.is_alive(seen.find_object("Van")));
    }
    CHECK(log::take_warnings().empty());
}

TEST_CASE("a client whose level has the same objects in another order follows the right ones") {
    Party party(beacon("One") + ',' + beacon("Two"));
    party.write_map("a", beacon("Two") + ',' + beacon("One"));
    part_of<Beacon>(party.server, "One")->m_level = 1;
    GameInstance& client = party.join("ann");
    party.catch_up(client);
    CHECK(part_of<Beacon>(client, "One")->m_level == 1);
    CHECK(part_of<Beacon>(client, "Two")->m_level == 0);
}

TEST_CASE("a server that loads a game keeps its clients, and none of the saved ones") {
    Party party;
    GameInstance& ann = party.join("ann");
    part_of<Beacon>(party.server, "Lamp")->m_level = 4;
    value_of(party.server.save_game(party.files.folder / "game.save"));
    part_of<Beacon>(party.server, "Lamp")->m_level = 5;
    party.catch_up(ann);
    CHECK(support::error_of(ann.save_game(party.files.folder / "no.save")).message() ==
          "only the server can save a game");
    value_of(party.server.load_game(party.files.folder / "game.save"));
    party.run_until([&] { return pawn_of(ann) && part_of<Beacon>(ann, "Lamp")->m_level == 4; });
    CHECK(all_derived<PlayerController>(party.server.world()).size() == 1);
    CHECK(all_derived<Pawn>(party.server.world()).size() == 1);
}

TEST_CASE("a streaming level's objects are replicated each time that it is loaded") {
    Party party(thing("Door", typed("StreamingLevel", R"("level_url":"room")")));
    party.files.write_file("room",
                           R"({"objects":[)" + beacon("Vase") + ',' + beacon("Lamp") + "]}");
    GameInstance& ann = party.join("ann");
    StreamingLevel& room = *part_of<StreamingLevel>(party.server, "Door");
    for (const int level : {1, 2}) {
        room.m_is_requested = true;
        party.run_until([&] { return room.m_is_loaded; });
        part_of<Beacon>(party.server, "Lamp")->m_level = level;
        if (level == 1) {
            party.server.world().destroy(party.server.world().find_object("Vase"));
        }
        party.run_until([&] {
            const Beacon* lamp = part_of<Beacon>(ann, "Lamp");
            return lamp != nullptr && lamp->m_level == level;
        });
        CHECK(static_cast<bool>(ann.world().find_object("Vase")) == (level == 2));
        room.m_is_requested = false;
        party.run_until([&] { return ann.world().levels().size() == 1; });
    }
}

TEST_CASE("a level that the server loads again before a client lets it go is whole there too") {
    Party party(
        thing("Door", typed("StreamingLevel", R"("level_url":"room","is_requested":true)")));
    party.files.write_file("room", R"({"objects":[)" + beacon("Vase") + "]}");
    GameInstance& ann = party.join("ann");
    StreamingLevel& room = *part_of<StreamingLevel>(party.server, "Door");
    party.run_until([&] { return room.m_is_loaded && ann.world().find_object("Vase"); });
    party.server.world().destroy(party.server.world().find_object("Vase"));
    party.run_until([&] { return !ann.world().find_object("Vase"); });

    for (const bool is_requested : {false, true}) {
        room.m_is_requested = is_requested;
        while (room.m_is_loaded != is_requested) {
            party.server.tick(TestWorld::step, {});
        }
    }
    part_of<Beacon>(party.server, "Vase")->m_level = 5;
    party.run_until([&] {
        const Beacon* vase = part_of<Beacon>(ann, "Vase");
        return vase != nullptr && vase->m_level == 5;
    });
    CHECK(log::take_warnings().empty());
}

TEST_CASE("calls go to the server, and to the owner alone") {
    Party party;
    GameInstance& ann = party.join("ann");
    GameInstance& bob = party.join("bob");
    call_remote<Radio>(pawn_of(bob), "ask", std::string("why"), 2);
    party.run_until([&] { return !part_of<Radio>(party.server, "bob")->m_heard.empty(); });
    CHECK(part_of<Radio>(party.server, "bob")->m_heard == Texts{"why", "why"});

    call_remote<Radio>(party.server.world().find_object("bob"), "answer", std::string("so"));
    party.catch_up(ann);
    party.catch_up(bob);
    CHECK(part_of<Radio>(bob, "bob")->m_heard == Texts{"so"});
    CHECK(part_of<Radio>(ann, "bob")->m_heard.empty());

    call_remote<Radio>(ann.world().find_object("bob"), "ask", std::string("why"), 1);
    CHECK_THAT(play::one_warning(), Catch::Contains("only on what its player owns"));
    call_remote<Radio>(pawn_of(bob), "ask", std::string(70'000, 'x'), 1);
    CHECK_THAT(play::one_warning(), Catch::Contains("ask: "));
    party.catch_up(bob);
    CHECK(party.server.players().size() == 2);
}

TEST_CASE("a client that breaks a rule is refused with the reason, and the others play on") {
    Party party;
    GameInstance& ann = party.join("ann");
    Rogue rogue(party);
    std::string reason;
    SECTION("silence") {
        driver_of(party.server).m_patience.answer = 0;
        reason = "it did not log in in time";
    }
    SECTION("a call before logging in") {
        rogue.call("Hero", "ask", rogue.question());
        reason = "forbidden message: a net::Call is out of turn";
    }
    SECTION("a message of the server's") {
        const auto writer = reflgen::binary::MessageWriter::of<net::Update>();
        rogue.socket =
            value_of(net::NetSocket::connect(driver_of(party.server).socket().address()));
        party.run_until([&] { return rogue.socket->poll().has_value(); });
        rogue.socket->send(0, writer.schema());
        rogue.socket->send(0, value_of(writer.write(net::Update())));
        rogue.connection =
            std::make_unique<net::NetConnection>(*rogue.socket, 0, net::Role::Client);
        reason = "forbidden message: the message is a net::Update";
    }
    SECTION("a call on another's pawn") {
        rogue.log_in();
        rogue.call("Hero", "ask", rogue.question());
        reason = "forbidden call: Radio::ask: the player does not own";
    }
    SECTION("a method that is not the server's") {
        rogue.log_in();
        rogue.call("rogue", "answer", {rogue.question().front()});
        reason = "forbidden call: Radio::answer: no such method is marked net.Server";
    }
    SECTION("arguments of other types") {
        rogue.log_in();
        rogue.call("rogue", "ask", {rogue.question().back(), rogue.question().front()});
        reason = "malformed call: Radio::ask: text: ";
    }
    CHECK_THAT(rogue.wait_for_refusal(), Catch::StartsWith(reason));
    CHECK_THAT(log::take_warnings().at(0), Catch::Contains(" is refused: " + reason));
    party.catch_up(ann);
    CHECK(player_states(ann.world()).size() == 1);
    CHECK(!ann.world().find_object("rogue"));
    CHECK(part_of<Radio>(party.server, "Hero")->m_heard.empty());
}

TEST_CASE("a call that races with the loss of its object is dropped") {
    Party party;
    party.join("ann");
    Rogue rogue(party);
    rogue.log_in();
    const GameObject pawn = party.server.world().find_object("rogue");
    auto& controller =
        *find_derived<Controller>({pawn.world(), find_derived<Pawn>(pawn)->m_controller});
    const Radio radio;
    value_of(add_component(controller.object(), reflgen::Ref{radio}));
    SECTION("it was left") { controller.unpossess(); }
    SECTION("it was destroyed") { party.server.world().destroy(pawn); }
    rogue.call("rogue", "ask", rogue.question());
    rogue.call("Hero", "ask", rogue.question(), 0);
    rogue.call("PlayerController", "ask", rogue.question());
    party.run_until([&] {
        return party.server.players().size() < 2 ||
               !controller.object().tryGetComponent<Radio>()->m_heard.empty();
    });
    CHECK(party.server.players().size() == 2);
    CHECK((!pawn || pawn.tryGetComponent<Radio>()->m_heard.empty()));
}

TEST_CASE("the server's travel takes its clients along") {
    Party party;
    party.write_map("b", beacon("Passed"));
    party.write_map("c", beacon("Reached"));
    GameInstance& ann = party.join("ann");
    const PlayerId id = owner_of(pawn_of(ann));
    for (const char* map : {"b", "c"}) {
        party.server.travel({map});
        party.server.tick(TestWorld::step, {});
        call_remote<Radio>(pawn_of(ann), "ask", std::string("stale"), 1);
    }
    part_of<Beacon>(party.server, "Reached")->m_level = 3;
    party.catch_up(ann);
    party.run_until([&] { return static_cast<bool>(pawn_of(ann)); });
    CHECK(owner_of(pawn_of(ann)) == id);
    CHECK(part_of<Beacon>(ann, "Reached")->m_level == 3);
    CHECK(part_of<Radio>(party.server, "Hero")->m_heard.empty());
    CHECK(log::take_warnings().empty());
}

TEST_CASE("an end that is busy for longer than the timeout is not lost") {
    Party party;
    GameInstance& busy = party.join("busy");
    GameInstance& waiting = party.connect("waiting", driver_of(party.server).socket().address());
    for (const auto start = net::Clock::now(); !net::has_waited(start, 5.5F);) {
        waiting.tick(TestWorld::step, {});
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    REQUIRE(!waiting.outcome());
    party.catch_up(waiting);
    party.catch_up(busy);
    CHECK(party.server.players().size() == 2);
}

TEST_CASE("a client gives up on a server that does not answer") {
    Party party;
    const auto mute = value_of(net::NetSocket::listen("127.0.0.1", 0));
    GameInstance& ann = party.connect("ann", mute->address());
    driver_of(ann).m_patience = {0, 0};
    party.run_until([&] { return ann.outcome().has_value(); });
    CHECK(support::error_of(ann.outcome().value_or(reflgen::Result<void>())).message() ==
          "no server answers at " + mute->address());
}

} // namespace sandbox::net_test
