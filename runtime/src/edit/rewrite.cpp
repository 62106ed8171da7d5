#include "edit/rewrite.hpp"

#include "base/files.hpp"
#include "base/utf8.hpp"
#include "codec/problems.hpp"
#include "edit/planner.hpp"
#include "reflect/ref_access.hpp"

namespace reflgen::detail::edit {
namespace {

/// Editing YAML's anchor changes its aliases too, which the next round puts right.
constexpr int most_rounds = 4;

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
    std::string out;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        out.append(text.substr(0, at)).append(fresh);
        text.remove_prefix(at + old.size());
    }
    return out.append(text);
}

/// "\n" unless all its lines end in another way.
std::string_view line_end_of(std::string_view text) {
    if (text.find('\r') == std::string_view::npos) {
        return "\n";
    }
    if (text.find('\n') == std::string_view::npos) {
        return "\r";
    }
    return replaced(text, "\r\n", "").find_first_of("\r\n") == std::string::npos ? "\r\n" : "\n";
}

class Rewriter {
public:
    Rewriter(const TextFormat& format, const TypeInfo& type, const WriteOptions& options,
             std::string json)
        : m_format(format), m_type(type), m_options(options), m_json(std::move(json)) {}

    /// It edits until a plan finds nothing more to do, so no text is returned unless it was read
    /// back.
    std::optional<std::string> rewrite(std::string text, Keys keys) {
        for (int round = 0; round < most_rounds; ++round) {
            std::string loaded = keys == Keys::Changed ? load(text) : "";
            if (!loaded.empty() && loaded == m_json) {
                return text;
            }
            const std::string old =
                keys == Keys::All || !loaded.empty() ? m_format.parse(text, !loaded.empty()) : "";
            if (old.empty()) {
                return std::nullopt;
            }
            loaded = with_stable_ids(std::move(loaded), old, m_type);
            if (round == 0) {
                m_json = with_stable_ids(std::move(m_json), loaded.empty() ? old : loaded, m_type);
            }
            Planner planner;
            const formats::Edit edit = planner.plan(old, loaded, m_json, {&m_type});
            if (edit.kind == formats::Edit::Kind::Keep) {
                return loaded.empty() || loaded == m_json ? std::optional(std::move(text))
                                                          : std::nullopt;
            }
            std::optional<std::string> edited = m_format.apply(text, edit);
            if (!edited) {
                return std::nullopt;
            }
            text = *std::move(edited);
        }
        return std::nullopt;
    }

    std::string take_json() { return std::move(m_json); }

private:
    /// What the text means, as the writer would put it. Empty if it does not load.
    [[nodiscard]] std::string load(std::string_view text) const {
        std::vector<Error> ignored;
        const ReadOptions options{.warnings = &ignored,
                                  .max_depth = m_options.max_depth,
                                  .max_bytes = m_options.max_bytes,
                                  .context = m_options.context,
                                  .filter = m_options.filter};
        return fill_object(m_type, [&](Ref fresh) { return m_format.read(text, fresh, options); })
            .and_then([&](const Object& object) { return m_format.stored(object.ref()); })
            .value_or("");
    }

    const TextFormat& m_format;
    const TypeInfo& m_type;
    const WriteOptions& m_options;
    std::string m_json;
};

} // namespace

Result<std::string> rewrite(const TextFormat& format, std::string_view text, Ref value,
                            const WriteOptions& options, Keys keys) {
    if (text.empty()) {
        return format.print(value, "");
    }
    Result<std::string> json = format.stored(value);
    if (!json) {
        return json;
    }
    const std::string_view mark = text.substr(0, bom_size(text));
    const std::string_view line_end = line_end_of(text);
    while (text.starts_with(utf8_bom)) {
        text.remove_prefix(utf8_bom.size());
    }
    const auto with_plain_lines = [&] {
        return line_end == "\n" ? std::string(text) : replaced(text, line_end, "\n");
    };
    Rewriter rewriter(format, info_of(value.type()), options, *std::move(json));
    std::optional<std::string> edited = keys == Keys::Changed && !text.empty()
                                            ? rewriter.rewrite(with_plain_lines(), keys)
                                            : std::nullopt;
    if (!edited && !text.empty()) {
        edited = rewriter.rewrite(with_plain_lines(), Keys::All);
    }
    if (edited && (line_end != "\n" || !mark.empty())) {
        edited = std::string(mark) + replaced(*edited, "\n", line_end);
    }
    return edited && edited->size() <= options.max_bytes
               ? *std::move(edited)
               : format.print(value, rewriter.take_json());
}

Result<void> rewrite_file(const TextFormat& format, const std::filesystem::path& file, Ref value,
                          const WriteOptions& options, Keys keys) {
    std::error_code absent;
    const std::string old = std::filesystem::is_regular_file(file, absent)
                                ? read_file(file, options.max_bytes).value_or("")
                                : "";
    const Result<std::string> text = rewrite(format, old, value, options, keys);
    return text ? replace_file(file, *text) : in_file(text.error(), path_text(file));
}

} // namespace reflgen::detail::edit
