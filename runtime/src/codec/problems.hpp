// What goes wrong in a read or a write. Neither keeps track of its path until then.
#pragma once

#include <reflgen/error.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace reflgen::detail {

/// A value in a document.
struct Place {
    Place(std::size_t at, const void* described_by = nullptr, std::string path = {})
        : offset(at), subject(described_by), inner_path(std::move(path)) {}

    std::size_t offset;
    /// Tells apart the values that begin at one offset, in a format that has such.
    const void* subject;
    /// Leads on from the value: to a key that is missing, or into data that was migrated.
    std::string inner_path;
};

/// An error or a warning, before its path is worked out.
struct Problem {
    Place place;
    ErrorCode code;
    std::string cause;
};

Error in_file(const Error& error, std::string file);

std::string path_of_key(std::string_view key);
std::string joined_paths(std::string outer, std::string_view inner);

/// `append` takes the path and a depth. The cost is bounded, however many levels there are.
template <class Append> std::string path_of_levels(std::size_t levels, Append append) {
    constexpr std::size_t at_each_end = 24;
    std::string path;
    for (std::size_t depth = 0; depth < levels; ++depth) {
        if (depth == at_each_end && levels > 2 * at_each_end) {
            path += " ... ";
            depth = levels - at_each_end;
        }
        append(path, depth);
    }
    return path;
}

/// The warnings of one read, and its first error.
class Problems {
public:
    explicit Problems(bool is_strict) : m_is_strict(is_strict) {}

    void fail(Problem problem) {
        if (!m_error) {
            m_error = std::move(problem);
        }
    }

    /// Returns false if the read is strict, and has now failed. `cause` makes the text.
    template <class Cause> bool warn(Place place, ErrorCode code, Cause cause) {
        if (m_is_strict) {
            fail({std::move(place), code, cause()});
        } else if (m_warnings.size() < most_warnings) {
            m_warnings.push_back({std::move(place), code, cause()});
        } else {
            ++m_unlisted_warnings;
        }
        return !m_is_strict;
    }

    /// By their offsets, and else as they were. The note that there were too many stays last.
    static void sort(std::span<Problem> warnings);

    /// In the order of their offsets. A note of those that were too many stands at `end`.
    std::vector<Problem> take_warnings(std::size_t end);
    [[nodiscard]] const std::optional<Problem>& error() const { return m_error; }
    [[nodiscard]] bool is_empty() const { return !m_error && m_warnings.empty(); }

private:
    static constexpr std::size_t most_warnings = 100'000;

    bool m_is_strict;
    std::optional<Problem> m_error;
    std::vector<Problem> m_warnings;
    std::size_t m_unlisted_warnings = 0;
};

/// An error whose path is gathered on the way back out of a value.
class Failure {
public:
    void set(ErrorCode code, std::string cause);
    void add_step(std::string_view key);
    void add_step(std::size_t index);

    Error take();

private:
    struct Step {
        std::optional<std::string> key;
        std::size_t index;
    };

    ErrorCode m_code = ErrorCode::Failed;
    std::string m_cause;
    /// Innermost first.
    std::vector<Step> m_steps;
};

} // namespace reflgen::detail
