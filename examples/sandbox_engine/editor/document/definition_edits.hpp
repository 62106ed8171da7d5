// The editor's commands between an instance and its definition. Each is one step. Those that change
// a definition write its file at once, and so does undoing them.
#pragma once

#include "editor/document/document.hpp"

namespace sandbox::edit {

/// A component of an object, or one field of it.
struct Part {
    ObjectId object;
    std::string type_name;
    /// As for Ref::at. Empty for the whole.
    std::string path{};
};

/// Makes it the definition's again, also if it was removed.
reflgen::Result<void> revert(Document& document, const Part& part);
/// Makes the definition's what the instance has, also if that has added or removed it.
reflgen::Result<void> apply(Document& document, const Part& part);
/// Writes the object's components to a new file, and makes the object an instance of that.
reflgen::Result<void> make_definition(Document& document, const ObjectId& id,
                                      const std::string& url);

} // namespace sandbox::edit
