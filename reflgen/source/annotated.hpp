// Tells which of a target's headers are worth a scan.
#pragma once

#include "source/files.hpp"

namespace reflgen::source {

/// Whether the header's own text has CLASS(, STRUCT( or META(.
bool calls_annotation_macro(const File& header);

/// Whether it names a macro of these files that may lead to one of those.
bool names_wrapper_macro(const File& header, const FileList& included,
                         const Files::Names& predefined_macros);

/// Its offset, if this is a module unit.
std::optional<std::size_t> module_declaration_in(std::string_view text);

} // namespace reflgen::source
