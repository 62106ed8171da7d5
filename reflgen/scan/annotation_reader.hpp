#pragma once

#include "model/declarations.hpp"
#include "model/settings.hpp"
#include "scan/unit.hpp"

#include <set>
#include <utility>

namespace reflgen::scan {

/// Reads what the user wrote around a declaration, and remembers which annotations were taken.
class AnnotationReader {
public:
    AnnotationReader(Unit& unit, const model::Settings& settings)
        : m_unit(unit), m_settings(settings) {}

    [[nodiscard]] const model::Settings& settings() const { return m_settings; }

    static bool is_annotated(CXCursor declaration);

    /// All of the declaration's annotations as one, with the words that reflgen.yaml gives it. It
    /// does not take them.
    model::Annotation peek(CXCursor declaration);

    /// The name, place, doc comment and annotations, which it takes.
    model::Declared read(CXCursor declaration);

    [[nodiscard]] bool was_taken(const Place& annotation);

private:
    void add_words(CXCursor attribute, model::Annotation& annotation);
    void add_foreign_words(CXCursor declaration, model::Annotation& annotation) const;
    std::string doc_of(CXCursor declaration);

    Unit& m_unit;
    const model::Settings& m_settings;
    std::set<std::pair<const model::SourceFile*, unsigned>> m_taken;
    /// By their text.
    std::map<const char*, source::Tokens> m_tokens;
};

} // namespace reflgen::scan
