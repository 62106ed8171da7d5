#pragma once

#include "app/engine.hpp"

#include <memory>

namespace sandbox {

class Editor;
class Workspace;

/// Runs the editor, whose play mode has a GameInstance of its own.
CLASS(EditorEngine, WhiteListFields) : public Engine {
    REFLECTION_BODY(EditorEngine);

public:
    EditorEngine();
    ~EditorEngine() override;

    reflgen::Result<void> init(const EngineHost& host) override;
    reflgen::Result<void> start() override;
    InputState read_input(const InputState& from_window, float seconds) override;
    void tick(float seconds, const InputState& input) override;
    void present(RenderSnapshot& snapshot) override;
    /// Rescues unsaved work.
    reflgen::Result<void> stop() override;

    [[nodiscard]] bool wants_to_quit() const override;
    [[nodiscard]] std::string title() const override;
    World& world() override;
    reflgen::Result<void> save(const std::filesystem::path& root) override;

private:
    EngineHost m_host;
    std::unique_ptr<Workspace> m_workspace;
    /// The workspace's panels. Null under --no-render.
    std::unique_ptr<Editor> m_editor;
};

} // namespace sandbox
