#pragma once

#include "binary/input.hpp"
#include "binary/read_plan.hpp"
#include "document/shared_objects.hpp"

#include <reflgen/ref.hpp>

namespace reflgen::detail::binary {

/// One read of a message into a typed value.
class Reader : public Input {
public:
    Reader(std::string_view message, ReadPlans& plans, const ReadOptions& options)
        : Input(message, plans.schema(), options), m_plans(plans), m_serial(plans.next_read()),
          m_has_filter(options.filter) {}

    void read_all(const TypeInfo& type, void* value);

    ReadPlans& plans() { return m_plans; }
    [[nodiscard]] std::uint64_t serial() const { return m_serial; }

    /// Whether each field must be looked at by itself. Nothing that holds one is then a copy.
    [[nodiscard]] bool goes_by_field() const { return m_has_filter || has_masks(); }

    SharedObjects& objects() { return m_sharing ? *m_sharing : m_sharing.emplace(*this); }

    /// Hands the value's tree to the JSON reader, which migrates it and knows what it means.
    const char* read_by_tree(const char* at, const Node& node, const TypeInfo& type, void* value);

private:
    class Sharing final : public SharedObjects {
    public:
        explicit Sharing(Input& in) : m_in(in) {}
        std::optional<Definition> find_definition(std::uint64_t id) override;

    private:
        Input& m_in;
    };

    void read_skipped(std::uint64_t id);

    ReadPlans& m_plans;
    std::uint64_t m_serial;
    bool m_has_filter;
    std::optional<Sharing> m_sharing;
};

/// Where a message is, for its errors and warnings.
struct Origin {
    std::string_view file;
    std::size_t offset = 0;
};

Result<void> read_message(std::string_view message, ReadPlans& plans, Ref value,
                          const ReadOptions& options, Origin origin);

} // namespace reflgen::detail::binary
