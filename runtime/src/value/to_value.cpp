#include "codec/tree_reader.hpp"
#include "value/tree_writer.hpp"

#include <reflgen/to_value.hpp>

namespace reflgen {

Result<Value> to_value(Ref value, const WriteOptions& options) {
    return detail::write_tree(value, options, {.sorts = options.sort_unordered.value_or(false)});
}

Result<void> from_value_into(const Value& tree, Ref value, const ReadOptions& options) {
    return detail::decode_tree(tree, value, options);
}

} // namespace reflgen
