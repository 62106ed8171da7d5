#include "app/editor_engine.hpp"

#include "editor/document/rescue.hpp"
#include "editor/editor.hpp"

namespace sandbox {

EditorEngine::EditorEngine() = default;
EditorEngine::~EditorEngine() = default;

reflgen::Result<void> EditorEngine::init(const EngineHost& host) {
    m_host = host;
    return {};
}

reflgen::Result<void> EditorEngine::start() {
    const Url url = world_url(m_host);
    auto document = Document::open(*m_host.game.assets, url.path, m_host.game.set_up);
    if (!document) {
        return document.error();
    }
    m_workspace = std::make_unique<Workspace>(*std::move(document), m_host.game.set_up, url);
    if (const Options& options = *m_host.options; !options.no_render) {
        m_editor =
            std::make_unique<Editor>(*m_workspace, *m_host.scripts, m_host.window,
                                     glm::uvec2(options.size[0], options.size[1]), options.data);
        if (!options.input.empty()) {
            m_editor->show_world_camera();
        }
    }
    return {};
}

InputState EditorEngine::read_input(const InputState& from_window, float seconds) {
    return m_editor ? m_editor->update(seconds) : from_window;
}

void EditorEngine::tick(float seconds, const InputState& input) {
    m_workspace->tick(seconds, input);
}

void EditorEngine::present(RenderSnapshot& snapshot) { m_editor->present(snapshot); }

reflgen::Result<void> EditorEngine::stop() {
    if (m_workspace->has_quit()) {
        return {};
    }
    if (m_editor) {
        m_editor->finish_typing();
    }
    return rescue_unsaved_work(m_workspace->document());
}

// Closing the window only asks, since the editor may first have a question.
bool EditorEngine::wants_to_quit() const { return m_workspace->has_quit(); }

std::string EditorEngine::title() const {
    const Document& document = m_workspace->document();
    std::string title = document.files().name() + (document.is_dirty() ? "*" : "");
    if (m_workspace->is_asking()) {
        title += " (save?)";
    } else if (const PlaySession* game = m_workspace->game()) {
        title += game->is_paused() ? " (paused)" : " (playing)";
    }
    return title + " - reflgen sandbox editor";
}

World& EditorEngine::world() { return m_workspace->world(); }

reflgen::Result<void> EditorEngine::save(const std::filesystem::path& root) {
    Document& document = m_workspace->document();
    return document.files().save(document.world(), root);
}

} // namespace sandbox
