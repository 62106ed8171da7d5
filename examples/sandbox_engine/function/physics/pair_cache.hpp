#pragma once

#include <btBulletCollisionCommon.h>

#include <map>
#include <utility>
#include <vector>

namespace sandbox {

/// Bullet's own looks at every pair in the world to remove one body, so unloading a level would be
/// quadratic. This one knows each body's partners.
class PairCache : public btHashedOverlappingPairCache {
public:
    btBroadphasePair* addOverlappingPair(btBroadphaseProxy* a, btBroadphaseProxy* b) override {
        const int before = getNumOverlappingPairs();
        btBroadphasePair* pair = btHashedOverlappingPairCache::addOverlappingPair(a, b);
        if (getNumOverlappingPairs() > before) {
            m_partners[{a->getUid(), b->getUid()}] = b;
            m_partners[{b->getUid(), a->getUid()}] = a;
        }
        return pair;
    }

    void* removeOverlappingPair(btBroadphaseProxy* a, btBroadphaseProxy* b,
                                btDispatcher* dispatcher) override {
        m_partners.erase({a->getUid(), b->getUid()});
        m_partners.erase({b->getUid(), a->getUid()});
        return btHashedOverlappingPairCache::removeOverlappingPair(a, b, dispatcher);
    }

    void cleanProxyFromPairs(btBroadphaseProxy* proxy, btDispatcher* dispatcher) override {
        for (btBroadphaseProxy* partner : partners_of(*proxy)) {
            cleanOverlappingPair(*findPair(proxy, partner), dispatcher);
        }
    }

    void removeOverlappingPairsContainingProxy(btBroadphaseProxy* proxy,
                                               btDispatcher* dispatcher) override {
        for (btBroadphaseProxy* partner : partners_of(*proxy)) {
            removeOverlappingPair(proxy, partner, dispatcher);
        }
    }

    /// The scene asks for a fixed order only for the solver's sake. Sorting the pairs too is slow.
    void processAllOverlappingPairs(btOverlapCallback* callback, btDispatcher* dispatcher,
                                    const btDispatcherInfo& /*info*/) override {
        processAllOverlappingPairs(callback, dispatcher);
    }
    using btHashedOverlappingPairCache::processAllOverlappingPairs;

private:
    [[nodiscard]] std::vector<btBroadphaseProxy*>
    partners_of(const btBroadphaseProxy& proxy) const {
        std::vector<btBroadphaseProxy*> partners;
        for (auto entry = m_partners.lower_bound({proxy.getUid(), 0});
             entry != m_partners.end() && entry->first.first == proxy.getUid(); ++entry) {
            partners.push_back(entry->second);
        }
        return partners;
    }

    /// By the ids of a body and its partner, whose order repeats as that of addresses would not.
    std::map<std::pair<int, int>, btBroadphaseProxy*> m_partners;
};

} // namespace sandbox
