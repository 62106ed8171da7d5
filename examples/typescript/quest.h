#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace game {

enum class Rarity { Common, Rare };

STRUCT(Goal) {
    /// Shown in the journal, as in quests/*/intro.
    std::string text;
};

STRUCT(Reach) : Goal {
    std::array<float, 3> place{};
};

/// Something for the player to do.
STRUCT(Quest) {
    META(Required) std::string title;
    std::optional<int> minutes;
    std::vector<reflgen::Ptr<Goal>> goals;
    std::map<std::string, Rarity> loot;
    std::variant<int, std::string> giver;
    META(Transient) bool is_tracked = false;
};

} // namespace game
