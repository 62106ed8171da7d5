// Reads a document of a Format: its parser builds a tree, which the decoder then reads.
#include "base/files.hpp"
#include "base/messages.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "codec/tree_places.hpp"
#include "codec/tree_reader.hpp"

#include <reflgen/format.hpp>

#include <array>

namespace reflgen {
namespace detail {
namespace {

class Document final : public TreeBuilder {
public:
    explicit Document(std::size_t max_depth) : m_max_depth(max_depth) {}

    bool add(Value scalar, std::size_t offset) override {
        check_text(scalar.as_string(), offset);
        next(offset) = std::move(scalar);
        return !m_problem;
    }
    bool open_array(std::size_t offset) override { return open(Value::Array(), offset); }
    bool open_object(std::size_t offset) override { return open(Value::Members(), offset); }

    void key(std::string key, std::size_t offset) override {
        check_text(&key, offset);
        m_offsets.push_back(offset);
        m_has_key = true;
        m_latest =
            &m_open.back()->as_object()->emplace_back(Value::Member{std::move(key), {}}).value;
    }

    void close() override { m_open.pop_back(); }

    bool fail(ErrorCode code, std::string cause, std::size_t offset) override {
        if (!m_problem) {
            Place place(0, m_has_key || m_open.empty() ? m_latest : m_open.back());
            const std::array places{&place};
            locate_in_tree(m_tree, places);
            m_problem = {{offset, nullptr, place.inner_path}, code, std::move(cause)};
        }
        return false;
    }

    [[nodiscard]] const Value& tree() const { return m_tree; }
    [[nodiscard]] bool is_empty() const { return m_offsets.empty(); }
    [[nodiscard]] const std::optional<Problem>& problem() const { return m_problem; }
    [[nodiscard]] std::size_t offset_of(std::size_t node) const { return m_offsets.at(node); }

private:
    void check_text(const std::string* text, std::size_t offset) {
        if (const std::size_t stray =
                text != nullptr ? find_invalid_utf8(*text) : std::string::npos;
            stray != std::string::npos) {
            fail(ErrorCode::Encoding,
                 "the byte " + excerpt(text->substr(stray, 1)) + " is not UTF-8", offset);
        }
    }

    Value& next(std::size_t offset) {
        m_has_key = false;
        m_offsets.push_back(offset);
        if (Value::Array* elements = m_open.empty() ? nullptr : m_open.back()->as_array()) {
            m_latest = &elements->emplace_back();
        }
        return *m_latest;
    }

    bool open(Value empty, std::size_t offset) {
        m_open.push_back(&(next(offset) = std::move(empty)));
        // A wrapper with an id is no level. The decoder counts exactly.
        return m_open.size() / 2 <= m_max_depth
                   ? !m_problem
                   : fail(ErrorCode::Limit, too_deep(m_max_depth), offset);
    }

    std::size_t m_max_depth;
    Value m_tree;
    Value* m_latest = &m_tree;
    /// Whether m_latest is a member whose value is still to come.
    bool m_has_key = false;
    std::vector<Value*> m_open;
    /// Of each key and value, in order.
    std::vector<std::size_t> m_offsets;
    std::optional<Problem> m_problem;
};

Result<void> read_document(const Format& format, std::string_view bytes, const std::string& file,
                           Ref value, const ReadOptions& options) {
    if (bytes.size() > options.max_bytes) {
        return Error(ErrorCode::Limit, too_large(options.max_bytes), {}, {file});
    }
    if (std::optional<Error> wrong = format.is_text || bytes.starts_with(binary_magic)
                                         ? wrong_kind_of_file(bytes, file, format.name)
                                         : std::nullopt) {
        return *std::move(wrong);
    }
    const std::size_t skipped = format.is_text ? bom_size(bytes) : 0;
    bytes.remove_prefix(skipped);
    LineCounter lines(bytes, file, skipped);
    const auto position_of = [&](std::size_t offset) {
        return format.is_text ? lines.position_of(offset)
                              : Position{.file = file, .offset = offset};
    };

    Document document(options.max_depth);
    if (const std::size_t stray = format.is_text ? find_invalid_utf8(bytes) : std::string::npos;
        stray != std::string::npos) {
        document.fail(ErrorCode::Encoding, is_not_utf8_at(bytes, stray), stray);
    } else {
        format.parse(bytes, document, options);
    }
    if (document.is_empty()) {
        document.fail(ErrorCode::Syntax, "the document is empty", 0);
    }
    if (const std::optional<Problem>& problem = document.problem()) {
        const bool may_look_right = format.is_text && problem->code == ErrorCode::Syntax;
        return Error(
            problem->code,
            problem->cause +
                std::string(may_look_right ? look_alike_hint(bytes, problem->place.offset) : ""),
            problem->place.inner_path, position_of(problem->place.offset));
    }
    return decode_tree(document.tree(), value, options, {.locate = [&](std::size_t node) {
                           return position_of(document.offset_of(node));
                       }});
}

} // namespace
} // namespace detail

Result<void> formats::read_into(const Format& format, std::string_view bytes, Ref value,
                                const ReadOptions& options) {
    return detail::read_document(format, bytes, {}, value, options);
}

Result<void> formats::load_into(const Format& format, const std::filesystem::path& file, Ref value,
                                const ReadOptions& options) {
    return detail::read_file(file, options.max_bytes).and_then([&](const std::string& bytes) {
        return detail::read_document(format, bytes, detail::path_text(file), value, options);
    });
}

} // namespace reflgen
