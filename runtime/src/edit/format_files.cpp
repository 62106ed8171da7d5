// Saving a Format's document over a file's old text.
#include "base/value_access.hpp"
#include "codec/keys.hpp"
#include "edit/rewrite.hpp"
#include "formats/write.hpp"

#include <reflgen/format.hpp>

#include <algorithm>

namespace reflgen {
namespace detail::edit {
namespace {

/// visit(key, scalar)
template <class Visit> void for_each_scalar(Value& tree, std::string_view key, const Visit& visit) {
    if (Value::Array* elements = tree.as_array()) {
        std::ranges::for_each(*elements,
                              [&](Value& element) { for_each_scalar(element, "", visit); });
    } else if (Value::Members* members = tree.as_object()) {
        std::ranges::for_each(
            *members, [&](Value::Member& part) { for_each_scalar(part.value, part.key, visit); });
    } else {
        visit(key, tree);
    }
}

class AnyFormat final : public TextFormat {
public:
    AnyFormat(const Format& format, const WriteOptions& options)
        : m_format(format), m_options(options) {}

    [[nodiscard]] Result<std::string> stored(Ref value) const override {
        Result<Value> tree = write_tree(value, m_options, style_of(m_format, m_options, true));
        if (!tree) {
            return tree.error();
        }
        // A float keeps its point, for other programs that mind.
        for_each_scalar(*tree, "", [](std::string_view /*key*/, Value& scalar) {
            if (is_number_value(scalar)) {
                scalar = ValueAccess::number(formats::digits_of(scalar));
            }
        });
        return json_of_tree(*tree);
    }

    [[nodiscard]] Result<std::string> print(Ref value, std::string /*json*/) const override {
        std::string text;
        const Result<void> printed =
            print_document(m_format, value, text, m_options, true, [&](Value& tree) {
                const Ids ids =
                    stable_ids(json_of_tree(tree).value_or(""), "", info_of(value.type()));
                for_each_scalar(tree, "", [&](std::string_view key, Value& scalar) {
                    const std::optional<IdKind> kind = id_kind_of(key);
                    if (const auto id = kind && is_number_value(scalar)
                                            ? ids.find({*kind, *ValueAccess::literal(scalar)})
                                            : ids.end();
                        id != ids.end()) {
                        scalar = ValueAccess::number(id->second);
                    }
                });
            });
        return printed ? Result<std::string>(std::move(text)) : printed.error();
    }

    [[nodiscard]] Result<void> read(std::string_view text, Ref value,
                                    const ReadOptions& options) const override {
        return formats::read_into(m_format, text, value, options);
    }

    [[nodiscard]] std::string parse(std::string_view text, bool /*was_read*/) const override {
        Value tree;
        return read(text, Ref{tree},
                    {.max_depth = tree_depth_for(m_options.max_depth),
                     .max_bytes = m_options.max_bytes})
            .and_then([&] { return json_of_tree(tree); })
            .value_or("");
    }

    [[nodiscard]] std::optional<std::string> apply(std::string_view text,
                                                   const formats::Edit& edit) const override {
        return m_format.edit(text, edit, m_options);
    }

private:
    const Format& m_format;
    const WriteOptions& m_options;
};

Result<void> save_as(const Format& format, const std::filesystem::path& file, Ref value,
                     const WriteOptions& options, Keys keys) {
    return format.edit != nullptr
               ? rewrite_file(AnyFormat(format, options), file, value, options, keys)
               : save_document(format, file, value, options);
}

} // namespace
} // namespace detail::edit

Result<void> formats::save(const Format& format, const std::filesystem::path& file, Ref value,
                           const WriteOptions& options) {
    return detail::edit::save_as(format, file, value, options, detail::edit::Keys::All);
}

Result<void> formats::update(const Format& format, const std::filesystem::path& file, Ref value,
                             const WriteOptions& options) {
    return detail::edit::save_as(format, file, value, options, detail::edit::Keys::Changed);
}

Result<std::string> formats::rewrite(const Format& format, std::string_view text, Ref value,
                                     const WriteOptions& options) {
    if (format.edit == nullptr) {
        return detail::make_and_fill<std::string>([&](std::string& out) {
            return detail::print_document(format, value, out, options, true);
        });
    }
    return detail::edit::rewrite(detail::edit::AnyFormat(format, options), text, value, options,
                                 detail::edit::Keys::Changed);
}

} // namespace reflgen
