#pragma once

#include <reflgen/detail/config.hpp>

#include <cstddef>
#include <string>

namespace reflgen {

/// Later releases may add codes.
enum class ErrorCode {
    Failed,       ///< Reported by the user's own adapter or hook.
    Io,           ///< A file could not be read or written.
    Syntax,       ///< The input is empty, cut short or malformed.
    Encoding,     ///< Text is not UTF-8.
    WrongType,    ///< A value is of another kind or type than the one needed.
    OutOfRange,   ///< A number does not fit.
    UnknownKey,   ///< A key names no field.
    RepeatedKey,  ///< A key or a field is given twice.
    MissingKey,   ///< A key that is needed is absent.
    UnknownType,  ///< A name belongs to no registered type, or to several.
    UnknownName,  ///< A name belongs to no enumerator or member.
    NotReflected, ///< An object's real type has no annotation.
    NotCreatable, ///< A type is abstract, or has no default constructor.
    ReadOnly,     ///< A write through a view of a const value.
    Empty,        ///< A pointer or an optional holds nothing.
    Version,      ///< The data is of a version that cannot be read.
    Limit,        ///< The input is past max_depth or max_bytes.
    Conflict,     ///< Two different types have one name.
    Damaged,      ///< Binary data has changed since it was written.
};

/// A place in a document. Lines and columns count from 1 and are 0 where there are none.
struct Position {
    std::string file{};
    std::size_t line = 0;
    std::size_t column = 0; ///< In characters.
    std::size_t offset = 0; ///< In bytes, from 0.
};

/// A failure or a warning. One that was moved from can only be assigned to or destroyed.
class REFLGEN_DETAIL_API Error {
public:
    explicit Error(std::string cause);
    Error(ErrorCode code, std::string cause, std::string path = {}, Position position = {});

    Error(const Error& other);
    Error(Error&& other) noexcept : m_parts(other.m_parts) { other.m_parts = nullptr; }
    Error& operator=(const Error& other);
    Error& operator=(Error&& other) noexcept;
    ~Error();

    /// "level.json:14:9: objects[3].scale.x: expected a number, found a string"
    [[nodiscard]] std::string message() const;

    [[nodiscard]] ErrorCode code() const;
    [[nodiscard]] const std::string& cause() const;
    /// The field at fault, such as "objects[3].scale.x". Empty for the document itself.
    [[nodiscard]] const std::string& path() const;
    [[nodiscard]] const Position& position() const;

private:
    // Out of line, so that a Result is no bigger than its value and a flag.
    struct Parts;
    Parts* m_parts;
};

} // namespace reflgen
