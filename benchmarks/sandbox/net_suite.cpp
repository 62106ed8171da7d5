// The tick of a server with 16 clients that all move, and what it sends them.
#include "core/log.hpp"
#include "flow/actors/pawn.hpp"
#include "function/modules.hpp"

#include "function/transform/transforms.hpp"
#include "harness/clocks.hpp"
#include "harness/report.hpp"
#include "net/enet_driver.hpp"
#include "resource/level.hpp"
#include "suites.hpp"

#include <algorithm>
#include <list>
#include <stdexcept>
#include <thread>

namespace bench {
namespace {

constexpr std::size_t client_count = 16;
constexpr int ticks_per_second = 60;
constexpr double tick_milliseconds_target = 16.7;

void check_net(bool is_right) {
    if (!is_right || !sandbox::log::take_warnings().empty()) {
        throw std::runtime_error("wrong result from: the network");
    }
}

/// The sandbox's own world, with more objects that stand still.
void write_crowded_world(const std::filesystem::path& root, std::size_t more_objects) {
    using enum std::filesystem::copy_options;
    std::filesystem::create_directories(root / "asset");
    std::filesystem::copy(BENCH_SANDBOX_DATA "/asset/", root / "asset",
                          recursive | overwrite_existing);
    const sandbox::AssetManager assets(root);
    const auto files = sandbox::WorldFiles::read(assets, sandbox::EngineConfig().m_default_world);
    sandbox::LevelRes level;
    check_net(files && assets.read(files->level_url(), reflgen::Ref{level}));
    for (std::size_t count = 0; count < more_objects; ++count) {
        sandbox::ObjectInstanceRes& object = level.m_objects.emplace_back();
        object.m_name = "Stone " + std::to_string(count);
        object.m_instanced_components.emplace_back(
            reflgen::make_ptr<sandbox::TransformComponent>());
    }
    check_net(static_cast<bool>(assets.save(files->level_url(), reflgen::Ref{level})));
}

/// A server and its clients, on loopback. They take turns on one thread.
class Match {
public:
    explicit Match(const std::filesystem::path& root) : m_assets(root) {
        const sandbox::Url world{sandbox::EngineConfig().m_default_world};
        check_net(static_cast<bool>(add_game().start({world, std::nullopt, 0}, std::nullopt)));
        for (std::size_t count = 0; count < client_count; ++count) {
            const sandbox::GameStart start{.world = {},
                                           .local_player = "Client " + std::to_string(count),
                                           .server = sandbox::Url{socket().address()}};
            check_net(static_cast<bool>(add_game().start(start, std::nullopt)));
        }
    }
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    ~Match() {
        for (sandbox::GameInstance& game : m_games) {
            // So that it does not wait for one who has left.
            game.tick(0, {});
            game.shutdown();
        }
        sandbox::log::take_warnings();
    }

    sandbox::net::NetSocket& socket() {
        return dynamic_cast<sandbox::ENetDriver&>(*m_games.front().net_driver()).socket();
    }

    /// Returns the milliseconds of CPU that the server's tick took.
    double tick(const sandbox::InputState& input) {
        const auto start = sandbox::net::Clock::now();
        const double before = thread_milliseconds();
        m_games.front().tick(1.0F / ticks_per_second, {});
        const double taken = thread_milliseconds() - before;
        std::for_each(std::next(m_games.begin()), m_games.end(),
                      [&](auto& client) { client.tick(1.0F / ticks_per_second, input); });
        std::this_thread::sleep_until(start + std::chrono::microseconds(16'667));
        return taken;
    }

    /// Until each client has all 16 pawns just where the server has them. Returns those places.
    std::map<std::string, glm::vec3> settle() {
        for (int ticks = 0;; ++ticks) {
            check_net(ticks < 60 * ticks_per_second);
            m_longest_while_settling = std::max(m_longest_while_settling, tick({}));
            auto truth = pawns_of(m_games.front());
            if (ticks > ticks_per_second && truth.size() == client_count &&
                std::ranges::all_of(m_games, [&](auto& game) { return pawns_of(game) == truth; })) {
                return truth;
            }
        }
    }

    [[nodiscard]] double longest_while_settling() const { return m_longest_while_settling; }

private:
    static std::map<std::string, glm::vec3> pawns_of(sandbox::GameInstance& game) {
        std::map<std::string, glm::vec3> places;
        for (const sandbox::Pawn* pawn : sandbox::all_derived<sandbox::Pawn>(game.world())) {
            if (pawn->m_player != 0) {
                places[pawn->object().name()] = sandbox::pose_of(pawn->object()).position;
            }
        }
        return places;
    }

    sandbox::GameInstance& add_game() {
        m_games.emplace_back().init({&m_assets, {}, sandbox::add_engine_modules});
        return m_games.back();
    }

    sandbox::AssetManager m_assets;
    /// The server is the first.
    std::list<sandbox::GameInstance> m_games;
    double m_longest_while_settling = 0;
};

Row measure_match(const std::string& title, std::size_t more_objects) {
    const std::filesystem::path root = std::filesystem::path(BENCH_WORK_FOLDER) / "net";
    write_crowded_world(root, more_objects);
    Match match(root);
    const auto before = match.settle();
    const double joining = match.longest_while_settling();

    // All run in circles.
    constexpr int seconds = 5;
    std::vector<double> times(std::size_t{seconds} * ticks_per_second);
    match.socket().take_bytes_sent();
    std::ranges::generate(times, [&] { return match.tick({{sandbox::Key::W}, {0.01F, 0}}); });
    const auto bytes = static_cast<double>(match.socket().take_bytes_sent());
    for (const auto& [name, place] : match.settle()) {
        check_net(place != before.at(name));
    }
    std::ranges::sort(times);
    return {title, decimal(times[times.size() / 2], 2),
            against_target(times.back(), tick_milliseconds_target), decimal(joining, 2),
            decimal(bytes / client_count / seconds)};
}

} // namespace

void run_net_suite(const Options& /*options*/) {
    print_table({{"a server with 16 moving clients", "median tick, ms of CPU", "longest tick, ms",
                  "longest as all join, ms", "bytes per client per second"},
                 measure_match("our world", 0),
                 measure_match("with 10,000 more objects", 10'000)});
}

} // namespace bench
