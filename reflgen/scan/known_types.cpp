#include "scan/known_types.hpp"

#include <array>
#include <bit>
#include <map>

namespace reflgen::scan {
namespace {

using Form = model::TypeNode::Form;

KnownType integer(CXType type, bool is_signed) {
    constexpr std::array<std::string_view, 4> signed_names{"i8", "i16", "i32", "i64"};
    constexpr std::array<std::string_view, 4> unsigned_names{"u8", "u16", "u32", "u64"};
    const auto width = static_cast<std::size_t>(
        std::countr_zero(static_cast<unsigned>(clang_Type_getSizeOf(type))));
    return {Form::Builtin, (is_signed ? signed_names : unsigned_names).at(width)};
}

KnownType unsupported(std::string_view why) { return {Form::Unsupported, why}; }

} // namespace

KnownType classify_fundamental(CXType type) {
    switch (type.kind) {
    case CXType_Invalid: return {Form::Broken};
    case CXType_Bool: return {Form::Builtin, "bool"};
    case CXType_Char_S:
    case CXType_Char_U: return {Form::Builtin, "char"};
    case CXType_Float: return {Form::Builtin, "f32"};
    case CXType_Double: return {Form::Builtin, "f64"};
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong: return integer(type, true);
    case CXType_UChar:
    case CXType_Char16:
    case CXType_Char32:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong: return integer(type, false);
    case CXType_WChar: return unsupported("differs between platforms; use char32_t");
    case CXType_LongDouble: return unsupported("differs between platforms; use double");
    case CXType_Int128:
    case CXType_UInt128: return unsupported("is wider than 64 bits; use two fields");
    case CXType_Pointer:
        return unsupported("is a raw pointer, whose owner is unknown; use reflgen::Ptr");
    case CXType_LValueReference:
    case CXType_RValueReference:
        return unsupported("is a reference, which cannot be loaded; store the value");
    case CXType_ConstantArray: return unsupported("is an array; use std::vector");
    default: break;
    }
    // libclang has no kind for it.
    return spelling_of(type) == "char8_t" ? integer(type, false)
                                          : unsupported("is no kind of value that can be saved");
}

std::optional<KnownType> classify_library_class(CXType type) {
    static const std::map<std::string, KnownType, std::less<>> known{
        {"reflgen::Extra", {Form::Extra, "extra"}},
        {"reflgen::Object", {Form::Pointer, "object"}},
        {"reflgen::Ptr", {Form::Pointer, "ptr", "", 1}},
        {"reflgen::Value", {Form::Builtin, "value"}},
        {"std::basic_string", {Form::Builtin, "string", "string.hpp"}},
        {"std::optional", {Form::Optional, "optional", "optional.hpp", 1}},
        {"std::vector", {Form::Sequence, "list", "vector.hpp", 1}},
    };
    const auto found = known.find(qualified_name(clang_getTypeDeclaration(type)));
    if (found == known.end()) {
        return std::nullopt;
    }
    const CXType first = plain_type(clang_Type_getTemplateArgumentAsType(type, 0));
    if (found->first == "std::basic_string" && classify_fundamental(first).text != "char") {
        return std::nullopt;
    }
    if (found->first == "std::vector" && first.kind == CXType_Bool) {
        return std::nullopt;
    }
    return found->second;
}

std::string_view advice_for_class(CXType type) {
    const CXCursor declaration = clang_getTypeDeclaration(type);
    const std::string name = qualified_name(declaration);
    if (declaration.kind == CXCursor_UnionDecl) {
        return "is a union, and nothing tells which member is in use; use a class with optional "
               "fields";
    }
    if (name == "std::basic_string") {
        return "is not UTF-8 in chars; use std::string";
    }
    if (name == "std::basic_string_view" || name == "std::span") {
        return "does not own what it shows; use std::string or std::vector";
    }
    if (name.starts_with("std::")) {
        return "is not supported; give it reflgen::AdapterTraits";
    }
    return {};
}

} // namespace reflgen::scan
