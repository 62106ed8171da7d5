#pragma once

#include "source/files.hpp"

namespace reflgen::source {

/// What a class's text may declare under other macros. It goes by the text alone, every branch of
/// it, so it is the same on every machine.
struct ConditionalMembers {
    /// Any that may be a reflected field's name. Most are not.
    std::set<std::string> names;
    /// Whether a member that is not reflected may come and go, which no save would miss.
    bool has_unreflected = false;
};

/// The macros and the files that the definition names are looked up in `included`.
ConditionalMembers conditional_members(std::string_view definition, bool takes_all_fields,
                                       const FileList& included);

} // namespace reflgen::source
