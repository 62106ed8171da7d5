#include "function/framework/hierarchy.hpp"

#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"

#include <unordered_set>

namespace sandbox {
namespace {

/// A service of the world: children, by the id of the parent that they wait for.
struct Orphans {
    std::unordered_map<ObjectId, std::vector<Entity>> by_parent;
};

Family* family_of(GameObject object) {
    return object ? object.world().entities().find<Family>(object) : nullptr;
}

void join(GameObject child, GameObject parent) {
    // Only one that has children can be above another, and most have none.
    const Family* own = family_of(child);
    if (child == parent ||
        (own != nullptr && !own->children.empty() && lies_within(parent, child))) {
        warn_about(child, "it would be its own ancestor, so it is placed as if it had no parent");
        return;
    }
    Entities& entities = child.world().entities();
    entities.add<Family>(child).parent = parent;
    entities.add<Family>(parent).children.push_back(child);
}

} // namespace

GameObject parent_of(GameObject object) {
    const Family* family = family_of(object);
    return family != nullptr ? GameObject(object.world(), family->parent) : GameObject();
}

std::vector<GameObject> children_of(GameObject object) {
    std::vector<GameObject> children;
    if (const Family* family = family_of(object)) {
        for (const Entity child : family->children) {
            children.emplace_back(object.world(), child);
        }
    }
    return children;
}

std::vector<GameObject> with_descendants(std::span<const GameObject> objects) {
    std::unordered_set<std::uint32_t> seen;
    std::vector<GameObject> all;
    const auto add = [&](GameObject object) {
        if (object && seen.insert(object.entity().index).second) {
            all.push_back(object);
        }
    };
    std::ranges::for_each(objects, add);
    for (std::size_t next = 0; next < all.size();) {
        std::ranges::for_each(children_of(all[next++]), add);
    }
    return all;
}

bool lies_within(GameObject object, GameObject ancestor) {
    while (object && object != ancestor) {
        object = parent_of(object);
    }
    return static_cast<bool>(object);
}

void set_parent_id(GameObject object, const ObjectId& parent) {
    if (std::exchange(record_of(object).parent, parent) == parent && parent_of(object)) {
        return;
    }
    leave_parent(object);
    if (const GameObject found = object.world().find_by_id(parent)) {
        join(object, found);
    } else if (!parent.empty()) {
        object.world().service<Orphans>().by_parent[parent].push_back(object);
    }
}

void adopt_waiting_children(GameObject object) {
    const ObjectId& id = record_of(object).id;
    if (const auto waiting = object.world().service<Orphans>().by_parent.extract(id)) {
        for (const Entity entity : waiting.mapped()) {
            const GameObject child(object.world(), entity);
            if (child && record_of(child).parent == id && !parent_of(child)) {
                join(child, object);
            }
        }
    }
}

void leave_parent(GameObject object) {
    if (const GameObject parent = parent_of(object)) {
        // One that goes too need not be told, which would cost the square of its children.
        if (!is_doomed(parent) || !is_doomed(object)) {
            std::erase(family_of(parent)->children, object.entity());
        }
        family_of(object)->parent = {};
    }
}

} // namespace sandbox
