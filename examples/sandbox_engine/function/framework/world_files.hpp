#pragma once

#include "function/framework/world.hpp"
#include "resource/level.hpp"
#include "resource/world.hpp"

#include <optional>
#include <string>

namespace sandbox {

/// By the end of its name.
bool is_level_url(std::string_view url);

/// The files that a world was loaded from.
class WorldFiles {
public:
    /// Reads the world and its default level. Only a world file that cannot be read is an error.
    /// The URL of an x.level.json stands for a world that has only that level.
    static reflgen::Result<WorldFiles> read(const AssetManager& assets, const std::string& url);
    /// Once. It makes the level the world's persistent one. The objects do not begin to play yet.
    std::vector<GameObject> create_objects(World& world);
    /// In place of that, for a saved game, which has its own objects.
    void skip_objects(World& world);
    /// create_objects, and then begin_play for each object.
    void spawn_objects(World& world);
    /// Reads, and spawns.
    static reflgen::Result<WorldFiles> load(World& world, const std::string& url);

    /// Writes the world, its levels and their definitions at their URLs under another root, or the
    /// same. Each level that is wholly in play is saved as it is now, and any other as its file has
    /// it. A file that could not be read is left alone. It includes those named by a field that is
    /// marked `save.Level` or `save.Definition`.
    [[nodiscard]] reflgen::Result<void> save(World& world, const std::filesystem::path& root) const;

    [[nodiscard]] const std::string& name() const { return m_world.m_name; }
    [[nodiscard]] const std::string& url() const { return m_url; }
    [[nodiscard]] std::string level_url() const;

    /// Until its objects are created. Null if it could not be read.
    [[nodiscard]] const LevelRes* level() const { return m_level ? &*m_level : nullptr; }
    /// Takes the place of the file's, before its objects are created.
    void set_level(LevelRes level) { m_level = std::move(level); }
    /// The level in play, as it is now.
    [[nodiscard]] reflgen::Result<LevelRes> level_of(World& world) const;

    /// What `read` would give after a save.
    [[nodiscard]] reflgen::Result<WorldFiles> as_played(World& world) const;

    [[nodiscard]] std::string character_name() const;
    void set_character_name(std::string name);

private:
    /// Leaves the level without its objects, and returns them with their ids.
    std::vector<ObjectInstanceRes> take_instances(World& world);

    std::string m_url;
    WorldRes m_world;
    /// Without its objects, once those are created. Empty if it could not be read.
    std::optional<LevelRes> m_level;
};

} // namespace sandbox
