#include "flow/streaming/level_stream.hpp"

#include "flow/base/steps.hpp"
#include "flow/streaming/streaming.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/objects.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {
namespace {

reflgen::Result<void> read_level_into(const std::weak_ptr<PackedLevel>& target,
                                      AssetManager& assets, const std::string& url,
                                      bool decodes_textures) {
    auto packed =
        PackedLevel::read(assets, url, decodes_textures, [&] { return target.expired(); });
    if (!packed) {
        return packed.error();
    }
    if (const std::shared_ptr<PackedLevel> still_wanted = target.lock()) {
        *still_wanted = *std::move(packed);
    }
    return {};
}

} // namespace

LevelStream::LevelStream(World& world, saved::StreamProgress progress)
    : m_world(world), m_level(std::ranges::find(std::next(world.levels().begin()),
                                                world.levels().end(), progress.m_url, &Level::url)),
      m_progress(std::move(progress)) {
    const std::string url = m_progress.m_url;
    if (m_level == world.levels().end()) {
        m_level = world.levels().insert(m_level, Level{url});
    }
    if (m_progress.m_stage > Stage::Creating) {
        return;
    }
    m_progress.m_stage = Stage::Reading;
    m_to_skip = m_progress.m_objects.size();
    note_step("LoadStreamLevel", url);
    m_reading =
        world.assets().in_background([target = std::weak_ptr(m_packed), &assets = world.assets(),
                                      url, is_drawn = world.service<StreamingSettings>().is_drawn] {
            return read_level_into(target, assets, url, is_drawn);
        });
}

void LevelStream::wait_for_files() const {
    if (m_progress.m_stage == Stage::Reading) {
        m_reading.wait();
    }
}

void LevelStream::advance(bool is_wanted, std::size_t& budget) {
    if (m_progress.m_stage == Stage::Reading) {
        take_files();
    }
    // A file is read to its end, so that a request that flickers starts no more than one thread.
    if ((!is_wanted || m_level->must_reload) && m_progress.m_stage > Stage::Reading &&
        m_progress.m_stage < Stage::Destroying) {
        note_step("UnloadStreamLevel", m_level->url);
        m_progress.m_stage = Stage::Destroying;
    }
    if (m_progress.m_stage == Stage::Creating) {
        create(budget);
    }
    if (m_progress.m_stage == Stage::PostLoading) {
        visit(post_load_dormant, Stage::Waking, budget);
    }
    if (m_progress.m_stage == Stage::Waking) {
        visit(wake, Stage::Complete, budget);
    }
    m_level->is_complete = is_complete();
    if (m_progress.m_stage == Stage::Destroying) {
        destroy(budget);
    }
}

void LevelStream::take_files() {
    if (m_reading.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_progress.m_stage = Stage::Creating;
        if (const reflgen::Result<void> read = std::exchange(m_reading, {}).get(); !read) {
            fail(read.error());
        }
        for (const ObjectId& id : m_packed->ids()) {
            if (const GameObject other = m_world.find_by_id(id);
                other && record_of(other).owner != &*m_level) {
                m_progress.m_new_ids[id] = id_from(stable_hash({m_level->url, id}));
            }
        }
    }
}

void LevelStream::create(std::size_t& budget) {
    while (budget > 0 && !m_packed->is_empty()) {
        reflgen::Result<std::vector<ObjectInstanceRes>> instances =
            m_packed->take(m_to_skip > 0 ? m_to_skip : budget);
        if (!instances) {
            // A script has changed the type of a field meanwhile.
            fail(reflgen::Error(m_level->url + ": " + instances.error().message()));
            return;
        }
        if (m_to_skip > 0) {
            m_to_skip -= instances->size();
            continue;
        }
        for (ObjectInstanceRes& instance : *instances) {
            change_ids(instance, m_progress.m_new_ids);
            const GameObject object = create_from(m_world, instance, &*m_level);
            change_references(object, m_progress.m_new_ids);
            record_of(object).is_from_file = true;
            m_level->add_to_roster(instance);
            make_dormant(object);
            m_progress.m_objects.push_back(object);
        }
        budget -= instances->size();
    }
    if (m_packed->is_empty()) {
        m_progress.m_stage = Stage::PostLoading;
    }
}

void LevelStream::visit(void (*step)(GameObject), Stage next, std::size_t& budget) {
    for (; budget > 0 && m_progress.m_visited < m_progress.m_objects.size(); --budget) {
        if (const GameObject object(m_world, m_progress.m_objects[m_progress.m_visited++]);
            !is_doomed(object)) {
            step(object);
        }
    }
    if (m_progress.m_visited >= m_progress.m_objects.size()) {
        m_progress.m_visited = 0;
        m_progress.m_stage = next;
    }
}

void LevelStream::destroy(std::size_t& budget) {
    m_packed = nullptr;
    if (m_progress.m_objects.empty()) {
        // The game may have given it more. And those that we doom last until the tick group ends.
        std::ranges::copy_if(
            m_world.objects(), std::back_inserter(m_progress.m_objects),
            [&](GameObject object) { return record_of(object).owner == &*m_level; });
    }
    if (m_progress.m_objects.empty()) {
        m_world.levels().erase(m_level);
        m_progress.m_stage = Stage::Ended;
    }
    for (; budget > 0 && !m_progress.m_objects.empty(); --budget) {
        const GameObject object(m_world, m_progress.m_objects.back());
        for (const GameObject& below : with_descendants(std::span(&object, object ? 1 : 0))) {
            // Such as a player on a raft. Only the level's own objects go with it.
            if (record_of(below).owner != &*m_level &&
                record_of(parent_of(below)).owner == &*m_level) {
                log::check(reparent(below, {}));
            }
        }
        m_world.destroy(object);
        m_progress.m_objects.pop_back();
    }
}

void LevelStream::fail(const reflgen::Error& error) {
    log::warn(error.message());
    m_has_failed = true;
    m_progress.m_stage = Stage::Destroying;
}

} // namespace sandbox
