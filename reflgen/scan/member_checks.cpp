#include "scan/type_reader.hpp"

#include "source/conditional_members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace reflgen::scan {
namespace {

bool is_anonymous_member(CXCursor field) {
    return clang_Cursor_isAnonymousRecordDecl(
               clang_getTypeDeclaration(clang_getCursorType(field))) != 0;
}

void add_member_names(CXType type, std::set<std::string>& names) {
    for (const CXCursor field : fields_of(type)) {
        names.insert(name_of(field));
        if (is_anonymous_member(field)) {
            add_member_names(clang_getCursorType(field), names);
        }
    }
}

std::string_view definition_of(CXType type, Unit& unit) {
    const CXSourceRange extent = clang_getCursorExtent(body_of(clang_getTypeDeclaration(type)));
    const Place start = expansion_place(clang_getRangeStart(extent));
    const Place end = expansion_place(clang_getRangeEnd(extent));
    return unit.text_of(start.file).substr(start.offset, end.offset - start.offset);
}

/// What a class's bases may bring, in any build. A base that a template computes may bring
/// anything.
struct Inheritance {
    Unit& unit;
    const source::FileList& project_files;
    bool has_data = false;
    bool is_virtual = false;
    std::set<std::string> member_names{};

    void add_bases_of(CXType type) {
        for (const CXCursor base : children_of(body_of(clang_getTypeDeclaration(type)))) {
            if (base.kind != CXCursor_CXXBaseSpecifier) {
                continue;
            }
            const CXType base_type = plain_type(clang_getCursorType(base));
            const bool is_known = base_type.kind == CXType_Record;
            is_virtual = is_virtual || !is_known || clang_isVirtualBase(base) != 0;
            has_data = has_data || !is_known || !fields_of(base_type).empty();
            if (is_known) {
                const source::ConditionalMembers conditional = source::conditional_members(
                    definition_of(base_type, unit), true, project_files);
                has_data = has_data || conditional.has_unreflected || !conditional.names.empty();
                add_member_names(base_type, member_names);
                add_bases_of(base_type);
            }
        }
    }
};

/// Whether offsetof and sizeof tell where it lies.
bool has_extent(CXCursor field) {
    const CXTypeKind kind = clang_getCanonicalType(clang_getCursorType(field)).kind;
    return clang_Cursor_isBitField(field) == 0 && kind != CXType_LValueReference &&
           kind != CXType_RValueReference && kind != CXType_IncompleteArray;
}

} // namespace

model::MemberCheck member_check_for(CXType type, const model::TypeDecl& read, Unit& unit,
                                    const source::FileList& project_files) {
    const source::ConditionalMembers conditional = source::conditional_members(
        definition_of(type, unit), model::takes_all_fields(read.annotation), project_files);
    Inheritance inherited{unit, project_files};
    inherited.add_bases_of(type);
    std::vector<CXCursor> fields = fields_of(type);
    const bool can_measure = !inherited.is_virtual && std::ranges::all_of(fields, has_extent);
    std::erase_if(fields, [](CXCursor field) {
        return clang_Cursor_isBitField(field) != 0 && name_of(field).empty();
    });
    std::vector<std::string> names;
    std::ranges::transform(fields, std::back_inserter(names), name_of);
    add_member_names(type, inherited.member_names);

    model::MemberCheck check;
    std::ranges::set_difference(conditional.names, inherited.member_names,
                                std::back_inserter(check.absent));
    // A count would then differ between machines and builds that save the same.
    if (conditional.has_unreflected) {
        return check;
    }
    const bool can_name = std::ranges::none_of(fields, is_anonymous_member) &&
                          (read.has_body || std::ranges::all_of(fields, is_public));
    if (can_name && !inherited.has_data && !names.empty()) {
        check.bound = fmt::format("member_{}", fmt::join(names, ", member_"));
        check.member_count = names.size();
        return check;
    }
    check.initialized.assign(read.bases.size() + fields.size() + 1, "{}");
    if (can_name && can_measure) {
        check.measured = std::move(names);
    }
    return check;
}

} // namespace reflgen::scan
