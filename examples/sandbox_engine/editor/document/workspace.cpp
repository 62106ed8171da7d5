#include "editor/document/workspace.hpp"

#include "core/log.hpp"

namespace sandbox {

Workspace::Workspace(std::unique_ptr<Document> document, WorldSetup set_up, Url play_options)
    : m_set_up(std::move(set_up)), m_play_options(std::move(play_options)),
      m_document(std::move(document)) {}

void Workspace::tick(float seconds, const InputState& input) {
    constexpr float seconds_between_autosaves = 2;
    m_seconds_to_autosave -= seconds;
    if (m_seconds_to_autosave <= 0 && !m_has_quit) {
        m_seconds_to_autosave = seconds_between_autosaves;
        m_document->autosave();
    }
    if (m_game) {
        const unsigned travels = m_game->travels();
        m_game->tick(seconds, input);
        m_selected_in_game = m_game->travels() == travels ? m_selected_in_game : GameObject();
    } else {
        m_document->world().tick(seconds, input);
    }
}

GameObject Workspace::selected() const {
    return m_game ? m_selected_in_game : m_document->find(m_selected);
}

void Workspace::select(GameObject object) {
    if (m_game) {
        m_selected_in_game = object;
    } else {
        m_selected = m_document->id_of(object);
        m_document->finish_edit();
    }
}

void Workspace::select_result(const reflgen::Result<ObjectId>& result) {
    if (log::check(result)) {
        m_selected = *result;
    }
}

void Workspace::changed_in_place(std::string label) {
    if (!m_game) {
        m_document->changed_in_place(selected() ? m_selected : ObjectId::None, std::move(label));
    }
}

void Workspace::create(const std::string& definition_url, const Vector3& position) {
    if (!m_game) {
        select_result(m_document->create(definition_url, position));
    }
}

void Workspace::duplicate_selected() {
    if (!m_game && selected()) {
        select_result(m_document->duplicate(m_selected));
    }
}

void Workspace::delete_selected() {
    if (!m_game && selected()) {
        log::check(m_document->destroy(m_selected));
    }
}

void Workspace::travel(Direction direction) {
    m_document->finish_edit();
    if (!m_game && m_document->history().next(direction) != nullptr) {
        select_result(m_document->travel(direction));
    }
}

bool Workspace::save(OnConflict on_conflict) {
    const reflgen::Result<SaveOutcome> saved = m_document->save(on_conflict);
    m_save_failure = saved ? "" : saved.error().message();
    m_conflict = saved ? saved->conflict : "";
    if (!saved || !m_conflict.empty()) {
        log::error("not saved: " + m_save_failure + m_conflict);
        return false;
    }
    log::info("saved " + m_document->files().level_url() +
              (saved->has_outside_edits ? ", with the edits that were made outside" : ""));
    // In play the document must stay. Each later save then merges again.
    if (saved->has_outside_edits && !m_game) {
        replace_document(std::string(m_document->files().url()));
    }
    return true;
}

void Workspace::play_or_stop() {
    if (m_game) {
        m_selected = m_document->id_of(m_game->original_of(std::exchange(m_selected_in_game, {})));
        m_game.reset();
        return;
    }
    m_document->finish_edit();
    m_document->autosave();
    if (auto game = PlaySession::start(*m_document, m_set_up, m_play_options); log::check(game)) {
        m_game = *std::move(game);
        m_selected_in_game = m_game->copy_of(m_document->find(m_selected));
    }
}

void Workspace::open_world(const std::string& url) {
    ask_before([this, url] { replace_document(url); });
}

void Workspace::replace_document(const std::string& url) {
    auto opened = Document::open(m_document->world().assets(), url, m_set_up);
    if (log::check(opened)) {
        m_selected = ObjectId::None;
        m_selected_in_game = {};
        m_game.reset();
        m_document = *std::move(opened);
        m_save_failure.clear();
        log::info("opened " + url);
    }
}

void Workspace::quit() {
    ask_before([this] { m_has_quit = true; });
}

void Workspace::ask_before(std::function<void()> action) {
    m_document->finish_edit();
    m_waiting = std::move(action);
    if (!m_document->is_dirty()) {
        answer(Answer::Discard);
    }
}

void Workspace::answer(Answer answer) {
    const OnConflict on_conflict = m_conflict.empty() ? OnConflict::Stop : OnConflict::KeepOurs;
    if (!is_asking() || (answer == Answer::Save && !save(on_conflict))) {
        return;
    }
    m_conflict.clear();
    const std::function<void()> action = std::exchange(m_waiting, nullptr);
    if (answer != Answer::Cancel && action) {
        m_document->drop_autosave();
        action();
    }
}

} // namespace sandbox
