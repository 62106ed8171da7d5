// How a format joins reflgen. It only spells values: it parses its bytes into a tree, and prints a
// tree. Types, versions, pointers, limits and error paths are the runtime's. See docs/formats.md.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen {

/// Takes a document's keys and values in the order of its text, each with its offset in bytes. A
/// function that returns false has refused the document, and the parser should stop.
class REFLGEN_DETAIL_API TreeBuilder {
public:
    virtual ~TreeBuilder() = default;

    /// A value that has no parts.
    virtual bool add(Value scalar, std::size_t offset) = 0;
    virtual bool open_array(std::size_t offset) = 0;
    virtual bool open_object(std::size_t offset) = 0;
    /// Before each value of an object.
    virtual void key(std::string key, std::size_t offset) = 0;
    virtual void close() = 0;
    /// Only the first failure counts. Returns false.
    virtual bool fail(ErrorCode code, std::string cause, std::size_t offset) = 0;
};

namespace formats {
struct Edit;
}

struct Format {
    std::string_view name;
    /// In lower case, with their dots and with spaces between: ".yaml .yml".
    std::string_view extensions;
    void (*parse)(std::string_view bytes, TreeBuilder& builder, const ReadOptions& options);
    /// Appends to `out`. The tree's strings are UTF-8, and its keys do not repeat.
    Result<void> (*print)(const Value& tree, std::string& out, const WriteOptions& options);
    /// Then `parse` gets UTF-8 with no byte-order mark, and errors have lines and columns.
    bool is_text = true;
    /// If not, a field that is null is left out, unless it would then load as something else.
    bool has_null = true;
    /// Changes a text that parses, for `save` to keep its comments. Null, or an empty result, has
    /// the document printed anew. See <reflgen/edit.hpp>.
    std::optional<std::string> (*edit)(std::string_view text, const formats::Edit& edit,
                                       const WriteOptions& options) = nullptr;
};

namespace formats {

/// While it lives, `load`, `save` and data tools know the format's extensions.
class REFLGEN_DETAIL_API Registration {
public:
    explicit Registration(const Format& format);
    Registration(const Registration&) = delete;
    Registration& operator=(const Registration&) = delete;
    ~Registration();

private:
    const Format& m_format;
};

/// The registered format that has the file's extension, or null.
REFLGEN_DETAIL_API const Format* find(const std::filesystem::path& file);

// As the functions of these names in <reflgen/json.hpp>.
REFLGEN_DETAIL_API Result<void> read_into(const Format& format, std::string_view bytes, Ref value,
                                          const ReadOptions& options);
REFLGEN_DETAIL_API Result<void> load_into(const Format& format, const std::filesystem::path& file,
                                          Ref value, const ReadOptions& options);
REFLGEN_DETAIL_API Result<void> write_into(const Format& format, Ref value, std::string& out,
                                           const WriteOptions& options);
REFLGEN_DETAIL_API Result<void> save(const Format& format, const std::filesystem::path& file,
                                     Ref value, const WriteOptions& options);
REFLGEN_DETAIL_API Result<void> update(const Format& format, const std::filesystem::path& file,
                                       Ref value, const WriteOptions& options);
REFLGEN_DETAIL_API Result<std::string> rewrite(const Format& format, std::string_view text,
                                               Ref value, const WriteOptions& options);

// For parsers.

/// Keeps all the digits. Empty unless the text is a number as JSON spells it.
REFLGEN_DETAIL_API std::optional<Value> number(std::string_view text);
REFLGEN_DETAIL_API Value bytes(std::string_view bytes);
/// For a scalar whose kind the field's type decides. `first` is what a Value field gets.
REFLGEN_DETAIL_API Value either(Value first, Value second);

// For printers.

/// What a scalar is, in more detail than its kind. NaN and the infinities are floats or doubles.
enum class Scalar { Null, Boolean, Integer, Float, Double, String, Bytes };

REFLGEN_DETAIL_API Scalar scalar_of(const Value& value);
/// A finite number as text. A float's or a double's has a point, and a sign in its exponent.
REFLGEN_DETAIL_API std::string digits_of(const Value& number);
/// For a Float. Narrowing its double would round twice.
REFLGEN_DETAIL_API float float_of(const Value& number);
REFLGEN_DETAIL_API std::string bytes_of(const Value& value);
/// What `either` was given second, or null.
REFLGEN_DETAIL_API const Value* second_of(const Value& value);
/// In double quotes, with only the escapes that JSON, YAML and TOML share.
REFLGEN_DETAIL_API std::string quoted(std::string_view text);
/// An error with the path of `node`, which lies in `tree`.
REFLGEN_DETAIL_API Error error_at(const Value& tree, const Value& node, ErrorCode code,
                                  std::string cause);

} // namespace formats
} // namespace reflgen

/// Defines the functions of <reflgen/json.hpp> in the namespace around it, for this Format.
#define REFLGEN_FORMAT_FUNCTIONS(format)                                                        \
    template <class T>                                                                          \
    ::reflgen::Result<void> read_into(std::string_view bytes, T&& value,                        \
                                      const ::reflgen::ReadOptions& options = {}) {             \
        return ::reflgen::formats::read_into(format, bytes, ::reflgen::Ref{value}, options);    \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<void> load_into(const std::filesystem::path& file, T&& value,             \
                                      const ::reflgen::ReadOptions& options = {}) {             \
        return ::reflgen::formats::load_into(format, file, ::reflgen::Ref{value}, options);     \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<T> read(std::string_view bytes,                                           \
                              const ::reflgen::ReadOptions& options = {}) {                     \
        return ::reflgen::detail::fill_new<T>([&](::reflgen::Ref value) {                       \
            return ::reflgen::formats::read_into(format, bytes, value, options);                \
        });                                                                                     \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<T> load(const std::filesystem::path& file,                                \
                              const ::reflgen::ReadOptions& options = {}) {                     \
        return ::reflgen::detail::fill_new<T>([&](::reflgen::Ref value) {                       \
            return ::reflgen::formats::load_into(format, file, value, options);                 \
        });                                                                                     \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<void> write_into(const T& value, std::string& out,                        \
                                       const ::reflgen::WriteOptions& options = {}) {           \
        return ::reflgen::formats::write_into(format, ::reflgen::Ref{value}, out, options);     \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<std::string> write(const T& value,                                        \
                                         const ::reflgen::WriteOptions& options = {}) {         \
        return ::reflgen::detail::make_and_fill<std::string>([&](std::string& out) {            \
            return ::reflgen::formats::write_into(format, ::reflgen::Ref{value}, out, options); \
        });                                                                                     \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<void> save(const std::filesystem::path& file, const T& value,             \
                                 const ::reflgen::WriteOptions& options = {}) {                 \
        return ::reflgen::formats::save(format, file, ::reflgen::Ref{value}, options);          \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<void> update(const std::filesystem::path& file, const T& value,           \
                                   const ::reflgen::WriteOptions& options = {}) {               \
        return ::reflgen::formats::update(format, file, ::reflgen::Ref{value}, options);        \
    }                                                                                           \
    template <class T>                                                                          \
    ::reflgen::Result<std::string> rewrite(std::string_view text, const T& value,               \
                                           const ::reflgen::WriteOptions& options = {}) {       \
        return ::reflgen::formats::rewrite(format, text, ::reflgen::Ref{value}, options);       \
    }
