// Clang prints the arguments of an explicit specialization as they were typed, as in
// "std::hash<string>", which means nothing outside that scope.
#include "model/annotation.hpp"
#include "scan/clang.hpp"

#include <fmt/format.h>

#include <functional>

namespace reflgen::scan {
namespace {

/// What it points or refers to, or is an array of.
CXType innermost(CXType type) {
    for (const CXType inner : {clang_getPointeeType(type), clang_getArrayElementType(type)}) {
        if (inner.kind != CXType_Invalid) {
            return innermost(inner);
        }
    }
    return type;
}

/// Empty where Clang's own spelling will do.
std::string value_spelling(CXCursor instance, unsigned index) {
    std::vector<CXCursor> parameters = children_of(clang_getSpecializedCursorTemplate(instance));
    std::erase_if(parameters, std::not_fn(is_template_parameter));
    if (is_template_instance(instance) || index >= parameters.size() ||
        clang_Cursor_getTemplateArgumentKind(instance, index) != CXTemplateArgumentKind_Integral) {
        return {};
    }
    const long long value = clang_Cursor_getTemplateArgumentValue(instance, index);
    const CXType type = plain_type(clang_getCursorType(parameters[index]));
    if (type.kind != CXType_Enum) {
        const bool is_number =
            type.kind >= CXType_UShort && type.kind <= CXType_LongLong && value >= 0;
        return is_number ? std::to_string(value) : "";
    }
    for (const CXCursor enumerator : children_of(clang_getTypeDeclaration(type))) {
        if (enumerator.kind == CXCursor_EnumConstantDecl &&
            clang_getEnumConstantDeclValue(enumerator) == value) {
            return fmt::format("{}::{}", spelling_of(type), name_of(enumerator));
        }
    }
    return {};
}

/// Takes the place of the '<' before them, and returns that of the '>' after them.
std::size_t respell_arguments(CXCursor instance, std::string& text, std::size_t open) {
    std::size_t close = open;
    for (int depth = 1; depth > 0 && ++close < text.size();) {
        depth += static_cast<int>(text[close] == '<') - static_cast<int>(text[close] == '>');
    }
    const std::vector<CXType> arguments =
        template_arguments_of(plain_type(clang_getCursorType(instance)));
    const std::string typed = text.substr(open + 1, close - open - 1);
    std::string spelled;
    unsigned index = 0;
    for (const std::string_view argument : model::split_arguments(typed, true)) {
        std::string own;
        if (index < arguments.size() && !argument.empty()) {
            own = arguments[index].kind != CXType_Invalid
                      ? spelling_of(clang_getCanonicalType(arguments[index]))
                      : value_spelling(instance, index);
        }
        spelled += fmt::format("{}{}", index++ > 0 ? ", " : "", own.empty() ? argument : own);
    }
    text.replace(open + 1, typed.size(), spelled);
    return open + 1 + spelled.size();
}

} // namespace

std::string spelling_of(CXType type) {
    std::string text = take(clang_getTypeSpelling(type));
    std::size_t open = text.find('<');
    if (open == std::string::npos || clang_equalTypes(type, clang_getCanonicalType(type)) == 0) {
        return text;
    }
    for (const CXCursor scope : scopes_of(clang_getTypeDeclaration(innermost(type)))) {
        if (open != std::string::npos && is_record(scope) &&
            clang_Cursor_getNumTemplateArguments(scope) >= 0) {
            open = text.find('<', respell_arguments(scope, text, open));
        }
    }
    return text;
}

} // namespace reflgen::scan
