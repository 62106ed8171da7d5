#pragma once

#include <reflgen/std/optional.hpp>
#include <reflgen/std/string.hpp>
#include <reflgen/traits.hpp>

#include <optional>
#include <string>

namespace sandbox {

/// Names one object for good: in its file, in the editor, in saved games and on the network. No two
/// objects of a world have the same.
using ObjectId = std::string;

/// A field that refers to an object. ScriptWorld::resolve finds that, for as long as it is there.
struct ObjectRef {
    ObjectId id;

    /// Whether it is set. Its object may still be gone, or not yet loaded.
    explicit operator bool() const { return !id.empty(); }
    bool operator==(const ObjectRef&) const = default;
};

} // namespace sandbox

template <> struct reflgen::AdapterTraits<sandbox::ObjectRef> {
    using Saved = std::optional<std::string>;

    static Saved save(const sandbox::ObjectRef& ref) { return ref ? Saved(ref.id) : std::nullopt; }
    static void load(sandbox::ObjectRef& ref, const Saved& id) { ref.id = id.value_or(""); }
};
