#include "editor/document/workspace.hpp"

#include "core/log.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/names.hpp"

#include <ranges>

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
        m_game->tick(seconds, input);
        if (m_game->has_quit()) {
            play_or_stop();
        }
        return;
    }
    constexpr float seconds_between_refreshes = 0.25F;
    m_seconds_to_refresh -= seconds;
    if (m_seconds_to_refresh <= 0) {
        m_seconds_to_refresh = seconds_between_refreshes;
        m_document->definitions().refresh();
    }
    m_document->world().tick(seconds, input);
}

GameObject Workspace::selected() {
    for (const ObjectId& id : m_selected | std::views::reverse) {
        if (const GameObject object = world().find_by_id(id)) {
            return object;
        }
    }
    return {};
}

std::vector<GameObject> Workspace::selection() {
    std::vector<GameObject> objects;
    for (const ObjectId& id : m_selected) {
        if (const GameObject object = world().find_by_id(id)) {
            objects.push_back(object);
        }
    }
    return objects;
}

ObjectIds Workspace::selected_ids() {
    ObjectIds ids = m_selected;
    std::erase_if(ids, [&](const ObjectId& id) { return !world().find_by_id(id); });
    return ids;
}

void Workspace::select_all(std::span<const GameObject> objects) {
    ObjectIds ids(objects.size());
    std::ranges::transform(objects, ids.begin(), &GameObject::id);
    select_result(ids);
}

void Workspace::toggle(GameObject object) {
    ObjectIds ids = selected_ids();
    if (std::erase(ids, object.id()) == 0) {
        ids.push_back(object.id());
    }
    select_result(ids);
}

void Workspace::select_result(const reflgen::Result<ObjectIds>& result) {
    if (log::check(result)) {
        m_document->finish_edit();
        m_selected = *result;
        // One that is selected in play is watched too, since it stays selected afterwards.
        std::erase_if(m_selected, [&](const ObjectId& id) {
            return m_document->world().find_by_id(id) && !m_document->watch(id);
        });
    }
}

void Workspace::changed_in_place(std::string label) {
    if (!m_game) {
        m_document->changed_in_place(selected_ids(), std::move(label));
    }
}

void Workspace::create(const std::string& definition_url, const Vector3& position) {
    if (!m_game) {
        select_result(
            edit::create(*m_document, definition_url, position).transform([](const ObjectId& id) {
                return ObjectIds{id};
            }));
    }
}

void Workspace::duplicate_selected() {
    if (!m_game && selected()) {
        select_result(edit::duplicate(*m_document, selected_ids()));
    }
}

void Workspace::delete_selected() {
    if (!m_game && selected()) {
        log::check(edit::destroy(*m_document, selected_ids()));
    }
}

void Workspace::set_parent(const ObjectIds& ids, const ObjectId& parent) {
    if (!m_game) {
        log::check(edit::set_parent(*m_document, ids, parent));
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

reflgen::Result<void> Workspace::save_as(const std::string& url) {
    return m_document->save_copy(url).transform([&] {
        log::info("saved " + url);
        m_document->drop_autosave();
        replace_document(url);
    });
}

reflgen::Result<void> Workspace::new_level(const std::string& url) {
    AssetManager& assets = m_document->world().assets();
    return path_for_new_file(assets, url).transform([&](const std::filesystem::path& /*path*/) {
        ask_before([this, url, &assets] {
            // Asking has taken time.
            const LevelRes empty{};
            if (log::check(path_for_new_file(assets, url)) &&
                log::check(assets.save(url, reflgen::Ref{empty}))) {
                replace_document(url);
            }
        });
    });
}

void Workspace::play_or_stop() {
    if (m_game) {
        m_game.reset();
        return;
    }
    m_document->finish_edit();
    m_document->autosave();
    if (auto game = PlaySession::start(*m_document, m_set_up, m_play_options); log::check(game)) {
        m_game = *std::move(game);
    }
}

void Workspace::open_world(const std::string& url) {
    ask_before([this, url] { replace_document(url); });
}

void Workspace::replace_document(const std::string& url) {
    auto opened = Document::open(m_document->world().assets(), url, m_set_up);
    if (log::check(opened)) {
        m_selected.clear();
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
