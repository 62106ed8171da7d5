#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/result.hpp>

#include <chrono>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace built {

/// The rows that Seat's constructor was given.
inline std::vector<int> constructed_rows;

STRUCT(Seat) {
    explicit Seat(int row_) : row(row_), label("row " + std::to_string(row_)) {
        constructed_rows.push_back(row_);
    }
    auto operator<=>(const Seat&) const = default;

    int row;
    bool is_taken = false;
    META(Disable) std::string label;
};

STRUCT(Ticket) {
    const int number;
    Seat seat;
    int price = 10;
};

STRUCT(Badge) {
    const std::string owner = "nobody";
    int level = 1;
};

CLASS(Range) {
public:
    META(Enable) explicit Range(int low, int high = 100)
        : m_low(low), m_high(high), m_size(static_cast<long long>(high) - low) {}

    META(Get:"low") int low() const { return m_low; }
    META(Get:"high") int high() const { return m_high; }
    [[nodiscard]] long long size() const { return m_size; }

private:
    int m_low;
    int m_high;
    META(Disable) long long m_size;
};

STRUCT(Hall) {
    std::weak_ptr<Seat> favourite;
    std::vector<Seat> seats;
    std::list<Ticket> tickets;
    std::optional<Seat> spare;
    std::map<std::string, Seat> by_name;
    std::map<Seat, Seat> swaps;
    std::set<Seat> broken;
    std::variant<int, Seat> either;
    std::unique_ptr<Seat> boxed;
    reflgen::Ptr<Seat> owned;
    std::vector<std::shared_ptr<Seat>> shared;
    Range range{1, 2};
};

STRUCT(Node) {
    explicit Node(int id_) : id(id_) {}
    int id;
    std::weak_ptr<Node> self;
};

STRUCT(Entity) {
    const int id;
    std::shared_ptr<Badge> badge{};
    META(OmitEmpty) std::string name = "new";
    META(Disable) int cache = 0;
};

STRUCT(Order) {
    explicit Order(std::shared_ptr<Badge> buyer_)
        : buyer(std::move(buyer_)), level(buyer ? buyer->level : 0) {}
    std::shared_ptr<Badge> seller;
    std::shared_ptr<Badge> buyer;
    int count = 1;
    META(Disable) int level;
};

STRUCT(Chain) {
    explicit Chain(int id_) : id(id_) {}
    int id;
    std::shared_ptr<Chain> next;
};

struct OrNothing {
    using Saved = std::string;
    static Saved save(int number) {
        return {static_cast<Saved::size_type>(number + 1), 'x', Saved::allocator_type()};
    }
    static void load(int& number, const Saved& marks) {
        number = static_cast<int>(marks.size()) - 1;
    }
};

STRUCT(Odd) {
    META(Adapter:"OrNothing", OmitEmpty) const int number;
    META(Untagged, AsNumber) std::variant<std::string, std::chrono::seconds> wait;
};

CLASS(Limits) {
public:
    int other = 0;
    META(Get) int low() const { return m_low; }
    META(Set) reflgen::Result<void> set_low(int low) {
        if (low > m_high) {
            return reflgen::Error("it is above the other");
        }
        m_low = low;
        return {};
    }
    META(Get) int high() const { return m_high; }
    META(Set) void set_high(int high) { m_high = high; }

private:
    int m_low = 0;
    int m_high = 100;
};

} // namespace built
