#include "function/framework/world_files.hpp"

#include "core/log.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/derived_components.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/level_character.hpp"
#include "function/framework/object_ids.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/objects.hpp"

#include <set>

namespace sandbox {
namespace {

reflgen::Result<std::vector<ObjectInstanceRes>> objects_of(World& world, const Level& level) {
    std::vector<ObjectInstanceRes> instances;
    for (const GameObject& object : world.objects()) {
        if (record_of(object).owner != &level) {
            continue;
        }
        reflgen::Result<ObjectInstanceRes> instance = instance_of(object);
        if (!instance) {
            return instance.error();
        }
        instances.push_back(*std::move(instance));
    }
    return instances;
}

/// The URLs in the fields of components that have this property.
std::vector<std::string> urls_named_in(World& world, std::string_view property) {
    std::vector<std::string> urls;
    for (const reflgen::Ref& component : all_derived(world, reflgen::type_of<Component>())) {
        for (const reflgen::Field& field : component.type().fields()) {
            if (!field.property(property)) {
                continue;
            }
            if (auto url = component.field(field)->get<std::string>();
                url && world.assets().path_of(*url)) {
                urls.push_back(*std::move(url));
            }
        }
    }
    return urls;
}

/// Goes on after an error, so that as much as possible is saved, and keeps the first.
class WorldSaver {
public:
    WorldSaver(AssetManager& source, const std::filesystem::path& root)
        : m_source(source), m_target(root) {
        std::error_code no_such_folder;
        m_is_in_place = std::filesystem::equivalent(root, source.root(), no_such_folder);
    }

    void save_changed(const std::string& url, reflgen::Ref value) {
        m_saved.insert(name_of(url));
        note(m_target.save(url, value));
    }

    /// What is named comes before what names it, should the save be cut short.
    void save_level(const std::string& url, const LevelRes& level) {
        carry_over_definitions(&level);
        save_changed(url, reflgen::Ref{level});
    }

    void save_streamed(World& world, const Level& streamed) {
        // Only its objects are in play. The rest is as the file has it, if that is still there.
        LevelRes level;
        std::ignore = m_source.read(streamed.url, reflgen::Ref{level});
        if (auto objects = objects_of(world, streamed)) {
            level.m_objects = *std::move(objects);
            save_level(streamed.url, level);
        } else {
            note(objects.error());
        }
    }

    /// In its own root the file is there already, with its comments.
    template <class T> const T* carry_over(const std::string& url) {
        const T* value = !url.empty() && !m_is_in_place && !m_saved.contains(name_of(url))
                             ? m_source.load<T>(url)
                             : nullptr;
        if (value != nullptr) {
            save_changed(url, reflgen::Ref{*value});
        }
        return value;
    }

    void carry_over_definitions(const LevelRes* level) {
        for (std::size_t index = 0; level != nullptr && index < level->m_objects.size(); ++index) {
            carry_over<ObjectDefinitionRes>(level->m_objects[index].m_definition);
        }
    }

    [[nodiscard]] reflgen::Result<void> status() const { return m_status; }

private:
    [[nodiscard]] std::string name_of(const std::string& url) const {
        const reflgen::Result<std::string> name = m_source.name_of(url);
        return name ? *name : url;
    }

    void note(reflgen::Result<void> outcome) {
        if (m_status) {
            m_status = std::move(outcome);
        }
    }

    AssetManager& m_source;
    AssetManager m_target;
    bool m_is_in_place;
    std::set<std::string> m_saved;
    reflgen::Result<void> m_status;
};

} // namespace

bool is_level_url(std::string_view url) {
    return url.ends_with(".level.json") || url.ends_with(".level.bin");
}

std::string WorldFiles::level_url() const {
    return m_world.m_default_level_url.empty() && !m_world.m_level_urls.empty()
               ? m_world.m_level_urls.front()
               : m_world.m_default_level_url;
}

reflgen::Result<WorldFiles> WorldFiles::read(const AssetManager& assets, const std::string& url) {
    WorldFiles files;
    files.m_url = url;
    const bool is_level = is_level_url(url);
    if (is_level) {
        files.m_world = {std::filesystem::path(url).stem().stem().string(), {}, url};
    }
    if (const reflgen::Result<void> read = assets.read(
            url, is_level ? reflgen::Ref{files.m_level.emplace()} : reflgen::Ref{files.m_world});
        !read) {
        const bool is_missing = read.error().code() == reflgen::ErrorCode::Io;
        return is_missing ? reflgen::Error(read.error().message() + "; the root is " +
                                           assets.root().string())
                          : read.error();
    }
    if (is_level) {
        return files;
    }
    if (files.level_url().empty()) {
        return reflgen::Error(url + ": the world names no level; give it a \"default_level_url\"");
    }
    if (const auto read = assets.read(files.level_url(), reflgen::Ref{files.m_level.emplace()});
        !read) {
        log::warn(read.error().message());
        files.m_level.reset();
    }
    return files;
}

std::vector<ObjectInstanceRes> WorldFiles::take_instances(World& world) {
    if (!m_level) {
        return {};
    }
    give_ids(*m_level, level_url());
    std::vector<ObjectInstanceRes> instances = std::exchange(m_level->m_objects, {});
    const std::string& name = m_level->m_character_name;
    const auto character = std::ranges::find(instances, name, &ObjectInstanceRes::m_name);
    if (name.empty()) {
        return instances;
    }
    if (character == instances.end()) {
        log::warn(level_url() + ": character_name: no object is called \"" + name + '"');
    } else if (const auto kept = world.service<LevelCharacter>().keep(
                   *character, static_cast<std::size_t>(character - instances.begin()));
               !kept) {
        log::warn(about(name, "it cannot be copied: " + kept.error().message()));
    }
    return instances;
}

void WorldFiles::skip_objects(World& world) { take_instances(world); }

std::vector<GameObject> WorldFiles::create_objects(World& world) {
    Level& level = world.persistent_level() = {level_url(), true};
    if (!m_level) {
        record_of(world.create_object(level_url())).is_broken = true;
        return {};
    }
    world.set_gravity(to_glm(m_level->m_gravity));
    const std::string character = m_level->m_character_name;
    std::vector<GameObject> objects;
    for (const ObjectInstanceRes& instance : take_instances(world)) {
        record_of(objects.emplace_back(create_from(world, instance))).is_from_file = true;
        level.add_to_roster(instance);
    }
    // So that a level which was saved in play does not give out the ids of that run again, and a
    // client does not give out the server's.
    world.set_id_seed(level.roster + (world.has_authority() ? 0 : std::uint64_t{1} << 63U));
    if (!character.empty()) {
        world.set_player(world.find_object(character));
    }
    for (const GameObject& object : objects) {
        if (const ObjectId& parent = record_of(object).parent;
            !parent.empty() && !world.find_by_id(parent)) {
            warn_about(object, "parent: no object of its level has the id \"" + parent + '"');
        }
    }
    return objects;
}

void WorldFiles::spawn_objects(World& world) {
    for (const GameObject& object : create_objects(world)) {
        begin_play(object);
    }
}

reflgen::Result<WorldFiles> WorldFiles::load(World& world, const std::string& url) {
    reflgen::Result<WorldFiles> files = read(world.assets(), url);
    if (files) {
        files->spawn_objects(world);
    }
    return files;
}

reflgen::Result<WorldFiles> WorldFiles::as_played(World& world) const {
    reflgen::Result<LevelRes> level = level_of(world);
    if (!level) {
        return level.error();
    }
    WorldFiles copy;
    copy.m_url = m_url;
    copy.m_world = m_world;
    copy.m_level = *std::move(level);
    return copy;
}

std::string WorldFiles::character_name() const { return m_level ? m_level->m_character_name : ""; }

void WorldFiles::set_character_name(std::string name) {
    if (m_level) {
        m_level->m_character_name = std::move(name);
    }
}

reflgen::Result<LevelRes> WorldFiles::level_of(World& world) const {
    if (!m_level) {
        return reflgen::Error(level_url() + ": the level could not be read; mend the file first");
    }
    auto objects = objects_of(world, world.persistent_level());
    if (!objects) {
        return objects.error();
    }
    // It leaves play with its player, and the level could not be played without it.
    if (const auto& kept = world.service<LevelCharacter>();
        !world.is_editor_mode() && kept.exists() &&
        std::ranges::count(*objects, m_level->m_character_name, &ObjectInstanceRes::m_name) == 0) {
        reflgen::Result<ObjectInstanceRes> character = kept.instance();
        if (!character) {
            return character.error();
        }
        const auto place =
            static_cast<std::ptrdiff_t>(std::min(kept.place_in_file(), objects->size()));
        objects->insert(objects->begin() + place, *std::move(character));
    }
    return LevelRes{from_glm(world.gravity()), m_level->m_character_name, *std::move(objects),
                    m_level->m_extra};
}

reflgen::Result<void> WorldFiles::save(World& world, const std::filesystem::path& root) const {
    WorldSaver saver(world.assets(), root);
    for (const Level& level : world.levels()) {
        if (level.is_complete && &level != &world.persistent_level()) {
            saver.save_streamed(world, level);
        }
    }
    for (const std::string& url : urls_named_in(world, "save.Definition")) {
        saver.carry_over<ObjectDefinitionRes>(url);
    }
    if (m_level) {
        const reflgen::Result<LevelRes> level = level_of(world);
        if (!level) {
            return level.error();
        }
        saver.save_level(level_url(), *level);
    }
    std::vector<std::string> others = urls_named_in(world, "save.Level");
    others.insert(others.end(), m_world.m_level_urls.begin(), m_world.m_level_urls.end());
    for (const std::string& url : others) {
        saver.carry_over_definitions(saver.carry_over<LevelRes>(url));
    }
    saver.carry_over<WorldRes>(m_url);
    return saver.status();
}

} // namespace sandbox
