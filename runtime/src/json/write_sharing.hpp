#pragma once

#include "document/written_objects.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::json {

/// Each shared object is written plainly, all other pointers to it leave a placeholder, and fill_in
/// then adds the ids that are needed. The value is walked once, and so hooks and adapters run once.
class WriteSharing : public WrittenObjects {
public:
    /// It stays for a weak pointer whose object no strong one in the document reaches.
    static constexpr std::string_view placeholder = "null";

    void add_reference(std::size_t offset, Target& target);

    /// A Value may have ids of its own.
    void avoid_id(std::uint64_t id) { m_taken_ids.push_back(id); }

    void fill_in(std::string& text);

private:
    std::vector<std::pair<std::size_t, const Target*>> m_references;
    std::vector<std::uint64_t> m_taken_ids;
};

} // namespace reflgen::detail::json
