#pragma once

#include "reflect/pointers.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::json {

/// Whether an object needs an $id is known only at the end. So each is written plainly where a
/// strong pointer first reaches it, all other pointers leave a placeholder, and fill_in then adds
/// what is needed. The value is walked once, and so hooks and adapters run once.
class WriteSharing {
public:
    /// It stays for a weak pointer whose object no strong one in the document reaches.
    static constexpr std::string_view placeholder = "null";

    struct Target {
        /// Keeps its address from being used again by another object.
        Shared shared;
        bool is_written = false;
        /// Whether its text is already an object with "$typeName".
        bool is_wrapped = false;
        bool is_referred_to = false;
        std::size_t begin = 0;
        std::size_t end = 0;
        std::uint64_t id = 0;
    };

    Target& target_of(Shared shared);
    void add_reference(std::size_t offset, Target& target);

    /// Data that was kept for an unknown type or key has ids of its own.
    void avoid_id(std::uint64_t id) { m_kept_ids.push_back(id); }

    void fill_in(std::string& text);

private:
    std::map<std::pair<const void*, std::uint64_t>, Target> m_targets;
    std::vector<std::pair<std::size_t, Target*>> m_references;
    std::vector<std::uint64_t> m_kept_ids;
};

} // namespace reflgen::detail::json
