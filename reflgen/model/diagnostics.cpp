#include "model/diagnostics.hpp"

#include "base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <optional>

namespace reflgen::model {
namespace {

std::optional<std::string> source_line(const Location& where) {
    std::ifstream file(where.file, std::ios::binary);
    std::string line;
    for (unsigned number = 0; number < where.line; ++number) {
        if (!std::getline(file, line)) {
            return std::nullopt;
        }
    }
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

std::string excerpt_with_caret(const Location& where) {
    const std::optional<std::string> line = source_line(where);
    if (!line) {
        return {};
    }
    const std::size_t start = detail::bom_size(*line);
    std::string indent;
    for (std::size_t at = start; at + 1 < where.column && at < line->size(); ++at) {
        if (!detail::is_utf8_continuation((*line)[at])) {
            indent += (*line)[at] == '\t' ? '\t' : ' ';
        }
    }
    return fmt::format("{:>5} | {}\n      | {}^\n", where.line, line->substr(start), indent);
}

std::string entry(const Note& note, std::string_view severity) {
    const Location& where = note.where;
    if (where.line == 0) {
        return fmt::format("{}: {}: {}\n", where.file.empty() ? "reflgen" : where.file, severity,
                           note.message);
    }
    return fmt::format("{}:{}:{}: {}: {}\n{}", where.file, where.line, where.column, severity,
                       note.message, excerpt_with_caret(where));
}

} // namespace

Location location_in(std::string file, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const auto line = static_cast<unsigned>(std::ranges::count(before, '\n'));
    const auto column = static_cast<unsigned>(before.size() - (before.rfind('\n') + 1));
    return {std::move(file), line + 1, column + 1};
}

void Diagnostics::error(Location where, std::string message, std::vector<Note> notes) {
    m_errors.insert({{std::move(where), std::move(message)}, std::move(notes)});
}

void Diagnostics::warning(Location where, std::string message) {
    m_warnings.insert({std::move(where), std::move(message)});
}

void Diagnostics::closing_note(Location where, std::string message) {
    m_closing_notes.push_back({std::move(where), std::move(message)});
}

void Diagnostics::merge(Diagnostics other) {
    m_errors.merge(other.m_errors);
    m_warnings.merge(other.m_warnings);
    m_closing_notes.insert(m_closing_notes.end(), other.m_closing_notes.begin(),
                           other.m_closing_notes.end());
}

std::string Diagnostics::text() const {
    std::string text;
    for (const Note& warning : m_warnings) {
        text += entry(warning, "warning");
    }
    for (const Error& error : m_errors) {
        text += entry(error.main, "error");
        for (const Note& note : error.notes) {
            text += entry(note, "note");
        }
    }
    for (const Note& note : m_closing_notes) {
        text += entry(note, "note");
    }
    if (m_errors.size() > 1) {
        text += fmt::format("{} errors\n", m_errors.size());
    }
    return text;
}

} // namespace reflgen::model
