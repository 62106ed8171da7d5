#pragma once

#include "editor/document/definitions.hpp"
#include "editor/document/history.hpp"
#include "editor/document/level_file.hpp"
#include "editor/document/level_settings.hpp"
#include "function/framework/world_files.hpp"

#include <memory>
#include <unordered_map>

namespace sandbox {

/// What an object is to become. With no instance, it is deleted.
struct ObjectEdit {
    ObjectId id;
    std::optional<ObjectInstanceRes> instance;
    /// Its index in the level, if it is new.
    std::size_t place = 0;
};

/// A world that is being edited, with its history. edits.hpp has the commands.
///
/// Each step builds its objects anew, so the world is always what loading it would give. That ends
/// the Refs to their components. What fails changes nothing.
class Document {
public:
    static reflgen::Result<std::unique_ptr<Document>>
    open(AssetManager& assets, const std::string& url, const WorldSetup& set_up);

    World& world() { return m_world; }
    [[nodiscard]] const WorldFiles& files() const { return m_files; }
    Definitions& definitions() { return m_definitions; }

    /// Notes how the object is, so it must come before any change in place. It tests false if there
    /// is no such object, or that cannot be edited.
    GameObject watch(const ObjectId& id);

    /// Makes one step of the edits, and of any change to the settings. Watch the objects first.
    reflgen::Result<void> commit(std::string label, const std::vector<ObjectEdit>& edits,
                                 std::optional<DefinitionChange> of_definition = {});
    /// The same for objects that have been changed in place.
    reflgen::Result<void> commit_live(std::string label, const ObjectIds& ids);

    // Widgets and handles change live components and settings in place, over many frames.

    LevelSettings& settings() { return m_settings; }
    /// Says that these objects were changed, or with none, the settings.
    void changed_in_place(const ObjectIds& ids, std::string label);
    /// Makes one step of those changes. Any other edit, undo and saving do this first.
    void finish_edit();

    /// Returns the objects that the step was about.
    reflgen::Result<ObjectIds> travel(Direction direction);
    [[nodiscard]] const History& history() const { return m_history; }

    [[nodiscard]] bool is_dirty() const { return m_unfinished || !m_history.is_saved(); }
    /// Replaces the level's file, atomically.
    reflgen::Result<SaveOutcome> save(OnConflict on_conflict = OnConflict::Stop);
    /// Writes the level to a new file, with its comments. The document stays as it is.
    reflgen::Result<void> save_copy(const std::string& url);
    /// Keeps the unsaved steps for a crash. `open` recovers them.
    void autosave();
    /// The same, whether or not there are new ones. Says where they are.
    reflgen::Result<std::filesystem::path> write_autosave();
    void drop_autosave();

private:
    struct Unfinished {
        std::string label;
        ObjectIds objects;
    };

    explicit Document(AssetManager& assets) : m_world(assets), m_definitions(m_world) {}

    [[nodiscard]] reflgen::Result<Step> step_for(const std::vector<ObjectEdit>& edits) const;
    reflgen::Result<void> apply(const Step& step, Direction direction);
    void put_in_world(const std::vector<ObjectEdit>& edits);
    void use_settings();
    void roll_back(const ObjectIds& ids);
    /// Calls use(LevelFile&, LevelRes) with the level as it is now.
    template <class Use> auto with_level(Use use);

    World m_world;
    Definitions m_definitions;
    WorldFiles m_files;
    /// An error if the level could not be read.
    reflgen::Result<LevelFile> m_file = reflgen::Error("no level is open");
    /// Since the last autosave.
    bool m_has_new_steps = false;
    LevelSettings m_settings;
    /// As of the last step.
    std::string m_settings_text;
    /// Each instance as of its last step, but only those that are watched, so that a large level
    /// costs nothing.
    std::unordered_map<ObjectId, std::string> m_texts;
    History m_history;
    std::optional<Unfinished> m_unfinished;
};

} // namespace sandbox
