#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail {

/// The keys of one object so far. No choice of keys makes it slow.
class KeySet {
public:
    /// Returns false if the key was there already.
    bool insert(std::string_view key) {
        if (contains(key)) {
            return false;
        }
        if (m_first.size() < searched_in_turn) {
            m_first.emplace_back(key);
        } else {
            m_rest.emplace(key);
        }
        return true;
    }

    [[nodiscard]] bool contains(std::string_view key) const {
        return std::ranges::find(m_first, key) != m_first.end() || m_rest.contains(key);
    }

private:
    static constexpr std::size_t searched_in_turn = 8;

    std::vector<std::string> m_first;
    std::set<std::string, std::less<>> m_rest;
};

} // namespace reflgen::detail
