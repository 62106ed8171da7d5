#include "reflect/links.hpp"

#include "reflect/construction.hpp"
#include "reflect/visit.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace reflgen::detail {
namespace {

using Places = std::vector<std::pair<const TypeInfo*, void*>>;

void add_parts(const TypeInfo& type, const void* value, Places& places) {
    for_each_part(type, const_cast<void*>(value), [&](const TypeInfo& part, void* at) {
        if (part.shape >= Shape::Class) {
            places.emplace_back(&part, at);
        }
    });
}

void add_saved_parts(const TypeInfo& type, void* value, Places& places) {
    if (type.shape == Shape::Class) {
        for (const FieldInfo& field : type.field_infos) {
            if (!field.is_transient && field.type->shape >= Shape::Class) {
                places.emplace_back(field.type, field.route.follow(value));
            }
        }
    } else if (type.shape != Shape::Map || type.details<MapTable>().has_stable_values) {
        add_parts(type, value, places);
    }
    if (type.key_type != nullptr && has_address_keys(type)) {
        for_each_entry(type, value, [&](const void* key, const void* /*mapped*/) {
            places.emplace_back(type.key_type, const_cast<void*>(key));
            return true;
        });
    }
}

void add_copied_parts(const Copied& whole, std::vector<Copied>& waiting) {
    const TypeInfo& type = *whole.type;
    if (type.shape == Shape::Pointer) {
        const bool is_own = sharing_of(type) == Sharing::Unshared;
        const Pointee copy = is_own ? pointee_of(type, whole.to) : Pointee();
        if (copy.type != nullptr && pointee_of(type, whole.from).type == copy.type) {
            waiting.push_back({copy.type, copy.object, pointee_of(type, whole.from).object});
        }
    } else if (type.shape != Shape::Map) {
        Places copies;
        Places originals;
        add_parts(type, whole.to, copies);
        add_parts(type, whole.from, originals);
        for (std::size_t index = 0; index < std::min(copies.size(), originals.size()); ++index) {
            if (copies[index].first == originals[index].first) {
                waiting.push_back(
                    {copies[index].first, copies[index].second, originals[index].second});
            }
        }
    } else if (has_findable_keys(type) && type.element_type->shape >= Shape::Class) {
        for_each_entry(type, whole.from, [&](const void* key, const void* value) {
            if (void* copy = type.details<MapTable>().find(whole.to, key)) {
                waiting.push_back({type.element_type, copy, value});
            }
            return true;
        });
    }
}

} // namespace

void for_each_linkable(const TypeInfo& root_type, const void* root,
                       const std::function<void(const TypeInfo&, void*)>& visit) {
    std::unordered_set<const void*> shared;
    for (Places waiting{{&root_type, const_cast<void*>(root)}}; !waiting.empty();) {
        const auto [type, value] = waiting.back();
        waiting.pop_back();
        if (type->table.is_supplied ||
            (type->shape == Shape::Class && needs_construction(*type, value))) {
            continue;
        }
        if (type->shape == Shape::Class || type->shape == Shape::Link) {
            visit(*type, value);
        }
        const auto first = std::ssize(waiting);
        add_saved_parts(*type, value, waiting);
        std::reverse(waiting.begin() + first, waiting.end());
        if (type->shape == Shape::Pointer && sharing_of(*type) != Sharing::Weak) {
            const Pointee held = pointee_of(*type, value);
            if (held.type != nullptr &&
                (sharing_of(*type) == Sharing::Unshared || shared.insert(held.object).second)) {
                waiting.emplace_back(held.type, held.object);
            }
        }
    }
}

void relink(std::vector<Copied> waiting) {
    std::vector<Copied> objects;
    std::multimap<TypedAddress, void*> links;
    while (!waiting.empty()) {
        const Copied next = waiting.back();
        waiting.pop_back();
        if (next.type->shape == Shape::Link) {
            links.emplace(target_of_link(*next.type, next.to), next.to);
        } else if (next.type->shape == Shape::Class) {
            objects.push_back(next);
        }
        add_copied_parts(next, waiting);
    }
    for (const Copied& object : objects) {
        // An object and its copy are of one type, so each base lies at the same offset in both.
        for_each_base(*object.type, object.from, [&](const TypedAddress& base) {
            const auto offset =
                static_cast<const char*>(base.first) - static_cast<const char*>(object.from);
            for (auto [link, end] = links.equal_range(base); link != end; ++link) {
                store_link(link->second, static_cast<char*>(object.to) + offset);
            }
        });
    }
}

} // namespace reflgen::detail
