// Which fields a write may leave out, and what a read makes of their absence.
#pragma once

#include "reflect/supply.hpp"

#include <array>
#include <map>

namespace reflgen::detail {

/// Whether it has OmitDefault, or has OmitEmpty and can be empty.
REFLGEN_DETAIL_API bool may_be_omitted(const FieldInfo& field);

/// For a type that can be empty.
Result<void> make_empty(const TypeInfo& type, void* value, const Context& context);

/// What a read would find in an object before it fills it.
struct Baseline {
    enum class Kind { OwnDefault, Given, Unknown };

    Kind kind = Kind::OwnDefault;
    /// There are two, to show up a default that differs each time, such as a new id.
    std::array<const void*, 2> objects{};
};

/// Default objects, for one read or write.
class Defaults {
public:
    explicit Defaults(const Context& context) : m_context(context) {}

    /// By its OmitEmpty or OmitDefault. The absence of such a field always means that value.
    bool is_omitted(const FieldInfo& field, const void* object);
    /// Gives an absent field the value that is_omitted says it had.
    Result<void> restore(const FieldInfo& field, void* object);

    /// For omit_defaults: whether a read that starts from the baseline needs no key for it.
    bool is_implied(const FieldInfo& field, const void* object, const Baseline& baseline);
    /// The baseline of the classes within a field.
    Baseline within(const FieldInfo& field, const Baseline& baseline);

private:
    /// Unknown if the type has no default.
    Baseline of(const TypeInfo& type);
    Baseline resolved(const FieldInfo& field, const Baseline& baseline);
    bool is_restored(const FieldInfo& field);
    [[nodiscard]] bool is_empty(const FieldInfo& field, const void* object) const;

    const Context& m_context;
    std::map<const TypeInfo*, std::array<Owned, 2>> m_objects;
};

} // namespace reflgen::detail
