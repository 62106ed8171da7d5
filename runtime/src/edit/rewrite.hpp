// Writes a value over a document's old text, and keeps all of that text which still holds.
#pragma once

#include "edit/ids.hpp"

#include <reflgen/edit.hpp>

#include <filesystem>
#include <optional>

namespace reflgen::detail::edit {

/// What rewriting needs of a text format.
class TextFormat {
public:
    TextFormat() = default;
    TextFormat(const TextFormat&) = delete;
    TextFormat& operator=(const TextFormat&) = delete;
    virtual ~TextFormat() = default;

    /// What the format stores for the value, as compact JSON.
    [[nodiscard]] virtual Result<std::string> stored(Ref value) const = 0;
    /// A whole document. `json` is what is stored for the value, or empty if that is not known.
    [[nodiscard]] virtual Result<std::string> print(Ref value, std::string json) const = 0;
    [[nodiscard]] virtual Result<void> read(std::string_view text, Ref value,
                                            const ReadOptions& options) const = 0;
    /// As compact JSON. Empty if it does not parse. `was_read` says that it does.
    [[nodiscard]] virtual std::string parse(std::string_view text, bool was_read) const = 0;
    /// Empty if the format cannot follow the text.
    [[nodiscard]] virtual std::optional<std::string> apply(std::string_view text,
                                                           const formats::Edit& edit) const = 0;
};

enum class Keys {
    /// As the writer has them.
    All,
    /// Those that the text has, and those whose values have changed.
    Changed,
};

Result<std::string> rewrite(const TextFormat& format, std::string_view text, Ref value,
                            const WriteOptions& options, Keys keys);

Result<void> rewrite_file(const TextFormat& format, const std::filesystem::path& file, Ref value,
                          const WriteOptions& options, Keys keys);

} // namespace reflgen::detail::edit
