// A read plan takes values of one of a document's types into one of today's.
#pragma once

#include "binary/schema.hpp"
#include "binary/steps.hpp"

#include <reflgen/registry.hpp>

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <vector>

namespace reflgen::detail::binary {

class Reader;
struct ReadPlan;

/// Returns the value's end, or null after an error.
using ReadFunction = const char* (*)(Reader& in, const char* at, const ReadPlan& plan, void* value);

struct ReadPlan : Layout {
    /// One of the document's fields or alternatives.
    struct Match {
        /// For a field that is gone, it skips and warns. Null for an alternative that is gone.
        const ReadPlan* plan;
        /// Among today's fields or alternatives. Empty if it is gone.
        std::optional<std::size_t> position;
    };

    /// A type that a pointer has met.
    struct Pointee {
        /// In the schema.
        std::optional<std::uint64_t> number{};
        const ReadPlan* plan = nullptr;
        /// See pointee_offset.
        std::optional<std::size_t> offset{};
    };

    ReadPlan(const Node& from, const TypeInfo& to)
        : node(from), type(to), table(to.table), details(to.table.details), size(to.table.size),
          least_sizes{from.extents[0].least, from.extents[1].least}, has_extra(from.has_extra),
          has_hooks(!to.after_load.empty()) {}

    template <class Table> [[nodiscard]] const Table& details_as() const {
        return *static_cast<const Table*>(details);
    }

    const Node& node;
    const TypeInfo& type;
    // Copied from those two, since a read mostly waits for chains of loads.
    TypeTable& table;
    const void* details;
    std::size_t size;
    std::array<std::uint64_t, 2> least_sizes;
    bool has_extra;
    bool has_hooks;

    ReadFunction read = nullptr;
    bool is_other_kind = false;
    /// Of elements in turn, of a key and a value, or of what is held.
    std::vector<const ReadPlan*> parts;
    std::vector<Match> matches;
    std::vector<Step<ReadPlan>> steps;
    /// Of a field that is gone.
    std::string_view key;

    /// The last read that warned of that field.
    mutable std::uint64_t warned_in = 0;
    /// At their numbers in the schema, which wrap around. Empty until it has met one.
    mutable std::vector<Pointee> pointees;
    mutable bool is_good_root = false;
    /// Of a good root: those that lie in no class.
    mutable std::vector<const ReadPlan*> outermost_pointers;
};

/// The plans for one schema and one state of the registries. They are made as they are needed, so
/// only one thread may use them.
class ReadPlans {
public:
    ReadPlans(std::shared_ptr<const Schema> schema, const Registry* registry,
              bool has_transient = false);

    [[nodiscard]] const Schema& schema() const { return *m_schema; }
    /// Whether the types that the plans lead to are still the right ones.
    [[nodiscard]] bool is_current(const Registry* registry) const;
    [[nodiscard]] bool has_transient() const { return m_has_transient; }
    /// A number for each read.
    std::uint64_t next_read() { return ++m_reads; }

    const ReadPlan& plan(const Node& node, const TypeInfo& type);

private:
    struct Entry {
        ReadPlan* plan = nullptr;
        bool is_finished = false;
    };

    Entry& entry(const Node& node, const TypeInfo& type);
    const ReadPlan* started(const Node& node, const TypeInfo& type) {
        return entry(node, type).plan;
    }
    /// Asked only for what today's type holds by value, so it ends.
    const ReadPlan& finished(const Node& node, const TypeInfo& type);

    // Each returns null if the kinds differ.
    ReadFunction match(ReadPlan& plan);
    ReadFunction match_holders(ReadPlan& plan);
    ReadFunction match_adapter(ReadPlan& plan);
    ReadFunction match_elements(ReadPlan& plan);
    ReadFunction match_variant(ReadPlan& plan);
    ReadFunction match_class(ReadPlan& plan);
    ReadPlan::Match match_field(const ReadPlan& owner, const Node::Part& field);

    std::shared_ptr<const Schema> m_schema;
    const Registry* m_registry;
    bool m_has_transient;
    std::uint64_t m_stamp;
    std::uint64_t m_reads = 0;
    std::deque<ReadPlan> m_plans;
    std::map<std::pair<const Node*, const TypeInfo*>, Entry> m_entries;
    std::vector<const ReadPlan*> m_unfinished;
};

} // namespace reflgen::detail::binary
