#pragma once

#include "binary/schema.hpp"

#include <reflgen/options.hpp>
#include <reflgen/value.hpp>

#include <cstdint>
#include <map>

namespace reflgen::detail::binary {

/// The objects whose "$id" is a plain key of a tree, and so is not in the directory. They come from
/// JSON that was saved as a Value, or was kept as it stood.
class TreeIds {
public:
    /// Finds none in a message that cannot be read.
    TreeIds(std::string_view message, const Schema& schema, const ReadOptions& options);
    TreeIds(const TreeIds&) = delete;
    TreeIds& operator=(const TreeIds&) = delete;

    /// The first object that has the id, or null.
    [[nodiscard]] const Value* wrapper_of(std::uint64_t id) const;

private:
    void add(const Value& tree);

    Value m_document;
    std::map<std::uint64_t, const Value*> m_wrappers;
};

} // namespace reflgen::detail::binary
