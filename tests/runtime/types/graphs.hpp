// Objects that reach each other, with hooks that look at what they reach.
#pragma once

#include "types/older.hpp"

#include <reflgen/value.hpp>

#include <algorithm>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace graph {

STRUCT(Link) {
    std::shared_ptr<Link> next;
    std::weak_ptr<Link> previous;
    int value = 0;
    META(Transient) int length = 0;

    META(AfterLoad) void count() { length = next ? next->length + 1 : 1; }
};

STRUCT(Watcher) {
    std::weak_ptr<Cell> cell;
    META(Transient) int seen = -1;

    META(AfterLoad) void look() { seen = cell.expired() ? -1 : cell.lock()->value; }
    bool operator<(const Watcher& other) const { return seen < other.seen; }
};

STRUCT(Watchers) {
    Watcher alone;
    std::vector<Watcher> listed;
    std::map<std::string, Watcher> named;
    std::set<Watcher> sorted;
    std::vector<std::shared_ptr<Cell>> cells;
};

struct Parent;

STRUCT(Child) {
    std::weak_ptr<Parent> parent;
    std::string parents_name() const;
    META(Transient) std::string seen;

    META(AfterLoad) void look() { seen = parents_name(); }
};

/// With no move constructor, a vector that grows copies it, and the child with it.
STRUCT(Copied) {
    std::unique_ptr<Child> child = std::make_unique<Child>();

    Copied() = default;
    Copied(const Copied& other) : child(std::make_unique<Child>(*other.child)) {}
    Copied& operator=(const Copied&) = delete;
    ~Copied() = default;
};

STRUCT(Parent) {
    std::vector<std::shared_ptr<Child>> children;
    std::vector<Child> listed;
    std::map<std::string, Child> named;
    std::vector<std::vector<Copied>> copied;
    std::string name;
};

inline std::string Child::parents_name() const {
    return parent.expired() ? "" : parent.lock()->name;
}

STRUCT(Chained, Alias : "graph::Keeper") {
    std::shared_ptr<Link> head;
    std::shared_ptr<Link> tail;
};

/// Each object in the data that has a "value" gets 1 more.
inline void add_one(reflgen::Value& data) {
    if (reflgen::Value::Array* elements = data.as_array()) {
        std::ranges::for_each(*elements, add_one);
    } else if (reflgen::Value::Members* members = data.as_object()) {
        for (auto& [key, value] : *members) {
            key == "value" ? void(value = value.as_int().value_or(0) + 1) : add_one(value);
        }
    }
}

STRUCT(Route) {
    std::shared_ptr<Link> head;
    std::vector<Watcher> watchers;
    std::shared_ptr<Cell> cell;
};

STRUCT(NewRoute, Version : 1) {
    std::shared_ptr<Link> head;
    std::vector<Watcher> watchers;
    std::shared_ptr<Cell> cell;

    META(Migrate) static void migrate(reflgen::Value& data, int /*version*/) { add_one(data); }
};

STRUCT(Journey) {
    std::vector<Watcher> watchers;
    Route route;
};

STRUCT(NewJourney) {
    std::vector<Watcher> watchers;
    NewRoute route;
};

STRUCT(Junction) {
    struct ById {
        bool operator()(const std::shared_ptr<Junction>& one,
                        const std::shared_ptr<Junction>& other) const {
            return one->id < other->id;
        }
    };

    std::shared_ptr<Junction> next;
    std::set<std::shared_ptr<Junction>> by_address;
    std::set<std::shared_ptr<Junction>, ById> by_id;
    int id = 0;
    META(Transient) int twice = 0;

    META(AfterLoad) void rebuild() { twice = 2 * id; }
};

/// A default one is not fit to save.
STRUCT(Guarded) {
    std::unique_ptr<int> body;
    std::optional<int> pet{};
    std::optional<int> limit = 10;
    std::vector<std::optional<int>> slots{1};

    META(BeforeSave) void flush() const { ++*body; }
};

STRUCT(Typed, Alias : "graph::Loose") {
    std::vector<std::shared_ptr<Cell>> untyped;
    std::shared_ptr<Cell> cell;
};

STRUCT(Patched) {
    std::weak_ptr<Cell> outside;
    std::shared_ptr<Cell> first;
    std::shared_ptr<Cell> second;
    reflgen::Extra extra;
};

STRUCT(Cached) {
    std::string stored;
    META(Disable) std::vector<char> letters;

    META(BeforeSave) void flush() { stored.assign(letters.begin(), letters.end()); }
    META(AfterLoad) void rebuild() { letters.assign(stored.begin(), stored.end()); }
};

STRUCT(Timers) {
    std::chrono::minutes respawn{};
    META(AsNumber) std::vector<std::chrono::milliseconds> delays;
    std::map<std::chrono::seconds, int> marks;
};

STRUCT(Kinds, Alias : "graph::OlderKinds") {
    std::map<std::string, int> to_map;
    Cell to_class;
    std::map<std::string, int> to_text_keys;
    std::map<int, int> to_number_keys;
    std::map<std::string, int> from_pairs;
};

STRUCT(Timer, Version : 1, Alias : "graph::OlderTimer") {
    META(Transient) int ticks = 0;
    int seconds = 0;

    META(Migrate) static void migrate(reflgen::Value& data, int /*version*/) {
        data.set("seconds", data.find("wait")->as_int().value_or(-1) * 60);
        data.erase("wait");
    }
};

STRUCT(Renamed, Alias : "graph::Oldest") {
    META(Alias : "hp", Alias : "health") int life = 0;
};

STRUCT(Animal, Version : 1) {
    virtual ~Animal() = default;
    int legs = 0;
};

STRUCT(Bird) : Animal {
    int wings = 0;
};

STRUCT(Inner) {
    std::optional<int> limit;
};

STRUCT(Settings) {
    std::string name;
    std::string version;
    bool enabled = false;
    std::optional<int> absent;
    std::optional<int> preset = 3;
    Inner inner{5};
    std::vector<Inner> list;
    reflgen::Extra extra;
};

} // namespace graph
