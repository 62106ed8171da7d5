#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace rpg {

enum class Side { Red, Blue };

STRUCT(Vec) {
    float x = 0;
    float y = 0;
};

STRUCT(Loot) {
    std::string name;
    int count = 1;
    META(Disable) int secret = 0;
};

STRUCT(Quest, All) {
    META(Key) std::string title;
    int stage = 0;
    META(Link) Quest* after = nullptr;

    void rename(const std::string& to) { title = to; }
};

STRUCT(Animal) {
    int legs = 4;
};
STRUCT(Dog) : Animal {
    std::string trick;
};

STRUCT(Friend) {
    int number = 0;
    std::shared_ptr<Friend> next;
};

STRUCT(Party) {
    std::shared_ptr<Friend> leader;
    reflgen::Value notes;
    std::vector<Party> within;
};

STRUCT(Sum) {
    std::variant<int, std::vector<Sum>> terms;
};

STRUCT(Badge) {
    const std::string motto;
    int rank = 0;
};

/// Someone who plays.
/// @param is no annotation here.
STRUCT(Hero, All) {
    REFLECTION_BODY(Hero);

public:
    /// Up to 100.
    META(Alias:"hp") int health = 100;
    std::uint8_t level = 1;
    std::uint64_t id = 0;
    unsigned bits : 3 = 0;
    bool is_awake = true;
    META(Name:"full name") std::string name;
    Side side = Side::Red;
    Vec at;
    Vec goal;
    std::vector<Loot> items;
    std::vector<int> marks;
    std::array<Vec, 2> ends{};
    std::vector<Quest> quests;
    std::vector<std::unique_ptr<Loot>> hoard;
    std::map<std::string, Loot> worn;
    std::set<int> seen;
    std::optional<Vec> home;
    std::variant<int, std::string, Vec> mood;
    reflgen::Ptr<Animal> pet;
    std::shared_ptr<Friend> best;
    std::weak_ptr<Friend> rival;
    std::vector<Badge> badges;
    std::chrono::milliseconds delay{};
    reflgen::Value notes;

    int heal(int amount = 1) { return health += amount; }
    int heal(const Loot& potion) { return health += 10 * potion.count; }
    void push(Vec& target) const { target.x += at.x; }
    [[nodiscard]] Vec doubled() const { return {at.x * 2, at.y * 2}; }
    void befriend(std::shared_ptr<Friend> other) { best = std::move(other); }
    Loot& give(const std::string& what) { return items.emplace_back(Loot{what}); }
    void drop_first() { items.erase(items.begin()); }
    void fail() const { throw std::runtime_error(name + " fails"); }
    static Hero spawn(Side on) {
        Hero hero;
        hero.side = on;
        return hero;
    }

    META(lua.Lookup) Loot* stashed(int index) { return index == 0 ? m_stash.get() : nullptr; }
    Loot& restock() { return *(m_stash = std::make_unique<Loot>(Loot{"stock"})); }
    void lose_stash() { m_stash.reset(); }

    [[nodiscard]] META(Get:"speed") Vec speed() const { return m_speed; }
    META(Set:"speed") reflgen::Result<void> set_speed(Vec speed) {
        if (speed.x > 9) {
            return reflgen::Error("too fast");
        }
        m_speed = speed;
        return {};
    }

private:
    META(Disable) Vec m_speed;
    META(Disable) std::unique_ptr<Loot> m_stash;
};

} // namespace rpg
