#pragma once

#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"

#include <set>
#include <vector>

namespace sandbox {

using TypeSet = std::set<const reflgen::Type*>;

/// Holds, as bytes, every component that depends on libraries which are about to be unloaded: those
/// in play, and those of the definitions and levels that are cached. It takes those of unknown
/// types too, which the next libraries may know.
class ComponentStash {
public:
    /// Once this has succeeded, no object of a leaving type is left. If it fails, nothing changed.
    static reflgen::Result<ComponentStash> take(const std::vector<World*>& worlds,
                                                AssetManager& assets, const TypeSet& leaving);

    /// Reads them as the types that there are now. One that has none is kept as data. If it fails,
    /// nothing changed, and it can be tried again with other libraries.
    reflgen::Result<void> restore();
    /// Runs postLoadResource for those that were restored.
    void let_play();

private:
    using Components = std::vector<reflgen::Ptr<Component>>;

    reflgen::Result<void> gather(World& world, const TypeSet& affected);
    void gather(Components& cached, const TypeSet& affected);
    void put_in_places(Components components);
    void evict(const TypeSet& leaving, const TypeSet& affected);
    void revive();

    /// For a component in play, this is its slot's `kept`.
    std::vector<reflgen::Ptr<Component>*> m_places;
    std::vector<std::string> m_type_names;
    std::vector<GameObject> m_objects;
    std::vector<std::pair<GameObject, const reflgen::Type*>> m_revived;
    std::string m_bytes;
};

} // namespace sandbox
