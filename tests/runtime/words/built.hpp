#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>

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

} // namespace built
