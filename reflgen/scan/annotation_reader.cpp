#include "scan/annotation_reader.hpp"

#include "model/naming.hpp"
#include "source/doc_comments.hpp"

#include <algorithm>

namespace reflgen::scan {
namespace {

/// Our macros make attributes of three lines: "reflgen.MACRO", a class's head, and the words.
constexpr std::string_view prefix = "reflgen.";

std::vector<CXCursor> attributes_of(CXCursor declaration) {
    std::vector<CXCursor> attributes;
    for (const CXCursor child : children_of(declaration)) {
        if (child.kind == CXCursor_AnnotateAttr && name_of(child).starts_with(prefix)) {
            attributes.push_back(child);
        }
    }
    return attributes;
}

/// Moves on to a word in a macro's arguments. It stays put if they end first, as they do when the
/// word came from another macro.
void advance_to(std::string_view word, std::string_view source, Place& place) {
    const std::size_t found = source.find(word, place.offset + 1);
    if (found == std::string_view::npos || source.find(')', place.offset) < found) {
        return;
    }
    for (; place.offset < found; ++place.offset) {
        const bool ends_line = source[place.offset] == '\n';
        place.line += ends_line ? 1 : 0;
        place.column = ends_line ? 1 : place.column + 1;
    }
}

} // namespace

bool AnnotationReader::is_annotated(CXCursor declaration) {
    return !attributes_of(declaration).empty();
}

void AnnotationReader::add_words(CXCursor attribute, model::Annotation& annotation) {
    const std::string text = name_of(attribute);
    const std::size_t head = text.find('\n') + 1;
    const std::size_t words = text.find('\n', head) + 1;
    Place place = written_place(clang_getCursorLocation(attribute));
    if (!std::exchange(annotation.is_present, true)) {
        annotation.where = m_unit.location(place);
        annotation.macro = text.substr(prefix.size(), head - prefix.size() - 1);
        annotation.head = text.substr(head, words - head - 1);
    }
    const std::string_view source = m_unit.text_of(place.file);
    advance_to(words - head > 1 ? "," : "(", source, place);
    for (model::Word& word : model::parse_words(std::string_view(text).substr(words))) {
        advance_to(word.name, source, place);
        word.where = m_unit.location(place);
        annotation.words.push_back(std::move(word));
    }
}

// Of two entries that give one word, the later wins. So a type can differ from its pattern.
void AnnotationReader::add_foreign_words(CXCursor declaration,
                                         model::Annotation& annotation) const {
    const bool is_type = is_record(declaration) || is_class_template(declaration) ||
                         declaration.kind == CXCursor_EnumDecl;
    CXCursor type = is_type ? declaration : clang_getCursorSemanticParent(declaration);
    while (!is_type && clang_Cursor_isAnonymousRecordDecl(type) != 0) {
        type = clang_getCursorSemanticParent(type);
    }
    const std::string name = qualified_name(type);
    const std::string member = is_type ? "" : name_of(declaration);
    const bool takes_pattern = !is_type && declaration.kind != CXCursor_Constructor;
    for (const model::ForeignWords& entry : m_settings.reflect) {
        const bool is_named =
            takes_pattern ? model::matches(entry.member, member) : entry.member == member;
        if (!is_named || (member.empty() && !is_type) || !model::matches(entry.pattern, name)) {
            continue;
        }
        const model::Annotation later{.words = entry.words};
        std::erase_if(annotation.words, [&](const model::Word& word) {
            return (word.name != "Alias" && later.has(word.name)) ||
                   (word.name == "Disable" && later.has("Enable")) ||
                   (word.name == "Enable" && later.has("Disable"));
        });
        annotation.words.insert(annotation.words.end(), entry.words.begin(), entry.words.end());
    }
}

model::Annotation AnnotationReader::peek(CXCursor declaration) {
    model::Annotation annotation;
    for (const CXCursor attribute : attributes_of(declaration)) {
        add_words(attribute, annotation);
    }
    if (!m_settings.reflect.empty() && exists(declaration)) {
        add_foreign_words(declaration, annotation);
    }
    for (model::Word& word : annotation.words) {
        if ((word.name == "Get" || word.name == "Set") && !word.value) {
            word.value = model::without_verb(name_of(declaration));
        }
    }
    return annotation;
}

model::Declared AnnotationReader::read(CXCursor declaration) {
    for (const CXCursor attribute : attributes_of(declaration)) {
        const Place place = written_place(clang_getCursorLocation(attribute));
        m_taken.emplace(m_unit.file(place.file), place.offset);
    }
    return {name_of(declaration), m_unit.location_of(declaration), doc_of(declaration),
            peek(declaration)};
}

bool AnnotationReader::was_taken(const Place& annotation) {
    return m_taken.contains({m_unit.file(annotation.file), annotation.offset});
}

std::string AnnotationReader::doc_of(CXCursor declaration) {
    const CXSourceRange extent = clang_getCursorExtent(declaration);
    const Place start = expansion_place(clang_getRangeStart(extent));
    const std::string_view source = m_unit.text_of(start.file);
    if (source.empty()) {
        return {};
    }
    source::Tokens& tokens = m_tokens[source.data()];
    if (tokens.empty()) {
        tokens = source::tokens_and_comments_of(source);
    }
    const auto line_start = [&](const Place& place) {
        return source.find_first_not_of(" \t", place.offset - (place.column - 1));
    };
    std::vector<std::size_t> starts{start.offset};
    // An attribute in double brackets is outside the extent, but on its line.
    if (const std::size_t first = line_start(start); source.substr(first).starts_with("[[")) {
        starts.push_back(first);
    }
    // The comment can also stand between META and the rest.
    const Place name = expansion_place(clang_getCursorLocation(declaration));
    if (name.file == start.file && name.line > start.line) {
        starts.push_back(line_start(name));
    }
    for (const std::size_t offset : starts) {
        if (std::string doc = source::doc_before(tokens, source.data() + offset); !doc.empty()) {
            return doc;
        }
    }
    return source::doc_after(tokens,
                             source.data() + expansion_place(clang_getRangeEnd(extent)).offset);
}

} // namespace reflgen::scan
