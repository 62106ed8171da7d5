#include "flow/streaming/streaming.hpp"

#include "flow/actors/controller.hpp"
#include "flow/streaming/level_stream.hpp"
#include "function/camera/cameras.hpp"
#include "function/transform/transforms.hpp"

#include <cmath>
#include <limits>

namespace sandbox {
namespace {

/// One level's file, however its URL is spelled.
struct StreamedFile {
    /// The object that asks for it in this frame, if any.
    GameObject asker;
    std::optional<LevelStream> stream;
    /// It is tried again only once it has not been wanted.
    bool has_failed = false;
};

struct StreamedFiles {
    std::map<std::string, StreamedFile> by_name;
    /// Normalizing a path is too slow for each frame.
    std::map<std::string, reflgen::Result<std::string>> names_of_urls;

    const reflgen::Result<std::string>& name_of(const AssetManager& assets,
                                                const std::string& url) {
        const auto known = names_of_urls.find(url);
        return known != names_of_urls.end()
                   ? known->second
                   : names_of_urls.emplace(url, assets.name_of(url)).first->second;
    }
};

/// The players' pawns, or else the view. Bots load nothing.
std::vector<glm::vec3> places_of_players(World& world) {
    std::vector<glm::vec3> places;
    for (const PlayerController* controller : all_derived<PlayerController>(world)) {
        if (controller->pawn()) {
            places.push_back(pose_of(controller->pawn()).position);
        }
    }
    if (places.empty()) {
        places.push_back(view_of(world).eye);
    }
    return places;
}

bool is_near_a_player(GameObject object, const StreamingLevel& level,
                      const std::vector<glm::vec3>& players) {
    if (level.m_load_distance < 0 || level.m_unload_margin < 0 ||
        std::isnan(level.m_load_distance + level.m_unload_margin)) {
        warn_about(object, "load_distance and unload_margin must be 0 or more");
    }
    const float margin = level.m_is_wanted && level.m_unload_margin > 0 ? level.m_unload_margin : 0;
    const glm::vec3 place = pose_of(object).position;
    return level.m_load_distance > 0 && std::ranges::any_of(players, [&](const glm::vec3& player) {
               return glm::distance(player, place) <= level.m_load_distance + margin;
           });
}

/// Makes the object its file's asker, unless it has no right to.
reflgen::Result<void> claim_file(GameObject object, const std::string& url) {
    World& world = object.world();
    auto& files = world.service<StreamedFiles>();
    if (const Level* owner = record_of(object).owner; owner != &world.persistent_level()) {
        return reflgen::Error(url + ": only an object of the persistent level can stream a level" +
                              (owner->url.empty() ? "" : ", and this one is in " + owner->url));
    }
    const reflgen::Result<std::string>& name = files.name_of(world.assets(), url);
    if (!name) {
        return name.error();
    }
    if (const auto& persistent = files.name_of(world.assets(), world.persistent_level().url);
        persistent && *persistent == *name) {
        return reflgen::Error(url + " is the persistent level, which cannot be streamed");
    }
    GameObject& asker = files.by_name[*name].asker;
    if (asker) {
        return reflgen::Error(url + " is streamed already, by \"" + asker.name() + '"');
    }
    asker = object;
    return {};
}

void read_requests(World& world) {
    for (auto& [name, file] : world.service<StreamedFiles>().by_name) {
        file.asker = {};
    }
    std::vector<glm::vec3> players;
    world.entities().each<StreamingLevel>([&](Entity entity, StreamingLevel& level) {
        const GameObject object(world, entity);
        const reflgen::Result<void> claimed = claim_file(object, level.m_level_url);
        if (!claimed) {
            warn_about(object, "level_url: " + claimed.error().message());
            level.m_is_loaded = false;
        }
        if (world.has_authority()) {
            if (players.empty() && level.m_load_distance > 0) {
                players = places_of_players(world);
            }
            level.m_is_wanted =
                claimed && (is_near_a_player(object, level, players) || level.m_is_requested);
        }
    });
}

bool has_a_thread_to_spare(World& world) {
    constexpr int most_threads = 2;
    return std::ranges::count_if(world.service<StreamedFiles>().by_name, [](const auto& entry) {
               return entry.second.stream && entry.second.stream->is_reading();
           }) < most_threads;
}

/// `spent` counts the objects that all levels have dealt with in this frame.
void follow_request(World& world, StreamedFile& file, std::size_t& spent) {
    static const StreamingLevel nobodys{};
    const auto* asked = file.asker.tryGetComponentConst<StreamingLevel>();
    const StreamingLevel& request = asked != nullptr ? *asked : nobodys;
    file.has_failed = file.has_failed && request.m_is_wanted;
    if (request.m_is_wanted && !file.stream && !file.has_failed &&
        (request.m_is_blocking || has_a_thread_to_spare(world))) {
        file.stream.emplace(world, saved::StreamProgress{request.m_level_url});
    }
    if (!file.stream) {
        return;
    }
    const bool blocks = request.m_is_blocking && request.m_is_wanted;
    if (blocks || world.service<StreamingSettings>().is_repeatable) {
        file.stream->wait_for_files();
    }
    const std::size_t most = std::max(request.m_objects_per_frame, 1U);
    const std::size_t allowed =
        blocks ? std::numeric_limits<std::size_t>::max() : most - std::min(most, spent);
    std::size_t left = allowed;
    file.stream->advance(request.m_is_wanted, left);
    spent += allowed - left;
    if (file.stream->has_ended()) {
        file.has_failed = file.stream->has_failed();
        file.stream.reset();
    }
}

void stream_levels(World& world, float /*seconds*/) {
    read_requests(world);
    auto& files = world.service<StreamedFiles>().by_name;
    std::size_t spent = 0;
    for (auto& [name, file] : files) {
        follow_request(world, file, spent);
        if (auto* level = file.asker.tryGetComponent<StreamingLevel>()) {
            level->m_is_loaded = file.stream && file.stream->is_complete();
        }
    }
    std::erase_if(files,
                  [](const auto& entry) { return !entry.second.asker && !entry.second.stream; });
}

} // namespace

void saved::Streams::capture(World& world) {
    for (const auto& [name, file] : world.service<StreamedFiles>().by_name) {
        if (file.stream) {
            m_streams.push_back(file.stream->progress());
        }
    }
}

void saved::Streams::restore(World& world) const {
    auto& files = world.service<StreamedFiles>();
    for (const StreamProgress& progress : m_streams) {
        if (const reflgen::Result<std::string>& name =
                files.name_of(world.assets(), progress.m_url)) {
            files.by_name[*name].stream.emplace(world, progress);
        }
    }
    for (StreamingLevel* request : all_derived<StreamingLevel>(world)) {
        const reflgen::Result<std::string>& name =
            files.name_of(world.assets(), request->m_level_url);
        const auto file = name ? files.by_name.find(*name) : files.by_name.end();
        request->m_is_loaded = file != files.by_name.end() && file->second.stream &&
                               file->second.stream->is_complete();
    }
}

void add_streaming_module(World& world) { world.add_system({TickGroup::Input, stream_levels}); }

} // namespace sandbox
