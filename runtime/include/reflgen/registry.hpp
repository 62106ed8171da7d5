#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/error.hpp>
#include <reflgen/type.hpp>

#include <string_view>
#include <vector>

namespace reflgen {

namespace detail {
class RegistryState;
}

/// Finds types by name. Safe to use from many threads at once.
class REFLGEN_DETAIL_API Registry {
public:
    /// An empty one, for ReadOptions::registry.
    Registry();
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;
    ~Registry();

    /// Holds the generated types of the program and of each library that is loaded.
    static Registry& global();

    /// The type stays until the registry is destroyed or the type's library is unloaded.
    void add(const Type& type);

    /// By full name, by alias, or by a name without some leading scopes if that is unique.
    /// Null if there is none.
    [[nodiscard]] const Type* find(std::string_view name) const;

    /// Sorted by name.
    [[nodiscard]] std::vector<const Type*> types() const;

    /// The types that derive from this one, sorted by name.
    [[nodiscard]] std::vector<const Type*> descendants(const Type& base) const;

    /// One error for each type whose name a different type had taken before it. The name stays with
    /// the first. A host checks this after loading a plug-in.
    [[nodiscard]] std::vector<Error> conflicts() const;

private:
    friend class detail::RegistryState;
    detail::RegistryState* m_state;
};

/// Registry::global().find(name)
REFLGEN_DETAIL_API const Type* find_type(std::string_view name);

/// For a class or an enum that may not be reflected. Null unless the global registry has it.
template <class T> const Type* find_type() {
    detail::TypeTable wanted{};
    wanted.signature = detail::signature<T>();
    wanted.size = sizeof(T);
    detail::TypeTable& table = detail::find_table_or(wanted);
    return table.shape != detail::Shape::Opaque ? &detail::resolve(table) : nullptr;
}

} // namespace reflgen
