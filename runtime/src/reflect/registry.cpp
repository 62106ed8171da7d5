#include "base/lifetimes.hpp"
#include "base/signature.hpp"
#include "reflect/type_index.hpp"

#include <reflgen/detail/generated.hpp>
#include <reflgen/detail/owner.hpp>
#include <reflgen/registry.hpp>

#include <algorithm>
#include <memory>
#include <mutex>

namespace reflgen {
namespace detail {
namespace {

/// Changes are rare, so one lock serves all registries. Searches take it only after a change.
struct Registries {
    std::mutex mutex;
    std::vector<RegistryState*> all;
    std::atomic<std::uint64_t> last_stamp = 0;
};

/// The index that this thread used last.
struct CachedIndex {
    std::uint64_t stamp = 0;
    std::shared_ptr<const TypeIndex> index;
};

} // namespace

class RegistryState {
public:
    struct Item {
        TypeTable* table;
        /// The library whose unloading ends this item.
        const Image* image;
    };

    static RegistryState& of(const Registry& registry) { return *registry.m_state; }

    // These need the lock.
    void add(Item item) {
        m_items.push_back(item);
        changed();
    }

    void remove(const Image& image) {
        if (std::erase_if(m_items, [&](const Item& item) { return item.image == &image; }) > 0) {
            changed();
        }
    }

    void changed() {
        m_index.reset();
        m_stamp.store(++immortal<Registries>().last_stamp, std::memory_order_release);
    }

    const TypeIndex& index() {
        auto& cached = per_thread<CachedIndex>();
        if (cached.stamp != m_stamp.load(std::memory_order_acquire)) [[unlikely]] {
            refresh(cached);
        }
        return *cached.index;
    }

private:
    [[gnu::noinline]] void refresh(CachedIndex& cached) {
        const std::scoped_lock lock(immortal<Registries>().mutex);
        if (!m_index) {
            std::vector<const TypeInfo*> types;
            types.reserve(m_items.size());
            for (const Item& item : m_items) {
                types.push_back(&info_of(*item.table));
            }
            m_index = std::make_shared<const TypeIndex>(types);
        }
        cached = {m_stamp.load(), m_index};
    }

    std::vector<Item> m_items;
    std::shared_ptr<const TypeIndex> m_index;
    /// No two states of any registry share one.
    std::atomic<std::uint64_t> m_stamp = 0;
};

const TypeIndex& current_index(const Registry* registry) {
    return RegistryState::of(registry != nullptr ? *registry : immortal<Registry>()).index();
}

std::uint64_t registries_stamp() {
    return immortal<Registries>().last_stamp.load(std::memory_order_acquire);
}

TypeTable& find_table_or(TypeTable& unreflected) {
    const TypeInfo* found =
        current_index(nullptr).find_cpp(type_in_signature(unreflected.signature));
    return found != nullptr && (unreflected.size == 0 || found->table.size == unreflected.size)
               ? found->table
               : unreflected;
}

Registration::Registration(Image& image, Slice<TableLink> types, Slice<AliasTable> aliases)
    : m_image(image) {
    retain_image(image, aliases);
    RegistryState& global = RegistryState::of(Registry::global());
    const std::scoped_lock lock(immortal<Registries>().mutex);
    for (const TableLink type : types) {
        global.add({&type(), &image});
    }
}

Registration::~Registration() {
    // Under this lock, so that no index is being built from the image's tables.
    auto& registries = immortal<Registries>();
    const std::scoped_lock lock(registries.mutex);
    if (release_image(m_image)) {
        for (RegistryState* state : registries.all) {
            state->remove(m_image);
        }
    }
}

} // namespace detail

Registry::Registry() : m_state(new detail::RegistryState) {
    auto& registries = detail::immortal<detail::Registries>();
    const std::scoped_lock lock(registries.mutex);
    registries.all.push_back(m_state);
    m_state->changed();
}

Registry::~Registry() {
    auto& registries = detail::immortal<detail::Registries>();
    const std::scoped_lock lock(registries.mutex);
    std::erase(registries.all, m_state);
    delete m_state;
}

Registry& Registry::global() { return detail::immortal<Registry>(); }

void Registry::add(const Type& type) {
    detail::TypeTable& table = detail::info_of(type).table;
    const std::scoped_lock lock(detail::immortal<detail::Registries>().mutex);
    m_state->add({&table, table.image});
}

const Type* Registry::find(std::string_view name) const { return m_state->index().find(name); }

std::vector<const Type*> Registry::types() const { return m_state->index().descendants(nullptr); }

std::vector<const Type*> Registry::descendants(const Type& base) const {
    return m_state->index().descendants(&detail::info_of(base));
}

std::vector<Error> Registry::conflicts() const { return m_state->index().conflicts(); }

const Type* find_type(std::string_view name) {
    return detail::RegistryState::of(detail::immortal<Registry>()).index().find(name);
}

} // namespace reflgen
