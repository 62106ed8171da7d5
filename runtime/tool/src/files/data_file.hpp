// Values in any format.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/format.hpp>
#include <reflgen/object.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::tool {

/// JSON, our binary format, or one that the program links.
struct FileFormat {
    bool is_binary = false;
    const Format* linked = nullptr;
    /// For an input that is tried as JSON: the add-on that its extension asks for.
    std::string_view missing_add_on{};

    [[nodiscard]] bool is_json() const { return !is_binary && linked == nullptr; }
};

/// For an output. A name that no other format has is binary.
Result<FileFormat> format_by_name(const std::filesystem::path& file);

/// For an input, which may be binary under any name. Failing that and the name, it is JSON.
FileFormat format_of(const std::filesystem::path& file, std::string_view bytes);

/// By its first byte, so that a damaged file counts too.
bool peek_is_binary(const std::filesystem::path& file);

/// Warnings that came before an error are listed too.
Result<Object> decode(std::string_view bytes, FileFormat format, const Type& type,
                      const Context& context, std::vector<Error>& warnings);

/// Null if it cannot be read.
Value tree_of(std::string_view bytes, FileFormat format);

/// As `save` would write it.
Result<std::string> encode(Ref value, FileFormat format, const Context& context);

/// As `update` would change the text.
Result<std::string> encode_over(std::string_view old, Ref value, FileFormat format,
                                const Context& context);

/// The causes of the warnings whose data the value keeps, as Extra and Ptr do. Only such data draws
/// its warning again after a save.
std::set<std::string> preserved_warnings(Ref value, FileFormat format, const Context& context);

} // namespace reflgen::tool
