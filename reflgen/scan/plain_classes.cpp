// The part of TypeReader that reads classes with no annotation, and those that only name a
// container.
#include "model/bases.hpp"
#include "model/text.hpp"
#include "scan/type_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace reflgen::scan {
namespace {

using Form = model::TypeNode::Form;

/// The scan skips the bodies of functions, so this looks at the text after the declaration.
bool has_destructor_code(CXCursor body, Unit& unit) {
    return std::ranges::any_of(children_of(body), [&](CXCursor member) {
        if (member.kind != CXCursor_Destructor || clang_CXXMethod_isDefaulted(member) != 0) {
            return false;
        }
        const Place name = expansion_place(clang_getCursorLocation(member));
        std::string_view rest = unit.text_of(name.file);
        rest.remove_prefix(std::min(rest.find_first_of("{;", name.offset), rest.size()));
        return !rest.starts_with('{') || !model::trim_left(rest.substr(1)).starts_with('}');
    });
}

} // namespace

const model::TypeNode* TypeReader::with_plain_classes(const model::TypeNode* type) {
    std::unordered_set<const model::TypeNode*> seen{nullptr};
    for (std::vector waiting{type}; !waiting.empty();) {
        const model::TypeNode* next = waiting.back();
        waiting.pop_back();
        if (!seen.insert(next).second) {
            continue;
        }
        if (const auto unread = m_unread.extract(next)) {
            // The nodes are this reader's own.
            read_plain_class(unread.mapped(), const_cast<model::TypeNode&>(*next));
        }
        waiting.insert(waiting.end(), next->parts.begin(), next->parts.end());
        waiting.push_back(next->adapted_to);
    }
    return type;
}

void TypeReader::read_plain_class(CXType type, model::TypeNode& node) {
    auto& read = const_cast<model::TypeDecl&>(*node.declaration);
    const CXCursor declaration = clang_getTypeDeclaration(type);
    const CXCursor body = body_of(declaration);
    if (!exists(clang_getCursorDefinition(declaration))) {
        // An instance that is only named has no members until it is used.
        if (!m_probes.require(fmt::format("static_assert(sizeof({}) > 0);", node.spelling))) {
            node.form = Form::Broken;
        }
        return;
    }
    if (qualified_name(declaration).starts_with("std::")) {
        return;
    }
    for (const CXCursor field : fields_of(type)) {
        const model::Annotation words = m_annotations.peek(field);
        if (!is_public(field) && model::is_field_reflected(read.annotation, words) &&
            !is_backing_field(field, words)) {
            read.hidden_fields.push_back(name_of(field));
        }
    }
    const bool is_vouched_for =
        std::ranges::any_of(std::array{"Fields", "WhiteListFields", "All"},
                            [&](const char* word) { return read.annotation.has(word); });
    read.may_own_resource =
        !is_vouched_for && !fields_of(type).empty() && has_destructor_code(body, m_unit);
    if (!read.hidden_fields.empty() || read.may_own_resource) {
        return;
    }
    // Its name and its bases are now needed in full.
    read.is_reflected = true;
    read.has_data = !fields_of(type).empty();
    read.scopes.clear();
    read.bases.clear();
    read_scopes(declaration, read);
    read_bases(type, body, read);
    if (!read_as_container(type, node, read)) {
        read_definition(type, body, read);
    }
}

void TypeReader::read_plain_bases(model::TypeDecl& read) {
    for (model::BaseDecl& base : read.bases) {
        if (model::takes_all_fields(read.annotation) &&
            model::brings_data(*base.type, m_annotations.settings())) {
            with_plain_classes(base.type);
            base.is_plain = base.type->form == Form::Class && base.type->declaration->is_reflected;
        }
    }
}

bool TypeReader::read_as_container(CXType type, model::TypeNode& node, model::TypeDecl& read) {
    if (read.has_data || read.has_virtual_methods || !model::takes_all_fields(read.annotation) ||
        read.bases.size() != 1 ||
        !model::brings_data(*read.bases[0].type, m_annotations.settings()) ||
        !read.bases[0].is_public || read.bases[0].is_virtual) {
        return false;
    }
    const CXCursor body = body_of(clang_getTypeDeclaration(type));
    const std::vector<CXCursor> children = children_of(body);
    const CXCursor specifier =
        *std::ranges::find(children, CXCursor_CXXBaseSpecifier, &CXCursor::kind);
    const CXType written = plain_type(clang_getCursorType(specifier));
    const model::TypeNode* base =
        this->read(written.kind == CXType_Record ? written : dependent_base(type, body, specifier));
    if (base->form == Form::Class) {
        with_plain_classes(base);
    }
    if (base->form != Form::Container && base->form != Form::Variant &&
        base->form != Form::Optional && base->text != "string") {
        return false;
    }
    const model::TypeNode own = std::exchange(node, *base);
    node.spelling = own.spelling;
    node.has_traits = own.has_traits;
    node.declaration = &read;
    node.container = base->container != nullptr ? base->container : base;
    read_members(body, &type, read);
    add_aliases(specifier, read.aliases);
    with_plain_classes(&node);
    return true;
}

} // namespace reflgen::scan
