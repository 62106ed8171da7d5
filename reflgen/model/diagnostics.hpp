#pragma once

#include <compare>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::model {

/// With no file, the message is about the run itself. With no line, it is about the whole file.
struct Location {
    std::string file{};
    unsigned line = 0;
    /// In bytes, as compilers count.
    unsigned column = 0;

    auto operator<=>(const Location&) const = default;
};

Location location_in(std::string file, std::string_view text, std::size_t offset);

struct Note {
    Location where;
    std::string message;

    auto operator<=>(const Note&) const = default;
};

/// All the errors of one run. The same mistake can be reached from several headers, and counts
/// once.
class Diagnostics {
public:
    void error(Location where, std::string message, std::vector<Note> notes = {});

    /// Does not fail the run.
    void warning(Location where, std::string message);

    /// Advice on the run as a whole, which is printed last.
    void closing_note(Location where, std::string message);

    void merge(Diagnostics other);

    [[nodiscard]] bool failed() const { return !m_errors.empty(); }

    /// As a compiler prints them, in the order of their places, each with its source line.
    [[nodiscard]] std::string text() const;

private:
    struct Error {
        Note main;
        std::vector<Note> notes;

        bool operator<(const Error& other) const { return main < other.main; }
    };

    std::set<Error> m_errors;
    std::set<Note> m_warnings;
    std::vector<Note> m_closing_notes;
};

} // namespace reflgen::model
