#pragma once

#include "binary/input.hpp"
#include "binary/read_plan.hpp"
#include "codec/shared_objects.hpp"

#include <reflgen/ref.hpp>

#include <algorithm>
#include <map>

namespace reflgen::detail::binary {

/// One read of a message into a typed value.
class Reader : public Input {
public:
    Reader(std::string_view message, ReadPlans& plans, const ReadOptions& options)
        : Input(message, plans.schema(), options), m_message(message), m_plans(plans),
          m_serial(plans.next_read()), m_goes_by_field(options.filter) {}

    void read_all(const TypeInfo& type, void* value);

    ReadPlans& plans() { return m_plans; }
    [[nodiscard]] std::uint64_t serial() const { return m_serial; }

    /// Whether each field must be looked at by itself. Nothing that holds one is then a copy.
    [[nodiscard]] bool goes_by_field() const { return m_goes_by_field; }

    SharedObjects& objects() {
        return m_objects != nullptr ? *m_objects : *(m_objects = &m_sharing.emplace(*this));
    }
    [[nodiscard]] bool has_objects() const { return m_objects != nullptr; }
    [[nodiscard]] bool is_root(const ReadPlan& plan, const void* value) const {
        return &plan == m_root_plan && value == m_root_value;
    }

    /// A pointer with no class around it says what the document is, by its object. Returns false
    /// after an error.
    bool check_unnamed_object(const char* at, const ReadPlan& pointer, const ReadPlan& object) {
        const std::vector<const ReadPlan*>& outermost = m_root_plan->outermost_pointers;
        return std::ranges::find(outermost, &pointer) == outermost.end() ||
               check_is_of_type(at, pointer.node, object);
    }

    /// Takes the end of a pointer's own object, or null. Reads those that follow it in its record.
    const char* read_further_objects(const char* at, const PointerHead& head);

    /// Hands the value's tree to the decoder, which migrates it and knows what it means.
    const char* read_by_tree(const char* at, const Node& node, const TypeInfo& type, void* value);

private:
    class Sharing final : public SharedObjects {
    public:
        explicit Sharing(Reader& in) : m_in(in) {}
        std::optional<Definition> find_definition(std::uint64_t id) override;
        [[nodiscard]] std::uint64_t shown_id(std::uint64_t id) const override {
            return m_in.definition_of(id) != nullptr ? id_in_json(id) : id;
        }

    private:
        void read_definition(std::uint64_t id, const Shared& shared) override;
        bool read_wrapper(std::uint64_t id, Value& wrapper) override;
        /// For an id that the directory lacks: a plain key of JSON that was saved as a Value.
        const Value* wrapper_in_tree(std::uint64_t id);

        Reader& m_in;
        Value m_document;
        std::optional<std::map<std::uint64_t, const Value*>> m_wrappers;
    };

    bool check_is_of_type(const char* at, const Node& place, const ReadPlan& plan);

    std::string_view m_message;
    const ReadPlan* m_root_plan = nullptr;
    const void* m_root_value = nullptr;
    ReadPlans& m_plans;
    std::uint64_t m_serial;
    bool m_goes_by_field;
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
