#include "formats/write.hpp"

#include "base/files.hpp"
#include "base/messages.hpp"

namespace reflgen {

Result<void> detail::print_document(const Format& format, Ref value, std::string& out,
                                    const WriteOptions& options, bool is_file,
                                    const std::function<void(Value&)>& adjust) {
    // A printer may have a depth limit of its own.
    Result<void> printed = write_in_passes(value, [&](Passes& passes) {
        out.clear();
        Result<Value> tree = write_tree(value, options, style_of(format, options, is_file), passes);
        if (tree && adjust) {
            adjust(*tree);
        }
        return tree ? format.print(*tree, out, options) : tree.error();
    });
    if (printed && out.size() > options.max_bytes) {
        printed = Error(ErrorCode::Limit, too_large(options.max_bytes));
    }
    out.resize(printed ? out.size() : 0);
    return printed;
}

Result<void> detail::save_document(const Format& format, const std::filesystem::path& file,
                                   Ref value, const WriteOptions& options) {
    std::string bytes;
    const Result<void> printed = print_document(format, value, bytes, options, true);
    return printed ? replace_file(file, bytes) : in_file(printed.error(), path_text(file));
}

Result<void> formats::write_into(const Format& format, Ref value, std::string& out,
                                 const WriteOptions& options) {
    return detail::print_document(format, value, out, options, false);
}

} // namespace reflgen
