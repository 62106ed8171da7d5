#include <reflgen/error.hpp>
#include <reflgen/result.hpp>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace reflgen {

struct Error::Parts {
    ErrorCode code;
    std::string cause;
    std::string path;
    Position position;
};

Error::Error(std::string cause) : Error(ErrorCode::Failed, std::move(cause)) {}

Error::Error(ErrorCode code, std::string cause, std::string path, Position position)
    : m_parts(new Parts{code, std::move(cause), std::move(path), std::move(position)}) {}

Error::Error(const Error& other) : m_parts(new Parts(*other.m_parts)) {}

Error& Error::operator=(const Error& other) {
    if (this != &other) {
        *this = Error(other);
    }
    return *this;
}

Error& Error::operator=(Error&& other) noexcept {
    std::swap(m_parts, other.m_parts);
    return *this;
}

Error::~Error() { delete m_parts; }

std::string Error::message() const {
    const Position& position = m_parts->position;
    std::string text = position.file;
    if (position.line != 0) {
        text += text.empty() ? "" : ":";
        text += std::to_string(position.line) + ':' + std::to_string(position.column);
    }
    text += text.empty() ? "" : ": ";
    if (!m_parts->path.empty()) {
        text += m_parts->path + ": ";
    }
    return text + m_parts->cause;
}

ErrorCode Error::code() const { return m_parts->code; }
const std::string& Error::cause() const { return m_parts->cause; }
const std::string& Error::path() const { return m_parts->path; }
const Position& Error::position() const { return m_parts->position; }

void detail::abort_on_failed_result(const Error& error) {
    std::fprintf(stderr, "reflgen: took the value of a failed Result: %s\n",
                 error.message().c_str());
    std::abort();
}

void detail::abort_on_missing_error() {
    std::fputs("reflgen: took the error of a Result that succeeded\n", stderr);
    std::abort();
}

} // namespace reflgen
