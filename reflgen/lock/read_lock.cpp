#include "base/files.hpp"
#include "base/text_file.hpp"
#include "lock/lock.hpp"
#include "lock/look_up.hpp"
#include "lock/schema_traits.hpp"
#include "model/text.hpp"

#include <reflgen/json.hpp>

#include <fmt/format.h>

namespace reflgen {
namespace lock {

struct Document {
    unsigned format = 0;
    std::map<std::string, model::StoredType> types;
};

} // namespace lock

template <> struct StructTraits<lock::Document> {
    static constexpr auto name = "lock";
    static constexpr std::tuple fields{
        field(lock::format_key, &lock::Document::format),
        field("types", &lock::Document::types),
    };
};

namespace lock {
namespace {

class LockReader {
public:
    LockReader(std::string file, std::string_view text, model::Diagnostics& diagnostics)
        : m_file(std::move(file)), m_text(text), m_diagnostics(diagnostics) {}

    std::optional<model::Schema> read() {
        if (!is_lock_of_known_format()) {
            return std::nullopt;
        }
        Result<Document> document = json::read<Document>(m_text, {.strict = true});
        if (!document) {
            refuse(document.error(), "the lock is damaged");
            return std::nullopt;
        }
        m_schema.types = std::move(document->types);
        for (auto& [key, type] : m_schema.types) {
            type.name = type.name.empty() ? key : type.name;
            locate(key, type);
            check_type(key, type);
        }
        return m_is_damaged ? std::nullopt : std::optional(std::move(m_schema));
    }

private:
    bool is_lock_of_known_format() {
        const Result<Value> root = json::read<Value>(m_text);
        if (!root) {
            if (const std::size_t marker = m_text.find("\n<<<<<<<"); marker != std::string::npos) {
                m_diagnostics.error(place_of(marker + 1),
                                    "the lock holds a merge conflict; keep the types and fields of "
                                    "both sides, so that the data of both stays guarded");
            } else {
                refuse(root.error(), "cannot read this as a schema lock");
            }
            return false;
        }
        const Value* number = root->find(format_key);
        const std::uint64_t found = number != nullptr ? number->as_uint().value_or(0) : 0;
        if (found > format) {
            m_diagnostics.error({m_file}, fmt::format("the lock is of format {}, and this reflgen "
                                                      "reads up to format {}; use a newer reflgen",
                                                      found, format));
            return false;
        }
        if (found == 0 || root->find("types") == nullptr) {
            m_diagnostics.error(
                {m_file}, fmt::format(R"(this is no schema lock, which has a "{}" number and )"
                                      R"("types"; 'reflgen model --lock' writes one)",
                                      format_key));
            return false;
        }
        return true;
    }

    void refuse(const Error& error, std::string_view what) {
        m_diagnostics.error(place_of(error.position().offset),
                            fmt::format("{}: {}", what, error.cause()));
    }

    model::Location place_of(std::size_t offset) {
        const Position at = offset < m_text.size() ? m_lines.position_of(offset) : Position{};
        return {m_file, static_cast<unsigned>(at.line), static_cast<unsigned>(at.column)};
    }

    /// The first key of this name whose value is an object. A Value knows no places, and this one
    /// only adorns messages, so a search will do.
    [[nodiscard]] std::size_t find_key(const std::string& name, std::size_t from) const {
        const std::string quoted = '"' + name + '"';
        for (std::size_t at = m_text.find(quoted, from); at != std::string_view::npos;
             at = m_text.find(quoted, at + 1)) {
            const std::string_view rest = model::trim_left(m_text.substr(at + quoted.size()));
            if (rest.starts_with(':') && model::trim_left(rest.substr(1)).starts_with('{')) {
                return at;
            }
        }
        return std::string_view::npos;
    }

    void locate(const std::string& key, const model::StoredType& type) {
        const std::size_t next = find_key(key, m_last_type);
        m_last_type = next != std::string_view::npos ? next : find_key(key, 0);
        model::Places& places = m_schema.places[key];
        places.type = place_of(m_last_type);
        for (const auto& field : type.fields) {
            places.members[field.first] = place_of(find_key(field.first, m_last_type));
        }
        for (const auto& enumerator : type.enumerators) {
            places.members[enumerator.first] = place_of(find_key(enumerator.first, m_last_type));
        }
    }

    void damaged(const model::Location& where, std::string_view why) {
        m_is_damaged = true;
        m_diagnostics.error(where, fmt::format("the lock is damaged: {}", why));
    }

    void check_type(const std::string& key, const model::StoredType& type) {
        const model::Places& places = m_schema.places[key];
        if (type.kind != "class" && type.kind != "enum" && type.kind != "declared") {
            damaged(places.type, R"("kind" must be "class", "enum" or "declared")");
        }
        for (const std::string& base : type.bases) {
            check_shape({"type", {}, base}, places.type);
        }
        for (const auto& [name, field] : type.fields) {
            check_shape(field.type, places.members.at(name));
        }
        if (type.kind == "enum") {
            check_shape(type.underlying, places.type);
        }
        check_shape(shape_at_root(*m_schema.types.find(key)), places.type);
        for (const auto& [name, enumerator] : type.enumerators) {
            if (!enumerator.value.as_int() && !enumerator.value.as_uint()) {
                damaged(places.members.at(name), R"("value" must be a whole number)");
            }
        }
    }

    void check_shape(const model::Shape& shape, const model::Location& where) {
        if (shape.kind.empty()) {
            damaged(where, "its type is missing");
        } else if (shape.kind == "type" && !m_schema.types.contains(shape.text)) {
            damaged(where, fmt::format(R"(there is no "{}" under "types")", shape.text));
        }
        for (const model::Shape& part : shape.parts) {
            check_shape(part, where);
        }
    }

    std::string m_file;
    std::string_view m_text;
    model::Diagnostics& m_diagnostics;
    detail::LineCounter m_lines{m_text, {}, 0};
    std::size_t m_last_type = 0;
    model::Schema m_schema;
    bool m_is_damaged = false;
};

} // namespace

std::optional<model::Schema> read_lock(const std::filesystem::path& file,
                                       model::Diagnostics& diagnostics) {
    const Result<std::string> text = detail::read_file(file, default_max_bytes);
    if (!text) {
        diagnostics.error({file.string()}, text.error().cause());
        return std::nullopt;
    }
    return LockReader(file.string(), *text, diagnostics).read();
}

} // namespace lock
} // namespace reflgen
