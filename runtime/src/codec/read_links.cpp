#include "codec/read_links.hpp"

#include "codec/written_links.hpp"

#include <algorithm>
#include <set>

namespace reflgen::detail {

void ReadLinks::add(Site site, std::size_t step) {
    m_movable.push_back({m_sites.size(), step});
    m_sites.push_back(std::move(site));
}

std::span<const ReadLinks::Movable> ReadLinks::movable_from(std::size_t step) const {
    return {std::ranges::lower_bound(m_movable, step, {}, &Movable::step), m_movable.end()};
}

void ReadLinks::settle(std::size_t step) {
    m_movable.resize(m_movable.size() - movable_from(step).size());
}

void ReadLinks::lose(std::size_t step) {
    for (const Movable& lost : movable_from(step)) {
        m_sites[lost.site].address = nullptr;
    }
    settle(step);
}

void ReadLinks::follow(std::size_t step, const std::map<TypedAddress, void*>& moved) {
    for (const Movable& movable : movable_from(step)) {
        Site& site = m_sites[movable.site];
        if (const auto found = moved.find({site.address, site.type->id}); found != moved.end()) {
            site.address = found->second;
        }
    }
}

bool ReadLinks::resolve(const TypeInfo& root_type, const void* root, Problems& problems) {
    // A document may put either end where nothing keeps it, as behind a weak pointer.
    std::map<TypedAddress, bool> is_kept;
    for (const Site& site : m_sites) {
        is_kept[{site.address, site.type->id}] = false;
    }
    if (root != nullptr) {
        for_each_linkable(root_type, root, [&](const TypeInfo& type, const void* value) {
            if (const auto site = is_kept.find({value, type.id}); site != is_kept.end()) {
                site->second = true;
            }
        });
    }
    const auto fail = [&](const Site& site, const Error& error) {
        problems.fail({site.place, error.code(), error.cause()});
        return false;
    };
    std::map<std::uint64_t, const Site*> objects;
    for (const Site& site : m_sites) {
        const bool is_link = site.type->shape == Shape::Link;
        if (!is_kept.at({site.address, site.type->id})) {
            if (is_link) {
                return fail(site, link_cannot_be_stored());
            }
        } else if (!is_link && !objects.emplace(site.id, &site).second) {
            return fail(site, {ErrorCode::RepeatedKey,
                               R"(another object has the "$linkId" )" + std::to_string(site.id)});
        }
    }
    for (const Site& link : m_sites) {
        if (link.type->shape != Shape::Link) {
            continue;
        }
        const auto target = objects.find(link.id);
        if (target == objects.end()) {
            return fail(link,
                        {ErrorCode::MissingKey, R"(no object that was loaded has the "$linkId" )" +
                                                    std::to_string(link.id)});
        }
        const Site& object = *target->second;
        void* base = object.type->cast(object.address, *link.type->element_type);
        if (base == nullptr) {
            return fail(link, {ErrorCode::WrongType,
                               "the link leads to a " + std::string(object.type->name()) +
                                   ", not a " + std::string(link.type->element_type->name())});
        }
        store_link(link.address, base);
    }
    for (const auto& [link, id] : m_unknown) {
        if (const auto target = objects.find(id); target != objects.end()) {
            link->linked = {target->second->address, target->second->type->id};
        }
    }
    return true;
}

} // namespace reflgen::detail
