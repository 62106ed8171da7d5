#pragma once

#include "codec/problems.hpp"
#include "codec/unknown_data.hpp"

#include <map>
#include <span>
#include <vector>

namespace reflgen::detail {

/// The links of one read, and the objects that have a "$linkId". The links stay null until the
/// read is over, since either end may still move.
class ReadLinks {
public:
    struct Site {
        /// Of a link or of a class.
        const TypeInfo* type;
        /// Null once it is lost.
        void* address;
        std::uint64_t id;
        Place place;
    };

    /// `step` is its place among the hooks that wait.
    void add(Site site, std::size_t step);
    void add_unknown(std::shared_ptr<UnknownLink> link, std::uint64_t id) {
        m_unknown.emplace_back(std::move(link), id);
    }

    [[nodiscard]] bool is_empty() const { return m_sites.empty(); }
    [[nodiscard]] std::span<Site> all() { return m_sites; }

    // These are for the sites from that step on, but for those that are settled.

    /// They lie in a shared object, and move no more.
    void settle(std::size_t step);
    /// They lie in a temporary.
    void lose(std::size_t step);
    void follow(std::size_t step, const std::map<TypedAddress, void*>& moved);

    /// Sets the links. `root` is null if it was built by a constructor. Returns false after an
    /// error.
    bool resolve(const TypeInfo& root_type, const void* root, Problems& problems);

private:
    struct Movable {
        std::size_t site;
        std::size_t step;
    };

    std::span<const Movable> movable_from(std::size_t step) const;

    std::vector<Site> m_sites;
    std::vector<Movable> m_movable;
    std::vector<std::pair<std::shared_ptr<UnknownLink>, std::uint64_t>> m_unknown;
};

} // namespace reflgen::detail
