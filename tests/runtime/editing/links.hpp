// Types with links, and with ids in all the places that for_each must find.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/context.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/traits.hpp>
#include <reflgen/value.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

namespace links {

STRUCT(Named) {
    META(Key) std::string name;
};
STRUCT(Weighed) {
    int weight = 0;
};

STRUCT(Room) : Weighed, Named {
    META(Link) Room* next = nullptr;
    META(Transient) std::string next_name;

    META(AfterLoad) void look() { next_name = next != nullptr ? next->name : ""; }
};

/// Trivially copyable, so that its lists take the quick paths.
STRUCT(Cell) {
    int value = 0;
    META(Link) const Cell* peer = nullptr;
};

STRUCT(Point, AsArray) {
    float x = 0;
    float y = 0;
};

STRUCT(House) {
    META(Link) Named* first = nullptr;
    std::vector<Room> rooms;
    std::vector<std::unique_ptr<Room>> owned;
    std::vector<std::shared_ptr<Room>> shared;
    reflgen::Ptr<Weighed> any;
    std::unordered_map<std::string, Room> by_name;
    std::optional<Room> attic;
    std::vector<Cell> cells;
    std::vector<Point> points;
    META(Link) Point* corner = nullptr;
    META(Link) std::vector<Room*> tour;
    META(Link) std::map<int, Weighed*> loads;
    META(Transient) Room scratch;
};

STRUCT(Tree) {
    int value = 0;
    std::vector<std::unique_ptr<Tree>> children;
    META(Link) Tree* parent = nullptr;
};

/// Builds its list anew at each save.
STRUCT(Rebuilt) {
    std::vector<Cell> cells;
    META(Link) Cell* last = nullptr;
    META(Transient) int saves = 0;

    META(BeforeSave) void rebuild() {
        cells = std::vector<Cell>(static_cast<std::size_t>(++saves) + 2);
        last = &cells.back();
    }
};

STRUCT(Street) {
    std::vector<Room> rooms;
    META(Link) Room* shop = nullptr;
};

STRUCT(Lane) : Street {};

STRUCT(Id) {
    int number = 0;

    auto operator<=>(const Id&) const = default;
};

/// Saved as an Id.
class Wrapped {
public:
    int number = 0;
};

/// Saved as a pointer that nothing else has.
class Boxed {
public:
    int number = 0;
};

} // namespace links

template <> struct reflgen::AdapterTraits<links::Boxed> {
    using Saved = std::shared_ptr<links::Id>;
    static Saved save(const links::Boxed& boxed) {
        return std::make_shared<links::Id>(links::Id{boxed.number});
    }
    static void load(links::Boxed& boxed, const Saved& id) { boxed.number = id ? id->number : 0; }
};

template <> struct reflgen::AdapterTraits<links::Wrapped> {
    using Saved = links::Id;
    static Saved save(const links::Wrapped& wrapped) { return {wrapped.number}; }
    static void load(links::Wrapped& wrapped, Saved id) { wrapped.number = id.number; }
};

namespace links {

STRUCT(Chain) : Weighed {
    Id id;
    std::shared_ptr<Chain> next;
};

STRUCT(Everywhere) {
    REFLECTION_BODY(Everywhere);

public:
    Id plain;
    std::array<Id, 2> pair{};
    std::optional<Id> maybe;
    std::variant<int, Id> either;
    std::set<Id> set;
    std::map<Id, std::unique_ptr<Id>> map;
    std::shared_ptr<Chain> one;
    std::shared_ptr<Chain> same;
    std::weak_ptr<Chain> weak;
    reflgen::Ptr<Weighed> any;
    Wrapped wrapped;
    META(Transient) Id unsaved;
    META(Disable) int sets = 0;

    [[nodiscard]] META(Get:"guarded") const Id& guarded() const { return m_guarded; }
    META(Set:"guarded") void set_guarded(Id id) {
        m_guarded = id;
        ++sets;
    }

private:
    META(Disable) Id m_guarded;
};

STRUCT(Fixed) {
    const Id id;
    Id loose;
};

} // namespace links
