#pragma once

#include "model/declarations.hpp"
#include "scan/unit.hpp"

#include <set>
#include <utility>

namespace reflgen::scan {

/// Reads what the user wrote around a declaration, and remembers which annotations were taken.
class AnnotationReader {
public:
    explicit AnnotationReader(Unit& unit) : m_unit(unit) {}

    static bool is_annotated(CXCursor declaration);

    /// All of the declaration's annotations as one. It does not take them.
    model::Annotation peek(CXCursor declaration);

    /// The name, place, doc comment and annotations, which it takes.
    model::Declared read(CXCursor declaration);

    [[nodiscard]] bool was_taken(const Place& annotation);

private:
    void add_words(CXCursor attribute, model::Annotation& annotation);
    std::string doc_of(CXCursor declaration);

    Unit& m_unit;
    std::set<std::pair<const model::SourceFile*, unsigned>> m_taken;
    /// By their text.
    std::map<const char*, source::Tokens> m_tokens;
};

} // namespace reflgen::scan
