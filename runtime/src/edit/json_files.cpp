// Saving JSON over a file's old text.
#include "base/messages.hpp"
#include "edit/rewrite.hpp"
#include "json/indent.hpp"
#include "json/reader.hpp"
#include "json/text_scan.hpp"

#include <reflgen/json.hpp>

#include <algorithm>

namespace reflgen {
namespace detail::edit {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr unsigned indent_of_files = 2;

std::string mask_of(std::string_view text) {
    std::string mask(text);
    for (std::size_t at = 0; at < mask.size(); ++at) {
        if (mask[at] == '"' || mask[at] == '/') {
            const bool is_string = mask[at] == '"';
            const std::size_t end =
                is_string ? json::string_end(text, at) + 1 : json::comment_end(text, at);
            std::fill_n(&mask[at], end - at, is_string ? 'x' : ' ');
            at = end - 1;
        }
    }
    return mask;
}

class JsonFormat final : public TextFormat {
public:
    explicit JsonFormat(const WriteOptions& options) : m_options(options) {}

    [[nodiscard]] Result<std::string> stored(Ref value) const override {
        WriteOptions compact = m_options;
        compact.indent = 0;
        compact.sort_unordered = m_options.sort_unordered.value_or(true);
        return reflgen::json::write(value, compact);
    }

    [[nodiscard]] Result<std::string> print(Ref value, std::string compact) const override {
        Result<std::string> json = compact.empty() ? stored(value) : std::move(compact);
        if (!json) {
            return json;
        }
        compact = with_stable_ids(*std::move(json), "", info_of(value.type()));
        std::string text;
        const bool fits = spaces() != 0 ? json::indent(compact, spaces(), m_options, text)
                                        : (text = std::move(compact)).size() <= m_options.max_bytes;
        return fits ? Result<std::string>(std::move(text))
                    : Error(ErrorCode::Limit, too_large(m_options.max_bytes));
    }

    [[nodiscard]] Result<void> read(std::string_view text, Ref value,
                                    const ReadOptions& options) const override {
        return reflgen::json::read_into(text, value, options);
    }

    [[nodiscard]] std::string parse(std::string_view text, bool was_read) const override {
        const ReadOptions options{.max_depth = tree_depth_for(m_options.max_depth)};
        return was_read || (text.size() <= json::TokenIndex::max_bytes &&
                            json::Reader(text, options).is_well_formed())
                   ? compacted(text)
                   : "";
    }

    [[nodiscard]] std::optional<std::string> apply(std::string_view text,
                                                   const formats::Edit& edit) const override {
        const std::string mask = mask_of(text);
        const std::size_t begin = mask.find_first_not_of(" \t\r\n");
        const std::size_t size = mask.find_last_not_of(" \t\r\n") + 1 - begin;
        const std::string_view root = std::string_view(mask).substr(begin, size);
        const std::string step = step_in(text.substr(begin, size), root);
        const formats::Brackets syntax{
            ": ", "//", step,
            [](const formats::Edit& member) { return '"' + std::string(member.json_key) + '"'; },
            [&](const formats::Edit& part, std::string_view /*old*/,
                const formats::Surroundings& around) { return laid_out(part.json, step, around); }};
        return std::string(text.substr(0, begin))
            .append(edit_value(text.substr(begin, size), root, edit, syntax, {}))
            .append(text.substr(begin + size));
    }

private:
    [[nodiscard]] unsigned spaces() const { return m_options.indent.value_or(indent_of_files); }

    /// The indentation of the first line inside the brackets.
    [[nodiscard]] std::string step_in(std::string_view text, std::string_view mask) const {
        const std::size_t token = mask.find_first_not_of(" \t\r\n", mask.find('\n'));
        const std::string_view line = token != npos ? text.substr(mask.rfind('\n', token) + 1) : "";
        const std::string_view step = line.substr(0, line.find_first_not_of(" \t"));
        return step.empty() ? std::string(spaces(), ' ') : std::string(step);
    }

    [[nodiscard]] std::string laid_out(std::string_view compact, std::string_view step,
                                       const formats::Surroundings& around) const {
        const bool is_on_one_line = around.is_on_one_line || step.empty();
        if (!is_container(compact) || (is_on_one_line && !around.has_spaces)) {
            return std::string(compact);
        }
        std::string lines;
        json::indent(
            compact, 1,
            {.max_bytes = npos, .line_width = is_on_one_line ? npos : m_options.line_width}, lines);
        std::string out;
        for (std::size_t at = 0; at < lines.size();) {
            const std::size_t begin = lines.find_first_not_of(' ', at);
            out.append(at > 0 ? "\n" : "").append(at > 0 ? around.indentation : "");
            for (; at < begin; ++at) {
                out += step;
            }
            at = lines.find('\n', begin) + 1;
            out.append(lines, begin, at - 1 - begin);
        }
        return out;
    }

    const WriteOptions& m_options;
};

} // namespace
} // namespace detail::edit

using detail::edit::JsonFormat;
using detail::edit::Keys;

Result<void> json::save(const std::filesystem::path& file, Ref value, const WriteOptions& options) {
    return rewrite_file(JsonFormat(options), file, value, options, Keys::All);
}

Result<void> json::update(const std::filesystem::path& file, Ref value,
                          const WriteOptions& options) {
    return rewrite_file(JsonFormat(options), file, value, options, Keys::Changed);
}

Result<std::string> json::rewrite(std::string_view text, Ref value, const WriteOptions& options) {
    return detail::edit::rewrite(JsonFormat(options), text, value, options, Keys::Changed);
}

} // namespace reflgen
