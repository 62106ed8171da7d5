#pragma once

#include "flow/streaming/packed_level.hpp"
#include "flow/streaming/stream_progress.hpp"
#include "function/framework/world.hpp"

#include <future>
#include <memory>

namespace sandbox {

/// One stay of a level in a world, from the reading of its file to the end of its last object.
///
/// Its objects are dormant until all have been created and have run postLoadResource. So they can
/// find each other, and nothing falls through a floor that comes later in the file.
class LevelStream {
public:
    /// Begins to read the file, and adds the level to the world's. For a loaded game, which has
    /// that level already, it goes on from where it was.
    LevelStream(World& world, saved::StreamProgress progress);

    [[nodiscard]] const saved::StreamProgress& progress() const { return m_progress; }

    /// Once it has not been wanted, it goes on to its end. `budget` is lessened by the objects that
    /// it has dealt with.
    void advance(bool is_wanted, std::size_t& budget);
    void wait_for_files() const;

    [[nodiscard]] bool is_reading() const { return m_progress.m_stage == Stage::Reading; }
    [[nodiscard]] bool is_complete() const { return m_progress.m_stage == Stage::Complete; }
    /// Nothing of it is left in the world.
    [[nodiscard]] bool has_ended() const { return m_progress.m_stage == Stage::Ended; }
    /// If it cannot be loaded, it warns and ends by itself.
    [[nodiscard]] bool has_failed() const { return m_has_failed; }

private:
    using Stage = saved::StreamStage;

    void take_files();
    void create(std::size_t& budget);
    /// Goes on to the next stage once it has visited all objects.
    void visit(void (*step)(GameObject), Stage next, std::size_t& budget);
    void destroy(std::size_t& budget);
    void fail(const reflgen::Error& error);

    World& m_world;
    std::list<Level>::iterator m_level;
    saved::StreamProgress m_progress;
    /// Until `m_reading` has ended, only its thread uses this. It gives up once we let go.
    std::shared_ptr<PackedLevel> m_packed = std::make_shared<PackedLevel>();
    std::shared_future<reflgen::Result<void>> m_reading;
    /// The objects at the start of the file that a loaded game has already.
    std::size_t m_to_skip = 0;
    bool m_has_failed = false;
};

} // namespace sandbox
