#pragma once

#include "app/engine.hpp"
#include "app/hud.hpp"

namespace sandbox {

/// Runs one GameInstance.
CLASS(GameEngine, WhiteListFields) : public Engine {
    REFLECTION_BODY(GameEngine);

public:
    ~GameEngine() override;

    reflgen::Result<void> init(const EngineHost& host) override;
    reflgen::Result<void> start() override;
    InputState read_input(const InputState& from_window, float seconds) override;
    void tick(float seconds, const InputState& input) override;
    void present(RenderSnapshot& snapshot) override;
    reflgen::Result<void> stop() override;

    void forget_types() override;
    [[nodiscard]] bool is_joining() const override;
    [[nodiscard]] bool wants_to_quit() const override;
    [[nodiscard]] std::string title() const override;
    World& world() override { return m_game->world(); }
    reflgen::Result<void> save(const std::filesystem::path& root) override;
    reflgen::Result<void> save_game(const std::filesystem::path& file) override {
        return m_game->save_game(file);
    }

private:
    [[nodiscard]] GameStatus status() const;

    EngineHost m_host;
    reflgen::Ptr<GameInstance> m_game;
    /// Made when it first has something to show.
    std::unique_ptr<Hud> m_hud;
    std::string m_headline;
};

} // namespace sandbox
