// The public JSON functions.
#include "base/files.hpp"
#include "base/messages.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "base/warnings.hpp"
#include "reflect/ref_access.hpp"
#include "json/indent.hpp"
#include "json/locator.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

#include <reflgen/json.hpp>

#include <algorithm>

namespace reflgen {
namespace detail::json {
namespace {

std::size_t max_bytes_of(const ReadOptions& options) {
    return std::min(options.max_bytes, TokenIndex::max_bytes);
}

Result<void> read_document(std::string_view text, const std::string& file, Ref value,
                           const ReadOptions& options) {
    if (value.is_const()) {
        return Error(ErrorCode::ReadOnly, "cannot read into a const value", {}, {file});
    }
    if (text.size() > max_bytes_of(options)) {
        return Error(ErrorCode::Limit, too_large(max_bytes_of(options)), {}, {file});
    }
    const std::size_t skipped = bom_size(text);
    text.remove_prefix(skipped);

    Reader in(text, options);
    ProxyBuffer buffer;
    in.read_all(info_of(value.type()), RefAccess::load(value, buffer));

    if (const std::vector<Problem> warnings = in.problems().take_warnings(text.size());
        !warnings.empty()) {
        Locator locator(text, file, skipped);
        for (const Problem& warning : warnings) {
            deliver_warning(options, locator.locate(warning));
        }
    }
    const std::optional<Problem>& error = in.problems().error();
    if (!error) {
        return RefAccess::store(value, buffer);
    }
    Problem problem = *error;
    problem.cause +=
        problem.code == ErrorCode::Syntax ? look_alike_hint(text, problem.place.offset) : "";
    return wrong_kind_of_file(text, file, "JSON")
        .value_or(Locator(text, file, skipped).locate(problem));
}

Result<void> write_document(Ref value, std::string& out, const WriteOptions& options) {
    const unsigned spaces = options.indent.value_or(0);
    std::string compact;
    ProxyBuffer buffer;
    Result<void> written = write_in_passes(value, [&](Passes& passes) {
        return write_compact(info_of(value.type()), RefAccess::load(value, buffer),
                             spaces == 0 ? out : compact, options,
                             {.sorts = options.sort_unordered.value_or(false)}, passes);
    });
    if (written && spaces != 0 && !indent(compact, spaces, options, out)) {
        written = Error(ErrorCode::Limit, too_large(options.max_bytes));
    }
    if (!written) {
        out.clear();
    }
    return written;
}

} // namespace
} // namespace detail::json

Result<void> json::load_into(const std::filesystem::path& file, Ref value,
                             const ReadOptions& options) {
    const Result<std::string> text = detail::read_file(file, detail::json::max_bytes_of(options));
    return text ? detail::json::read_document(*text, detail::path_text(file), value, options)
                : text.error();
}

Result<void> json::read_into(std::string_view text, Ref value, const ReadOptions& options) {
    return detail::json::read_document(text, {}, value, options);
}

Result<void> json::write_into(Ref value, std::string& out, const WriteOptions& options) {
    return detail::json::write_document(value, out, options);
}

Result<std::string> json::write(Ref value, const WriteOptions& options) {
    return detail::make_and_fill<std::string>(
        [&](std::string& out) { return write_into(value, out, options); });
}

} // namespace reflgen
