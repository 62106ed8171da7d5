// A field's default, as text that changes when its value does.
#include "scan/type_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace reflgen::scan {
namespace {

/// Of constants that name each other.
constexpr int deepest_constant = 16;

std::vector<CXCursor> expressions_in(CXCursor parent) {
    std::vector<CXCursor> children = children_of(parent);
    std::erase_if(children, [](CXCursor child) { return clang_isExpression(child.kind) == 0; });
    return children;
}

std::optional<std::string> evaluated(CXCursor expression) {
    const std::unique_ptr<void, void (*)(CXEvalResult)> result(clang_Cursor_Evaluate(expression),
                                                               clang_EvalResult_dispose);
    switch (result ? clang_EvalResult_getKind(result.get()) : CXEval_UnExposed) {
    case CXEval_Int: return std::to_string(clang_EvalResult_getAsLongLong(result.get()));
    case CXEval_Float: {
        const double number = clang_EvalResult_getAsDouble(result.get());
        const bool is_float = plain_type(clang_getCursorType(expression)).kind == CXType_Float;
        return is_float ? fmt::to_string(static_cast<float>(number)) : fmt::to_string(number);
    }
    default: return std::nullopt;
    }
}

/// Its numbers, strings, enumerators and calls, in order.
void add_values(CXCursor expression, int depth, std::vector<std::string>& values) {
    const CXCursor named = clang_getCursorReferenced(expression);
    const bool is_enum = plain_type(clang_getCursorType(expression)).kind == CXType_Enum;
    std::vector<CXCursor> parts = expressions_in(expression);
    if (expression.kind == CXCursor_StringLiteral ||
        (expression.kind == CXCursor_DeclRefExpr && named.kind != CXCursor_VarDecl)) {
        values.push_back(name_of(expression));
    } else if (std::optional<std::string> value = !is_enum ? evaluated(expression) : std::nullopt) {
        values.push_back(*std::move(value));
    } else if (expression.kind == CXCursor_DeclRefExpr) {
        parts = expressions_in(clang_getCursorDefinition(named));
        if (parts.empty() || depth == deepest_constant) {
            values.push_back(name_of(expression));
        } else {
            add_values(parts.back(), depth + 1, values);
        }
    } else {
        for (const CXCursor part : parts) {
            add_values(part, depth, values);
        }
    }
}

/// An array's size and a bit-field's width are expressions too.
bool has_initializer(CXCursor field) {
    if (clang_Cursor_isBitField(field) == 0 &&
        clang_getCursorType(field).kind != CXType_ConstantArray) {
        const std::vector<CXCursor> expressions = expressions_in(field);
        return !expressions.empty() &&
               expansion_place(clang_getRangeEnd(clang_getCursorExtent(expressions.back())))
                       .offset > expansion_place(clang_getCursorLocation(field)).offset;
    }
    return take(clang_getCursorPrettyPrinted(field, nullptr)).find_first_of("={") !=
           std::string::npos;
}

} // namespace

std::optional<std::string> initializer_of(CXCursor field, bool wants_text) {
    // An instance's own is made only when it is used.
    if (const CXCursor owner = clang_getCursorSemanticParent(field); is_template_instance(owner)) {
        const std::vector<CXCursor> members = children_of(body_of(owner));
        const auto pattern = std::ranges::find(members, name_of(field), name_of);
        field = pattern != members.end() ? *pattern : field;
    }
    if (!has_initializer(field)) {
        return std::nullopt;
    }
    std::vector<std::string> values;
    if (const std::vector<CXCursor> expressions = expressions_in(field);
        wants_text && !expressions.empty()) {
        add_values(expressions.back(), 0, values);
    }
    std::erase(values, "nullopt");
    const std::string text = fmt::to_string(fmt::join(values, ", "));
    // These are what no initializer gives.
    const CXTypeKind kind = plain_type(clang_getCursorType(field)).kind;
    return (text == "0" && kind != CXType_Record) || text == R"("")" ? "" : text;
}

} // namespace reflgen::scan
