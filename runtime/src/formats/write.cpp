// Writes a document of a Format: the encoder makes a tree, which its printer then spells.
#include "base/files.hpp"
#include "base/messages.hpp"
#include "codec/write_state.hpp"
#include "value/tree_writer.hpp"

#include <reflgen/format.hpp>

namespace reflgen {
namespace {

Result<void> print_document(const Format& format, Ref value, std::string& out,
                            const WriteOptions& options, bool is_file) {
    // A printer may have a depth limit of its own.
    Result<void> printed = detail::write_deferring_if_needed([&](detail::Deferring& deferring) {
        out.clear();
        const detail::TreeStyle style{.sorts = options.sort_unordered.value_or(is_file),
                                      .checks_text = true,
                                      .omits_null = !format.has_null};
        return detail::write_tree(value, options, style, deferring)
            .and_then([&](const Value& tree) { return format.print(tree, out, options); });
    });
    if (printed && out.size() > options.max_bytes) {
        printed = Error(ErrorCode::Limit, detail::too_large(options.max_bytes));
    }
    out.resize(printed ? out.size() : 0);
    return printed;
}

} // namespace

Result<void> formats::write_into(const Format& format, Ref value, std::string& out,
                                 const WriteOptions& options) {
    return print_document(format, value, out, options, false);
}

Result<void> formats::save(const Format& format, const std::filesystem::path& file, Ref value,
                           const WriteOptions& options) {
    std::string bytes;
    const Result<void> printed = print_document(format, value, bytes, options, true);
    return printed ? detail::replace_file(file, bytes)
                   : detail::in_file(printed.error(), detail::path_text(file));
}

} // namespace reflgen
