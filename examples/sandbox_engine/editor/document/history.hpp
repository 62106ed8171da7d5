// Undo and redo. All of it is text, so it outlives the types of a script that is reloaded.
#pragma once

#include "resource/object_ref.hpp"

#include <reflgen/json.hpp>
#include <reflgen/result.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace sandbox {

using ObjectIds = std::vector<ObjectId>;

enum class Direction { Backward, Forward };

/// For JSON that the editor wrote. Unknown components and keys were reported when the level was
/// loaded.
template <class T> reflgen::Result<T> read_own_text(const std::string& text) {
    std::vector<reflgen::Error> known_warnings;
    return reflgen::json::read<T>(text, {.warnings = &known_warnings});
}

/// What leads from one JSON text to another, and back. The default changes nothing.
///
/// It works on trees with no C++ type, so it still applies after a field was renamed or removed.
/// What comes out is then read like any older file.
class Change {
public:
    static reflgen::Result<Change> between(const std::string& before, const std::string& after);

    [[nodiscard]] bool is_empty() const { return m_forward == "[]"; }
    [[nodiscard]] reflgen::Result<std::string> applied_to(const std::string& text,
                                                          Direction direction) const;

private:
    std::string m_forward = "[]";
    std::string m_backward = "[]";
};

struct ObjectChange {
    ObjectId id;
    /// Its index in the level, for when it is created.
    std::size_t place = 0;
    Change change{};
};

struct DefinitionChange {
    std::string url;
    // In JSON.
    std::string before;
    std::string after;
};

/// One edit.
struct Step {
    /// For menus: "Delete Crate".
    std::string label;
    /// Sorted by place.
    std::vector<ObjectChange> objects{};
    Change of_settings{};
    std::optional<DefinitionChange> of_definition{};
};

class History {
public:
    /// Drops the steps that were undone.
    void add(Step step);
    /// The step that would be undone or redone. Null if there is none.
    [[nodiscard]] const Step* next(Direction direction) const;
    /// Call it once that step is applied.
    void advance(Direction direction);

    void mark_saved() { m_saved_at = m_done; }
    void mark_unsaved() { m_saved_at.reset(); }
    [[nodiscard]] bool is_saved() const { return m_saved_at == m_done; }

private:
    std::vector<Step> m_steps;
    std::size_t m_done = 0;
    /// Empty once no undo or redo leads back to what was saved.
    std::optional<std::size_t> m_saved_at = 0;
};

} // namespace sandbox
