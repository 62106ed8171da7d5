// Writes a document of a Format: the encoder makes a tree, which its printer then spells.
#pragma once

#include "value/tree_writer.hpp"

#include <reflgen/format.hpp>

#include <functional>

namespace reflgen::detail {

inline TreeStyle style_of(const Format& format, const WriteOptions& options, bool is_file) {
    return {.sorts = options.sort_unordered.value_or(is_file),
            .checks_text = true,
            .omits_null = !format.has_null};
}

/// `adjust` may change the tree before it is printed.
Result<void> print_document(const Format& format, Ref value, std::string& out,
                            const WriteOptions& options, bool is_file,
                            const std::function<void(Value&)>& adjust = {});

/// With no regard for what the file held.
Result<void> save_document(const Format& format, const std::filesystem::path& file, Ref value,
                           const WriteOptions& options);

} // namespace reflgen::detail
