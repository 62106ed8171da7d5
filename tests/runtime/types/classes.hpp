#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>

#include <string>
#include <vector>

namespace game {

STRUCT(Config) {
    enum class Mode { Easy, Hard };
    Mode mode = Mode::Hard;
};

namespace net {
STRUCT(Config) {
    enum class Mode { Client, Server };
    Mode mode = Mode::Server;
};
} // namespace net

STRUCT(Actor) {
    int m_id = 1;
};

/// The one who plays.
///   Says "hi" \ {{name}} 100%; ünïcödé??!
CLASS(Player : public Actor, Fields, Alias : "Hero", ui.Icon : "a,b\n\"c\"") {
    REFLECTION_BODY(Player);

public:
    /** Hit points. */
    META(Min:0, Max:100, ui.Tip:"@{};#", net.Replicated) int m_health = 100;
    META(Max:.5f) float m_speed = 0; ///< Metres a second.
    static constexpr int limit = 6;
#if WITH_CLOUD
    int m_cloud_slot = 3;
#endif
#if WITHOUT_CLOUD
    int m_local_slot = 4;
#endif

    [[nodiscard]] const std::string& secret() const { return m_secret; }

private:
    std::string m_secret = "none";
};

CLASS(Picky, WhiteListFields) {
public:
    META(Enable) int m_in = 1;
    int* m_out = nullptr;
};

// NOLINTNEXTLINE(readability-avoid-unconditional-preprocessor-if): the scanner must skip it too.
#if 0
STRUCT(NeverCompiled) { int x; };
#endif

/// The compiler gives it a copy constructor that does not compile, and no move constructor.
STRUCT(Pinned) {
    virtual ~Pinned() = default;
    std::vector<reflgen::Ptr<Actor>> actors;
};

} // namespace game
