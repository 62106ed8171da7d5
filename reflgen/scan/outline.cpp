#include "scan/outline.hpp"

#include <fmt/format.h>

namespace reflgen::scan {
namespace {

model::NamedType outline_of_type(CXCursor definition, std::size_t number) {
    model::NamedType type;
    type.name = type.cpp_name = qualified_name(definition);
    type.short_name = name_of(definition);
    type.cpp_type = "::" + type.name;
    type.id = fmt::format("{}_{}", type.short_name, number);
    type.is_declared_here = true;
    if (const std::size_t last = type.name.rfind("::"); last != std::string::npos) {
        type.cpp_namespace = type.name.substr(0, last);
    }
    return type;
}

model::Enum outline_of_enum(CXCursor definition, std::size_t number) {
    const CXType integer = plain_type(clang_getEnumDeclIntegerType(definition));
    const bool is_unsigned = integer.kind >= CXType_Bool && integer.kind <= CXType_UInt128;
    model::Enum type{
        outline_of_type(definition, number),
        fmt::format("{}{}", is_unsigned ? 'u' : 'i', clang_Type_getSizeOf(integer) * 8),
        true,
        clang_EnumDecl_isScoped(definition) != 0,
        {}};
    for (const CXCursor child : children_of(definition)) {
        if (child.kind == CXCursor_EnumConstantDecl) {
            model::Enumerator& enumerator = type.enumerators.emplace_back();
            enumerator.name = enumerator.cpp_name = enumerator.id = name_of(child);
            enumerator.value = is_unsigned
                                   ? std::to_string(clang_getEnumConstantDeclUnsignedValue(child))
                                   : std::to_string(clang_getEnumConstantDeclValue(child));
        }
    }
    return type;
}

void add_outlines(Unit& unit, const model::SourceFile* file,
                  const std::vector<CXCursor>& declarations, model::Header& outline) {
    for (const CXCursor declaration : declarations) {
        if (clang_isDeclaration(declaration.kind) == 0 || unit.file_of(declaration) != file) {
            continue;
        }
        const std::size_t number = outline.enums.size() + outline.classes.size();
        const bool is_named_definition =
            clang_isCursorDefinition(declaration) != 0 && !is_unnameable(declaration);
        if (declaration.kind == CXCursor_Namespace) {
            add_outlines(unit, file, children_of(declaration), outline);
        } else if (is_named_definition && declaration.kind == CXCursor_EnumDecl) {
            outline.enums.push_back(outline_of_enum(declaration, number));
        } else if (is_named_definition && is_record(declaration) &&
                   clang_Cursor_getNumTemplateArguments(declaration) < 0 &&
                   !is_record(clang_getCursorSemanticParent(declaration))) {
            static_cast<model::NamedType&>(outline.classes.emplace_back()) =
                outline_of_type(declaration, number);
        }
    }
}

} // namespace

model::Header outline_header(const std::string& header, Parser& parser) {
    Unit unit =
        parser.parse({parser.toolchain().forced_includes + "#include \"" + header + "\"\n", {}},
                     nullptr, Parser::Macros::Compilers);
    model::Header outline;
    if (unit) {
        add_outlines(unit, unit.file_named(header), unit.top_level(), outline);
    }
    return outline;
}

} // namespace reflgen::scan
