#pragma once

#include "editor/document/document.hpp"
#include "editor/document/play_session.hpp"

namespace sandbox {

/// All that the panels share: the document, the game if one runs, and the selection. Its commands
/// are those of the menus. They log their failures, and those that edit do nothing during play.
class Workspace {
public:
    enum class Answer { Save, Discard, Cancel };

    /// Play uses the URL's options.
    Workspace(std::unique_ptr<Document> document, WorldSetup set_up, Url play_options = {});

    Document& document() { return *m_document; }
    /// Null while editing.
    PlaySession* game() { return m_game.get(); }
    /// The one that is shown: the game's, or else the edited one.
    World& world() { return m_game ? m_game->world() : m_document->world(); }
    void tick(float seconds, const InputState& input);

    // The selection is by id, so it lasts into play and out of it.

    /// The object that was selected last, of `world()`. It tests false if there is none.
    [[nodiscard]] GameObject selected();
    /// Those that are there now, with that one last.
    [[nodiscard]] std::vector<GameObject> selection();
    [[nodiscard]] ObjectIds selected_ids();
    void select(GameObject object) { select_all(std::span(&object, 1)); }
    void select_all(std::span<const GameObject> objects);
    /// Adds it to the selection, or takes it out.
    void toggle(GameObject object);

    /// The selected objects, or with none the settings, were changed in place. In play it is no
    /// step.
    void changed_in_place(std::string label);

    void create(const std::string& definition_url, const Vector3& position);
    void duplicate_selected();
    void delete_selected();
    void set_parent(const ObjectIds& ids, const ObjectId& parent);
    /// Selects what it changed.
    void travel(Direction direction);
    /// If edits made outside conflict with ours, it waits for an answer, of which Save keeps ours.
    bool save(OnConflict on_conflict = OnConflict::Stop);
    /// Writes the level to a new file, and goes on in that one. The old file stays as it is.
    reflgen::Result<void> save_as(const std::string& url);
    void play_or_stop();

    // With unsaved work, these three wait for an answer.

    /// It fails at once if the file is there.
    reflgen::Result<void> new_level(const std::string& url);
    /// Or a level.
    void open_world(const std::string& url);
    void quit();
    [[nodiscard]] bool is_asking() const { return m_waiting || !m_conflict.empty(); }
    /// If saving fails, the question stays.
    void answer(Answer answer);
    [[nodiscard]] bool has_quit() const { return m_has_quit; }
    /// Empty unless that is the question.
    [[nodiscard]] const std::string& conflict() const { return m_conflict; }
    /// Empty if the last save succeeded.
    [[nodiscard]] const std::string& save_failure() const { return m_save_failure; }

private:
    void replace_document(const std::string& url);
    void ask_before(std::function<void()> action);
    void select_result(const reflgen::Result<ObjectIds>& result);

    WorldSetup m_set_up;
    Url m_play_options;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<PlaySession> m_game;
    ObjectIds m_selected;
    std::function<void()> m_waiting;
    std::string m_save_failure;
    std::string m_conflict;
    float m_seconds_to_autosave = 0;
    float m_seconds_to_refresh = 0;
    bool m_has_quit = false;
};

} // namespace sandbox
