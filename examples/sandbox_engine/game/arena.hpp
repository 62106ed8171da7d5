#pragma once

#include "game/coin.hpp"
#include "game/party_mode.hpp"

#include <random>

namespace sandbox {

/// Saves a random engine in the standard's text form.
struct DiceState {
    using Saved = std::string;

    static std::string save(const std::mt19937& dice);
    static void load(std::mt19937& dice, const std::string& state);
};

/// A race for coins, in any world: the first to score_limit wins, or the best at time_limit.
CLASS(Arena, Fields) : public PartyMode {
    REFLECTION_BODY(Arena);

public:
    /// The world to go back to afterwards. With none, the result stays.
    META(url.Option) std::string m_lobby;

    Arena();

    reflgen::Result<void> init_game(const Url& url, const Url& inherited) override;
    void start_match() override;
    void end_match() override;
    META(Enable) void tick(float seconds) override;

    // Its phases call these.

    void choose_places();
    void spawn_coins();
    void add_bots();

private:
    /// To the nearest pawn within reach.
    void offer(Coin& coin);
    Vector3 take_free_place();
    [[nodiscard]] int best_score() const;

    /// The level's own, if it has one.
    Entity m_character;
    META(Adapter:"DiceState") std::mt19937 m_random;
    /// Those where no coin is.
    std::vector<Vector3> m_free_places;
    /// Of the match, and then of showing its result.
    float m_seconds_left = 0;
};

} // namespace sandbox
