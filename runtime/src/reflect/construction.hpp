#pragma once

#include "reflect/supply.hpp"

#include <vector>

namespace reflgen::detail {

/// Whether this object takes data only by way of its constructor. Null is one that is yet to be
/// built.
inline bool needs_construction(const TypeInfo& type, const void* object) {
    return object == nullptr ||
           (type.constructor != nullptr && type.constructor->replace != nullptr);
}

/// Whether it is such a class, or makes such elements.
bool takes_construction(const TypeInfo& type);

/// Builds one object: first the arguments, then the object, and then its other fields.
class Construction {
public:
    /// `old` is the object to replace, or null. Arguments that are not given come from it.
    Construction(const TypeInfo& type, void* old, const Context& context);

    /// Fails if the class or one of its arguments cannot be made.
    [[nodiscard]] Result<void> check() const;

    /// `fill(void*)` is given a value of the parameter's value_type, as by fill_made.
    template <class Fill> auto fill_argument(std::size_t parameter, Fill fill) {
        decltype(fill(nullptr)) filled{};
        m_arguments[parameter] =
            fill_owned(value_type(*m_type.parameters[parameter]), [&](void* argument) {
                if (argument != nullptr && m_old != nullptr) {
                    static_cast<void>(copy_from_old(parameter, argument));
                }
                return filled = fill(argument);
            });
        return filled;
    }

    /// For one that was left out because it is empty.
    Result<void> make_empty_unless_given(std::size_t parameter, const FieldInfo& stored);

    /// Returns the object, in which the other fields can now be filled.
    Result<void*> construct();

    /// Gives a new object to the innermost Supply.
    void finish();

private:
    Result<void> copy_from_old(std::size_t parameter, void* argument) const;
    [[nodiscard]] bool changes_old() const;
    Result<void> complete(std::size_t parameter);
    Result<void> replace_old();

    const TypeInfo& m_type;
    void* m_old;
    const Context& m_context;
    std::vector<Owned> m_arguments;
    Owned m_object;
};

} // namespace reflgen::detail
