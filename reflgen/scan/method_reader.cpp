// The part of TypeReader that reads methods.
#include "model/text.hpp"
#include "scan/type_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace reflgen::scan {
namespace {

bool is_reference(CXType type) {
    return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

/// Why the method is left out unless it says Enable, and is refused if it does.
std::string_view why_special(CXCursor method) {
    if (method.kind == CXCursor_FunctionTemplate) {
        return "is a template";
    }
    if (!model::is_identifier(name_of(method))) {
        return "is an operator";
    }
    if (clang_CXXMethod_isDeleted(method) != 0) {
        return "is deleted";
    }
    return clang_Type_getCXXRefQualifier(clang_getCursorType(method)) == CXRefQualifier_RValue
               ? "can be called only on a temporary"
               : "";
}

bool is_overloaded(CXCursor method) {
    const std::string name = name_of(method);
    return std::ranges::count(children_of(clang_getCursorSemanticParent(method)), name, name_of) >
           1;
}

bool is_borrowed_text(CXType type) {
    if (type.kind == CXType_Pointer) {
        return spelling_of(clang_getPointeeType(type)) == "const char";
    }
    return qualified_name(clang_getTypeDeclaration(type)) == "std::basic_string_view" &&
           spelling_of(plain_type(clang_Type_getTemplateArgumentAsType(type, 0))) == "char";
}

bool has_default(CXCursor parameter) {
    return take(clang_getCursorPrettyPrinted(parameter, nullptr)).find(" = ") != std::string::npos;
}

} // namespace

void TypeReader::read_method(CXCursor method, const CXType* owner, model::TypeDecl& read) {
    model::MethodDecl described;
    static_cast<model::Declared&>(described) = m_annotations.read(method);
    described.is_public = is_public(method);
    described.is_const = clang_CXXMethod_isConst(method) != 0;
    described.is_static = clang_CXXMethod_isStatic(method) != 0;
    described.problem = why_special(method);
    described.is_special = !described.problem.empty();

    const bool is_wanted =
        model::is_hook(described.annotation) || model::is_accessor(described.annotation) ||
        model::is_method_reflected(read.annotation, described.annotation, described.is_special);
    if (is_wanted && owner != nullptr && !described.is_special &&
        clang_isInvalidDeclaration(method) == 0) {
        if (!is_template_instance(clang_getTypeDeclaration(*owner))) {
            read_signature(method, plain_type(clang_getCursorType(method)), described);
        } else if (is_overloaded(method)) {
            // libclang does not show an instance's methods, so each is asked for by its name.
            described.problem = "is overloaded in a class template";
        } else if (const auto pointer = m_probes.ask(
                       fmt::format("decltype(&{}::{})", spelling_of(*owner), described.name))) {
            read_signature(method, clang_getPointeeType(*pointer), described);
        }
    }
    read.methods.push_back(std::move(described));
}

// Only the types' spellings are read, since each must be that of a field.
void TypeReader::read_constructor(CXCursor constructor, model::TypeDecl& read) {
    read.is_aggregate = false;
    const bool is_deleted = clang_CXXMethod_isDeleted(constructor) != 0;
    if (clang_CXXConstructor_isDefaultConstructor(constructor) != 0) {
        read.has_default_constructor = true;
        read.defines_default = clang_CXXMethod_isDefaulted(constructor) == 0;
    }
    if (is_deleted || clang_Cursor_getNumArguments(constructor) == 0 ||
        clang_CXXConstructor_isCopyConstructor(constructor) != 0 ||
        clang_CXXConstructor_isMoveConstructor(constructor) != 0) {
        return;
    }
    model::MethodDecl& described = read.constructors.emplace_back();
    static_cast<model::Declared&>(described) = m_annotations.read(constructor);
    described.is_public = is_public(constructor);
    described.is_protected = clang_getCXXAccessSpecifier(constructor) == CX_CXXProtected;
    described.has_signature = !read.is_instance;
    for (int index = 0; index < clang_Cursor_getNumArguments(constructor); ++index) {
        const CXCursor declared =
            clang_Cursor_getArgument(constructor, static_cast<unsigned>(index));
        const CXType type = plain_type(clang_getCursorType(declared));
        const bool is_read =
            type.kind == CXType_RValueReference ||
            (is_reference(type) && clang_isConstQualifiedType(clang_getPointeeType(type)) != 0);
        const CXType value = is_read ? plain_type(clang_getPointeeType(type)) : type;
        described.parameters.push_back({name_of(declared), spelling_of(value), nullptr,
                                        is_borrowed_text(value), true, has_default(declared)});
    }
}

void TypeReader::read_signature(CXCursor method, CXType function, model::MethodDecl& read) {
    if (function.kind != CXType_FunctionProto) {
        return;
    }
    read.has_signature = true;
    if (clang_isFunctionTypeVariadic(function) != 0) {
        read.problem = "takes '...'";
    }
    read.result = read_passed(clang_getResultType(function), read);
    for (unsigned index = 0; static_cast<int>(index) < clang_getNumArgTypes(function); ++index) {
        model::PassedDecl parameter = read_passed(clang_getArgType(function, index), read);
        if (const CXCursor declared = clang_Cursor_getArgument(method, index); exists(declared)) {
            parameter.name = name_of(declared);
            parameter.has_default = has_default(declared);
        }
        read.parameters.push_back(std::move(parameter));
    }
}

model::PassedDecl TypeReader::read_passed(CXType type, model::MethodDecl& method) {
    type = plain_type(type);
    model::PassedDecl passed;
    passed.spelling = spelling_of(type);
    if (type.kind == CXType_Void) {
        return passed;
    }
    const CXType referred = is_reference(type) ? clang_getPointeeType(type) : type;
    const CXType value = plain_type(referred);
    const bool can_be_reseated = is_reference(type) && clang_isConstQualifiedType(referred) == 0;
    passed.is_text = is_borrowed_text(value);
    if (can_be_reseated && (passed.is_text || value.kind == CXType_Pointer)) {
        method.problem = fmt::format("passes '{}', a pointer that it can change", passed.spelling);
    }
    if (passed.is_text) {
        return passed;
    }
    const CXType target =
        value.kind == CXType_Pointer ? plain_type(clang_getPointeeType(value)) : value;
    if (target.kind == CXType_FunctionProto) {
        method.problem = fmt::format("passes '{}', a function", passed.spelling);
        return passed;
    }
    passed.is_by_value = !is_reference(type) && value.kind != CXType_Pointer;
    passed.type = read(target);
    return passed;
}

} // namespace reflgen::scan
