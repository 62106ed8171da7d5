#include "json/tree.hpp"

#include "document/versions.hpp"
#include "json/locator.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

#include <limits>

namespace reflgen::detail::json {
namespace {

Place place_of(const Error& inner, const Place& outer) {
    return {outer.offset, outer.subject, joined_paths(outer.inner_path, inner.path())};
}

bool fail(const Error& inner, const OuterRead& outer) {
    outer.problems.fail({place_of(inner, outer.place), inner.code(), inner.cause()});
    return false;
}

Result<void> write_migrated(Value tree, const TypeInfo& type, const ReadOptions& options,
                            std::string& text) {
    // The read checks the depth.
    const WriteOptions limits{.max_depth = std::numeric_limits<std::size_t>::max(),
                              .max_bytes = TokenIndex::max_bytes};
    const Result<void> migrated = migrate_tree(tree, type, options);
    return migrated ? write_compact(plan_for(info_of(builtin_table(Shape::Value))), &tree, text,
                                    limits, {.escapes_stray_bytes = true})
                    : migrated;
}

} // namespace

bool read_tree(Value tree, const TypeInfo& type, void* value, const OuterRead& outer) {
    std::string text;
    if (const Result<void> written = write_migrated(std::move(tree), type, outer.options, text);
        !written) {
        return fail(written.error(), outer);
    }
    Reader in(text, outer.options, outer.depth_left, outer.objects);
    in.read_all(plan_for(type), value);

    Locator locator(text, {}, 0);
    for (const Problem& problem : in.problems().take_warnings(text.size())) {
        const Error warning = locator.locate(problem);
        outer.problems.warn(place_of(warning, outer.place), warning.code(),
                            [&] { return warning.cause(); });
    }
    const std::optional<Problem>& error = in.problems().error();
    return !error || fail(Locator(text, {}, 0).locate(*error), outer);
}

} // namespace reflgen::detail::json
