// The part of TypeReader that reads data members.
#include "model/text.hpp"
#include "scan/type_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace reflgen::scan {
namespace {

/// A template shows such a member as its type's declaration.
bool is_anonymous(CXCursor field) {
    const CXCursor inner = clang_getTypeDeclaration(clang_getCursorType(field));
    return is_record(inner) && clang_Cursor_isAnonymousRecordDecl(inner) != 0;
}

std::vector<CXCursor> parts_of(CXCursor anonymous) {
    return fields_of(clang_getCursorType(anonymous));
}

void add_leaf_types(CXType type, std::set<std::string>& leaves) {
    type = plain_type(type);
    if (type.kind == CXType_ConstantArray) {
        add_leaf_types(clang_getArrayElementType(type), leaves);
    } else if (type.kind != CXType_Record) {
        leaves.insert(spelling_of(type));
    }
    for (const CXCursor field :
         type.kind == CXType_Record ? fields_of(type) : std::vector<CXCursor>()) {
        add_leaf_types(clang_getCursorType(field), leaves);
    }
}

/// Whether a union only gives several names to the same numbers, all of which this member has.
bool shows_whole_union(CXCursor member, CXType whole) {
    std::set<std::string> leaves;
    add_leaf_types(whole, leaves);
    return leaves.size() == 1 && clang_Cursor_isBitField(member) == 0 &&
           clang_Type_getSizeOf(clang_getCursorType(member)) == clang_Type_getSizeOf(whole);
}

/// Whether the member has the word, or for an anonymous one, whether any of its own has.
bool says(AnnotationReader& annotations, CXCursor member, std::string_view word) {
    if (!is_anonymous(member)) {
        return annotations.peek(member).has(word);
    }
    return annotations.peek(clang_getTypeDeclaration(clang_getCursorType(member))).has(word) ||
           std::ranges::any_of(parts_of(member),
                               [&](CXCursor part) { return says(annotations, part, word); });
}

} // namespace

void TypeReader::read_fields(const std::vector<CXCursor>& fields, const CXType* owner,
                             model::TypeDecl& read) {
    for (const CXCursor field : fields) {
        const std::size_t first = read.fields.size();
        if (is_anonymous(field)) {
            read_anonymous(field, owner, read);
        } else if (const std::string name = name_of(field);
                   !name.empty() && !name.starts_with('(')) {
            // Any other is a bit-field that only pads.
            read_field(field, owner, read);
        }
        for (std::size_t index = first; index < read.fields.size(); ++index) {
            read.fields[index].is_public = read.fields[index].is_public && is_public(field);
        }
    }
}

void TypeReader::leave_out(CXCursor field, model::TypeDecl& read) {
    if (is_anonymous(field)) {
        std::ranges::for_each(parts_of(field), [&](CXCursor part) { leave_out(part, read); });
        return;
    }
    model::MemberDecl& member = read.fields.emplace_back();
    static_cast<model::Declared&>(member) = m_annotations.read(field);
    if (member.annotation.words.empty()) {
        member.annotation.words.push_back({"Disable"});
    } else if (!member.annotation.has("Disable")) {
        member.problem = "has META, and another member of its union is the one that is saved; give "
                         "only one words";
    }
}

void TypeReader::read_anonymous(CXCursor field, const CXType* owner, model::TypeDecl& read) {
    const CXType type = clang_getCursorType(field);
    const CXCursor declaration = clang_getTypeDeclaration(type);
    const std::vector<CXCursor> parts = parts_of(field);
    if (m_annotations.peek(declaration).has("Disable")) {
        leave_out(field, read);
        return;
    }
    if (declaration.kind != CXCursor_UnionDecl || owner == nullptr) {
        read_fields(parts, owner, read);
        return;
    }
    std::vector<CXCursor> chosen;
    std::ranges::copy_if(parts, std::back_inserter(chosen),
                         [&](CXCursor part) { return says(m_annotations, part, "Enable"); });
    if (chosen.empty() && model::takes_all_fields(read.annotation)) {
        std::ranges::copy_if(parts, std::back_inserter(chosen),
                             [&](CXCursor part) { return !says(m_annotations, part, "Disable"); });
        chosen.resize(chosen.size() > 1 && shows_whole_union(chosen[0], type) ? 1 : chosen.size());
    }
    for (const CXCursor part : parts) {
        if (chosen.size() == 1 && clang_equalCursors(part, chosen[0]) != 0) {
            read_fields({part}, owner, read);
        } else {
            leave_out(part, read);
        }
    }
    if (chosen.size() > 1) {
        std::ranges::for_each(read.fields, [](model::MemberDecl& other) { other.problem.clear(); });
        model::MemberDecl& member = read.fields.emplace_back();
        member.where = m_unit.location_of(field);
        member.problem =
            "nothing tells which member of this union is in use; give the one to save the word "
            "Enable, or give all of them Disable, or use std::variant";
    }
}

void TypeReader::read_field(CXCursor field, const CXType* owner, model::TypeDecl& read) {
    const CXType type = clang_getCursorType(field);
    model::MemberDecl member;
    static_cast<model::Declared&>(member) = m_annotations.read(field);
    member.declared_type = spelling_of(type);
    member.is_public = is_public(field);
    member.is_const = clang_isConstQualifiedType(clang_getCanonicalType(type)) != 0;
    member.is_bit_field = clang_Cursor_isBitField(field) != 0;
    member.bit_width = static_cast<unsigned>(std::max(clang_getFieldDeclBitWidth(field), 0));
    if (is_backing_field(field, member.annotation)) {
        member.annotation.words.push_back({"Disable"});
    }
    if (model::is_field_reflected(read.annotation, member.annotation)) {
        if (clang_isVolatileQualifiedType(clang_getCanonicalType(type)) != 0) {
            member.problem = "is volatile, so it cannot be loaded; remove that";
        }
        if (owner != nullptr) {
            member.initializer = initializer_of(field, m_is_for_lock);
            member.type = read_declared_type(field, type);
            if (member.annotation.has("Link")) {
                member.type = with_links(member.type);
            }
            add_aliases(field, member.aliases);
            read_adapter(*owner, member);
        }
    }
    read.fields.push_back(std::move(member));
}

// The name is looked up as C++ would from within the class, by asking for it in each scope.
void TypeReader::read_adapter(CXType owner, model::MemberDecl& member) {
    const std::string name = member.annotation.value_of("Adapter");
    if (!model::is_type_name(name)) {
        return;
    }
    std::vector<std::string> scopes{""};
    for (const CXCursor scope : scopes_of(clang_getTypeDeclaration(owner))) {
        scopes.push_back("::" + (is_record(scope)
                                     ? spelling_of(plain_type(clang_getCursorType(scope)))
                                     : qualified_name(scope)));
    }
    bool is_answered = true;
    for (const std::string& scope : scopes) {
        const std::string candidate =
            name.starts_with("::") ? name : fmt::format("{}::{}", scope, name);
        const std::optional<CXType> adapter = m_probes.guess(candidate);
        const std::optional<CXType> saved = m_probes.guess(candidate + "::Saved");
        is_answered = is_answered && adapter && saved;
        if (is_answered && adapter->kind == CXType_Record) {
            member.adapter = spelling_of(*adapter);
            member.saved =
                saved->kind != CXType_Invalid ? with_plain_classes(read(*saved)) : nullptr;
        }
    }
    if (is_answered && member.saved == nullptr) {
        member.problem = member.adapter.empty()
                             ? fmt::format("has the Adapter '{}', and there is no such struct; "
                                           "define it in this header, or include it",
                                           name)
                             : fmt::format("has the Adapter '{}', which has no type 'Saved'; give "
                                           "it that, 'save' and 'load'",
                                           name);
    }
}

void TypeReader::add_aliases(CXCursor user, std::vector<model::AliasDecl>& aliases) {
    for (const CXCursor child : children_of(user)) {
        const CXCursor used = clang_getCursorReferenced(child);
        if (child.kind != CXCursor_TypeRef ||
            (used.kind != CXCursor_TypedefDecl && used.kind != CXCursor_TypeAliasDecl)) {
            continue;
        }
        if (AnnotationReader::is_annotated(used) && model::has_tagging(m_annotations.peek(used))) {
            aliases.push_back(
                {{name_of(used), m_unit.location_of(used), "", m_annotations.peek(used)},
                 read(clang_getTypedefDeclUnderlyingType(used))});
        }
        add_aliases(used, aliases);
    }
}

} // namespace reflgen::scan
