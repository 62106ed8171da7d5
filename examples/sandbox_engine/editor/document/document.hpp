#pragma once

#include "editor/document/history.hpp"
#include "editor/document/level_file.hpp"
#include "editor/document/level_settings.hpp"
#include "function/framework/world_files.hpp"

#include <functional>
#include <memory>
#include <unordered_map>

namespace sandbox {

/// A world that is being edited, with its history.
///
/// Each step spawns its one object anew, so the world is always what loading it would give. That
/// ends the object's GameObject and its Refs: keep its ObjectId instead. What fails changes
/// nothing.
class Document {
public:
    static reflgen::Result<std::unique_ptr<Document>>
    open(AssetManager& assets, const std::string& url, const WorldSetup& set_up);

    World& world() { return m_world; }
    [[nodiscard]] const WorldFiles& files() const { return m_files; }

    /// The first call notes how the object is, so it must come before any change in place.
    ObjectId id_of(GameObject object);
    /// Tests false while the object is deleted.
    [[nodiscard]] GameObject find(ObjectId id) const;

    // Each of these is one step.

    /// With no URL, it has only a transform.
    reflgen::Result<ObjectId> create(const std::string& definition_url, const Vector3& position);
    reflgen::Result<ObjectId> duplicate(ObjectId id);
    /// The player stays the player.
    reflgen::Result<void> rename(ObjectId id, const std::string& name);
    reflgen::Result<void> destroy(ObjectId id);
    reflgen::Result<void> add_component(ObjectId id, const std::string& type_name);
    reflgen::Result<void> remove_component(ObjectId id, const std::string& type_name);
    /// Makes it the definition's again, also if it was removed.
    reflgen::Result<void> revert_component(ObjectId id, const std::string& type_name);

    // Widgets and handles change live components and settings in place, over many frames.

    LevelSettings& settings() { return m_settings; }
    /// Says that this object was changed, or with ObjectId::None, the settings.
    void changed_in_place(ObjectId id, std::string label);
    /// Makes one step of those changes. Any other edit, undo and saving do this first.
    void finish_edit();

    /// Returns the object that the step was about.
    reflgen::Result<ObjectId> travel(Direction direction);
    [[nodiscard]] const History& history() const { return m_history; }

    [[nodiscard]] bool is_dirty() const { return m_unfinished || !m_history.is_saved(); }
    /// Replaces the level's file, atomically.
    reflgen::Result<SaveOutcome> save(OnConflict on_conflict = OnConflict::Stop);
    /// Keeps the unsaved steps for a crash. `open` recovers them.
    void autosave();
    /// The same, whether or not there are new ones. Says where they are.
    reflgen::Result<std::filesystem::path> write_autosave();
    void drop_autosave();

private:
    struct Tracked {
        GameObject object;
        /// Its instance as of its last step, or "null" while it is deleted.
        std::string text;
    };

    using LiveEdit = std::function<reflgen::Result<void>(GameObject object)>;

    explicit Document(AssetManager& assets) : m_world(assets) {}

    reflgen::Result<ObjectInstanceRes> begin_edit(ObjectId id);
    reflgen::Result<void> edit_live(ObjectId id, const std::string& label, const LiveEdit& edit);
    reflgen::Result<ObjectId> insert(ObjectInstanceRes instance, std::size_t place);
    reflgen::Result<void> commit_live(ObjectId id, const std::string& label);
    reflgen::Result<void> commit(Step step, const std::optional<ObjectInstanceRes>& instance);
    reflgen::Result<void> apply(const Step& step, Direction direction);
    void respawn(ObjectId id, const std::optional<ObjectInstanceRes>& instance, std::size_t place);
    void use_settings();
    void roll_back(ObjectId id);
    [[nodiscard]] Step step_on(ObjectId id, std::string label) const;

    World m_world;
    WorldFiles m_files;
    /// Empty if the level could not be read.
    std::optional<LevelFile> m_file;
    /// Since the last autosave.
    bool m_has_new_steps = false;
    LevelSettings m_settings;
    /// As of the last step.
    std::string m_settings_text;
    /// Only the objects that id_of was asked about, so that a large level costs nothing.
    std::unordered_map<ObjectId, Tracked> m_tracked;
    std::uint64_t m_last_id = 0;
    History m_history;
    std::optional<Step> m_unfinished;
};

} // namespace sandbox
