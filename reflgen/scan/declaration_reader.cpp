// The part of TypeReader that reads classes and enums.
#include "scan/type_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace reflgen::scan {
namespace {

using Form = model::TypeNode::Form;

/// The arguments of the last template in a type's spelling.
std::vector<std::string_view> spelled_arguments(std::string_view spelling) {
    int depth = 0;
    for (std::size_t at = spelling.size(); at-- > 0;) {
        depth += static_cast<int>(spelling[at] == '>') - static_cast<int>(spelling[at] == '<');
        if (depth == 0) {
            return model::split_arguments(spelling.substr(at + 1, spelling.size() - at - 2), true);
        }
    }
    return {};
}

/// An integer loses its suffix, which depends on the platform. Clang leaves defaults out of a
/// spelling, so integers are asked for by position.
std::string argument_value(CXCursor instance, unsigned index, std::string_view spelled) {
    const bool is_number =
        spelled.empty() || spelled[0] == '-' || (spelled[0] >= '0' && spelled[0] <= '9');
    if (spelled.empty() &&
        clang_Cursor_getTemplateArgumentKind(instance, index) == CXTemplateArgumentKind_Integral) {
        return std::to_string(clang_Cursor_getTemplateArgumentValue(instance, index));
    }
    return std::string(is_number ? spelled.substr(0, spelled.find_last_not_of("UL") + 1) : spelled);
}

/// libclang does not tell, so this looks for the colon before the brace.
bool has_fixed_type(CXCursor definition) {
    if (clang_EnumDecl_isScoped(definition) != 0) {
        return true;
    }
    CXPrintingPolicy policy = clang_getCursorPrintingPolicy(definition);
    clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_PolishForDeclaration, 1);
    const std::string text = take(clang_getCursorPrettyPrinted(definition, policy));
    clang_PrintingPolicy_dispose(policy);
    return text.find(" : ") < text.find('{');
}

bool is_method(CXCursor member) {
    return member.kind == CXCursor_CXXMethod || member.kind == CXCursor_ConversionFunction ||
           (member.kind == CXCursor_FunctionTemplate &&
            clang_getTemplateCursorKind(member) != CXCursor_Constructor);
}

} // namespace

void TypeReader::read_scopes(CXCursor declaration, model::TypeDecl& read) {
    CXCursor outer = clang_getNullCursor();
    for (const CXCursor scope : scopes_of(declaration)) {
        read.scopes.push_back({name_of(scope), std::nullopt, scope.kind == CXCursor_Namespace});
        if (is_record(outer) && !is_public(scope) && !has_reflection_body(outer)) {
            read.hidden_by = name_of(outer);
        }
        outer = scope;
        if (!is_record(scope) || clang_Cursor_getNumTemplateArguments(scope) < 0) {
            continue;
        }
        read.is_instance = read.is_instance || is_template_instance(scope);
        const CXType type = plain_type(clang_getCursorType(scope));
        const std::string spelling = spelling_of(type);
        const std::vector<std::string_view> spelled = spelled_arguments(spelling);
        std::vector<model::Argument> arguments;
        for (const CXType argument : template_arguments_of(type)) {
            const auto index = static_cast<unsigned>(arguments.size());
            if (argument.kind != CXType_Invalid) {
                // Only the names of reflected types are made from their arguments' own.
                arguments.push_back(read.is_reflected || declaration.kind == CXCursor_EnumDecl
                                        ? model::Argument{this->read(argument)}
                                        : model::Argument{nullptr, spelling_of(argument)});
            } else {
                arguments.push_back(
                    {nullptr,
                     argument_value(scope, index, index < spelled.size() ? spelled[index] : "")});
            }
        }
        read.scopes.back().arguments = std::move(arguments);
    }
}

model::TypeDecl& TypeReader::start_declaration(CXCursor declaration) {
    model::TypeDecl& read = m_scan.declarations.emplace_back();
    const CXCursor body =
        is_record(declaration) ? body_of(declaration) : clang_getCursorDefinition(declaration);
    static_cast<model::Declared&>(read) = m_annotations.read(exists(body) ? body : declaration);
    read.name = name_of(declaration);
    read.defined_in = exists(body) ? m_unit.file_of(body) : nullptr;
    return read;
}

void TypeReader::read_class(CXType type, model::TypeNode& node) {
    const CXCursor declaration = clang_getTypeDeclaration(type);
    const CXCursor body = body_of(declaration);
    const bool is_annotated = exists(body) && AnnotationReader::is_annotated(body);
    // An instance that is only named, as in vector<Ring<int>>, has no members until it is used.
    if (is_annotated && !exists(clang_getCursorDefinition(declaration))) {
        m_probes.require(fmt::format("static_assert(sizeof({}) > 0);", node.spelling));
        return;
    }
    model::TypeDecl& read = start_declaration(declaration);
    node.form = Form::Class;
    node.declaration = &read;
    read.is_reflected = is_annotated;
    read_scopes(declaration, read);
    if (!exists(body)) {
        return;
    }
    if (declaration.kind == CXCursor_UnionDecl && is_annotated) {
        node.form = Form::Unsupported;
        node.text = "is a union, and nothing tells which member is in use";
    }
    read.has_data = !fields_of(type).empty() || clang_isInvalidDeclaration(body) != 0;
    read.is_abstract = clang_CXXRecord_isAbstract(declaration) != 0;
    read.is_default_constructible = may_be_default_constructed(declaration);
    read_bases(type, body, read);
    if (!is_annotated) {
        m_unread.emplace(&node, type);
    } else if (!read_as_container(type, node, read)) {
        read_definition(type, body, read);
    }
}

void TypeReader::read_definition(CXType type, CXCursor body, model::TypeDecl& read) {
    m_errors.depend_on(body);
    std::vector<CXCursor> fields = fields_of(type);
    if (clang_isInvalidDeclaration(body) != 0) {
        // Clang then lists no fields, though the sound ones can have mistakes of our kind.
        m_errors.tolerate_none();
        fields = children_of(body);
        std::erase_if(fields, [](CXCursor child) { return child.kind != CXCursor_FieldDecl; });
    }
    read.is_aggregate = !read.has_virtual_methods && std::ranges::all_of(fields, is_public) &&
                        std::ranges::all_of(read.bases, [](const model::BaseDecl& base) {
                            return base.is_public && !base.is_virtual;
                        });
    read_plain_bases(read);
    read_members(body, &type, read);
    read_fields(fields, &type, read);
    read_accessors(body, read);
    read.member_check = member_check_for(type, read, m_unit, m_project_files);
}

/// libclang shows only the template's bases. A parameter is found among the arguments, and Base<T>
/// by its injected name.
CXType TypeReader::dependent_base(CXType instance, CXCursor body, CXCursor base) {
    const std::vector<CXCursor> parts = children_of(base);
    if (const auto named = std::ranges::find(parts, CXCursor_TemplateRef, &CXCursor::kind);
        named != parts.end() && is_class_template(clang_getCursorReferenced(*named))) {
        return m_probes.ask(fmt::format("struct {}::{}", spelling_of(instance), name_of(*named)))
            .value_or(CXType{});
    }
    std::vector<CXCursor> parameters = children_of(body);
    std::erase_if(parameters, std::not_fn(is_template_parameter));
    const std::string spelled = spelling_of(clang_getCursorType(base));
    const auto index = static_cast<std::size_t>(std::ranges::find(parameters, spelled, name_of) -
                                                parameters.begin());
    const std::vector<CXType> arguments = template_arguments_of(instance);
    const bool is_pack = index + 1 == parameters.size() && arguments.size() != parameters.size();
    if (body.kind == CXCursor_ClassTemplate && index < parameters.size() && !is_pack) {
        return arguments[index];
    }
    return clang_getCursorType(base);
}

void TypeReader::read_bases(CXType type, CXCursor body, model::TypeDecl& read) {
    for (const CXCursor child : children_of(body)) {
        if (child.kind != CXCursor_CXXBaseSpecifier) {
            read.has_virtual_methods =
                read.has_virtual_methods || clang_CXXMethod_isVirtual(child) != 0;
            continue;
        }
        CXType base = plain_type(clang_getCursorType(child));
        if (base.kind != CXType_Record) {
            if (!read.is_reflected) {
                read.has_data = read.has_data || clang_Type_getSizeOf(type) > 1;
                continue;
            }
            base = dependent_base(type, body, child);
        }
        read.bases.push_back({read_base(base), m_unit.location_of(child), is_public(child),
                              clang_isVirtualBase(child) != 0});
    }
}

void TypeReader::read_members(CXCursor body, const CXType* owner, model::TypeDecl& read) {
    read.has_body = has_reflection_body(body);
    for (const CXCursor member : children_of(body)) {
        if (is_method(member)) {
            read_method(member, owner, read);
        } else if (member.kind == CXCursor_Constructor) {
            read_constructor(member, read);
        } else if (clang_isDeclaration(member.kind) != 0 && member.kind != CXCursor_FieldDecl &&
                   m_annotations.peek(member).has("Disable")) {
            // Such as a static member, which was never in. Saying so is no mistake.
            m_annotations.read(member);
        }
    }
}

const model::TypeDecl* TypeReader::read_template(CXCursor definition) {
    model::TypeDecl& read = start_declaration(definition);
    read_members(definition, nullptr, read);
    std::vector<CXCursor> fields;
    for (const CXCursor member : children_of(definition)) {
        if (member.kind == CXCursor_FieldDecl || clang_Cursor_isAnonymousRecordDecl(member) != 0) {
            fields.push_back(member);
        }
    }
    read_fields(fields, nullptr, read);
    return &read;
}

void TypeReader::read_enum(CXType type, model::TypeNode& node) {
    const CXCursor declaration = clang_getTypeDeclaration(type);
    const CXCursor definition = clang_getCursorDefinition(declaration);
    model::TypeDecl& read = start_declaration(declaration);
    read_scopes(declaration, read);
    // In a template's instance, a scoped enum has no enumerators until they are used.
    if (!exists(definition) && read.is_instance &&
        !m_probes.require(fmt::format("using enum {};", node.spelling))) {
        return;
    }
    if (m_errors.depend_on(exists(definition) ? definition : declaration)) {
        return;
    }
    node.form = Form::Enum;
    node.declaration = &read;
    read.underlying = this->read(clang_getEnumDeclIntegerType(declaration));
    read.underlying_name = read.underlying->text;
    if (!exists(definition)) {
        return;
    }
    read.has_fixed_type = has_fixed_type(definition);
    read.is_scoped = clang_EnumDecl_isScoped(definition) != 0;
    const bool is_unsigned =
        read.underlying->text.starts_with('u') || read.underlying->text == "bool";
    for (const CXCursor child : children_of(definition)) {
        if (child.kind == CXCursor_EnumConstantDecl) {
            read.enumerators.push_back(
                {m_annotations.read(child),
                 is_unsigned ? std::to_string(clang_getEnumConstantDeclUnsignedValue(child))
                             : std::to_string(clang_getEnumConstantDeclValue(child))});
        }
    }
    // As the runtime takes it. Microsoft's ABI says int where others say unsigned.
    const auto is_negative = [](const model::EnumeratorDecl& one) {
        return one.value.starts_with('-');
    };
    if (!read.has_fixed_type && read.underlying->text == "i32" &&
        std::ranges::none_of(read.enumerators, is_negative)) {
        read.underlying_name = "u32";
    }
}

} // namespace reflgen::scan
