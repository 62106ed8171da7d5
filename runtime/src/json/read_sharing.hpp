#pragma once

#include "reflect/pointers.hpp"
#include "json/plan.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace reflgen::detail::json {

/// The objects that have an $id. A $ref that comes before its $id creates the object, and the $id
/// fills it. So no pointer is patched later, and a chain of references takes no stack.
class ReadSharing {
public:
    struct Target {
        Shared shared;
        /// The object with the $id.
        Token wrapper = nullptr;
        bool is_read = false;
    };

    /// The id at this token. Empty after an error.
    static std::optional<std::uint64_t> read_id(Reader& in, Token at);

    Target& target(std::uint64_t id) { return m_targets[id]; }

    /// Searches the whole text for the target's wrapper, and sees to it that it will be read.
    /// Returns false if there is none.
    bool expect(Reader& in, std::uint64_t id);

    /// Reads the objects whose $id the read has passed over, such as under an unknown key.
    void read_skipped(Reader& in);

private:
    void find_wrappers(Reader& in);

    std::map<std::uint64_t, Target> m_targets;
    std::optional<std::map<std::uint64_t, Token>> m_wrappers;
    std::vector<Target*> m_expected;
};

/// Reads a wrapper that has no $typeName. The writer did not count it as a level.
Token read_untyped_wrapper(Reader& in, Token at, const Plan* plan, void* object);

} // namespace reflgen::detail::json
