#pragma once

#include "codec/hook_queue.hpp"
#include "codec/unknown_data.hpp"
#include "reflect/pointers.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace reflgen::detail {

class ReadState;

/// The objects of one read that have an id. A reference that comes before the definition creates
/// the object, and the definition fills it. So no pointer is patched later, and a chain of
/// references takes no stack.
class SharedObjects {
public:
    struct Definition {
        /// Empty where the object is of the pointer's own type.
        std::optional<std::string> type_name;
    };

    /// What an id is in unknown data.
    enum Role { IsDefinition, IsReference, IsOwner };

    struct Target {
        Shared shared;
        /// Whether the read has come to its definition.
        bool is_met = false;
        /// Whether the read of its content has begun, and whether that has ended.
        bool is_filled = false;
        bool is_complete = false;
        /// It has no default value, and exists only once its data is read.
        bool is_being_built = false;
        /// Unknown data defines it in a way that we would not write, and that is saved as it
        /// stands.
        bool keeps_its_number = false;
        /// Whether its owner in unknown data has been given its wrapper.
        bool is_adopted = false;
        /// Those that unknown data has, by Role.
        std::array<std::shared_ptr<UnknownLink>, 3> links;
    };

    SharedObjects() = default;
    SharedObjects(const SharedObjects&) = delete;
    SharedObjects& operator=(const SharedObjects&) = delete;
    /// Tells the unknown data which of its objects were created.
    virtual ~SharedObjects();

    /// Looks anywhere in the document.
    virtual std::optional<Definition> find_definition(std::uint64_t id) = 0;

    /// Gives the wrapper of such an object. Returns false after an error.
    virtual bool read_wrapper(std::uint64_t id, Value& wrapper) = 0;

    /// What unknown data shows for the id.
    [[nodiscard]] virtual std::uint64_t shown_id(std::uint64_t id) const { return id; }

    Target& target(std::uint64_t id) { return m_targets[id]; }

    /// For an object that a reference has created.
    void expect(std::uint64_t id) { m_expected.push_back(id); }

    /// For a pointer that is given an object whose content is read elsewhere.
    void add_reference(std::uint64_t id, Sharing sharing);
    /// After the content of a pointer that may share. `mark` is from before it.
    void close(const TypeInfo& type, void* pointer, std::optional<std::uint64_t> id,
               HookQueue::Mark mark);

    /// Calls `read(shared)` if a reference has created the object, and nothing has filled it yet.
    /// Returns whether it did.
    template <class Read> bool fill(std::uint64_t id, Read read) {
        Target& expected = target(id);
        if (expected.shared.object == nullptr || std::exchange(expected.is_filled, true)) {
            return false;
        }
        const HookQueue::Mark mark = m_hooks.mark();
        read(expected.shared);
        expected.is_complete = true;
        if (m_hooks.has_grown(mark)) {
            m_hooks.close(mark, id, nullptr);
        }
        return true;
    }

    HookQueue& hooks() { return m_hooks; }
    /// Runs the hooks since the mark, each after the objects that it refers to are filled.
    bool run_hooks(HookQueue::Mark mark, ReadState& read);
    /// At the end of the read of this value, also after an error.
    void finish(ReadState& read, const TypeInfo& type, const void* value);

    /// While it lives, run_hooks fills no object.
    class Postponing {
    public:
        explicit Postponing(SharedObjects& objects)
            : m_objects(objects), m_was(std::exchange(objects.m_is_postponed, true)) {}
        Postponing(const Postponing&) = delete;
        Postponing& operator=(const Postponing&) = delete;
        ~Postponing() { m_objects.m_is_postponed = m_was; }

    private:
        SharedObjects& m_objects;
        bool m_was;
    };

    /// Turns the ids in unknown data into links. With `has_list`, an "$objects" around it holds
    /// what its references own.
    void link(Value& unknown, bool has_list = false);

private:
    /// Reads the content of an object that find_definition has found.
    virtual void read_definition(std::uint64_t id, const Shared& shared) = 0;

    bool fill_from_document(std::uint64_t id, ReadState& read);
    bool adopt_owned(ReadState& read);
    void link_id(Value& id, Role role);
    void watch_link(Value& id);

    std::map<std::uint64_t, Target> m_targets;
    std::vector<std::uint64_t> m_expected;
    /// Those whose owner lies in unknown data.
    std::vector<std::uint64_t> m_owned;
    HookQueue m_hooks;
    bool m_is_postponed = false;
};

} // namespace reflgen::detail
