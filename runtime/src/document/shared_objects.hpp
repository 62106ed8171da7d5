#pragma once

#include "document/kept.hpp"
#include "reflect/pointers.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace reflgen::detail {

/// The objects of one read that have an id. A reference that comes before the definition creates
/// the object, and the definition fills it. So no pointer is patched later, and a chain of
/// references takes no stack.
class SharedObjects {
public:
    struct Definition {
        /// Empty where the object is of the pointer's own type.
        std::optional<std::string> type_name;
    };

    struct Target {
        Shared shared;
        /// Whether the read has come to its definition.
        bool is_met = false;
        bool is_filled = false;
        /// Kept data defines it in a way that we would not write, and that is saved as it stands.
        bool keeps_its_number = false;
        std::shared_ptr<KeptLink> kept_definition;
        std::shared_ptr<KeptLink> kept_reference;
    };

    SharedObjects() = default;
    SharedObjects(const SharedObjects&) = delete;
    SharedObjects& operator=(const SharedObjects&) = delete;
    /// Tells the kept data which of its objects were created.
    virtual ~SharedObjects();

    /// Looks anywhere in the document.
    virtual std::optional<Definition> find_definition(std::uint64_t id) = 0;

    /// What kept data shows for the id.
    [[nodiscard]] virtual std::uint64_t shown_id(std::uint64_t id) const { return id; }

    Target& target(std::uint64_t id) { return m_targets[id]; }

    /// For an object that a reference has created.
    void expect(std::uint64_t id) { m_expected.push_back(id); }

    /// One whose definition the read has passed over, such as under an unknown key. The caller
    /// fills it.
    std::optional<std::uint64_t> take_unfilled();

    /// Turns the ids in data that is to be kept into links.
    void link(Value& kept);

private:
    void link_id(Value& id, bool is_definition);

    std::map<std::uint64_t, Target> m_targets;
    std::vector<std::uint64_t> m_expected;
};

} // namespace reflgen::detail
