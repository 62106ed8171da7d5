#include "scan/type_reader.hpp"

#include "model/text.hpp"
#include "scan/known_types.hpp"

#include <fmt/format.h>

#include <map>

namespace reflgen::scan {
namespace {

using Form = model::TypeNode::Form;

void refuse(model::TypeNode& node, std::string_view why) {
    node.form = Form::Unsupported;
    node.text = why;
}

/// Clang spells an unnamed type with the path of its file.
bool mentions_unnamed_type(std::string_view spelling) {
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"(anonymous ", "(unnamed ", "(lambda "},
        [&](std::string_view mark) { return spelling.find(mark) != std::string_view::npos; });
}

std::string traits_question(CXType type) {
    return fmt::format("reflgen::detail::probe::Ask<{}>", spelling_of(type));
}

} // namespace

const model::TypeNode* TypeReader::read(CXType type) {
    type = plain_type(type);
    const std::string spelling = spelling_of(type);
    model::TypeNode*& node = m_nodes[spelling];
    if (node != nullptr) {
        return node;
    }
    model::TypeNode& fresh = m_scan.nodes.emplace_back();
    node = &fresh;
    fresh.spelling = spelling;
    if (type.kind == CXType_Pointer) {
        m_pointees.emplace(&fresh, clang_getPointeeType(type));
    }
    classify(type, fresh);
    return &fresh;
}

const model::TypeNode* TypeReader::read_declared_type(CXCursor declaration, CXType type) {
    const bool has_errors = has_errors_behind(declaration, 0);
    if (clang_isInvalidDeclaration(declaration) != 0) {
        m_errors.tolerate_none();
    } else if (!has_errors) {
        return with_plain_classes(read(type));
    }
    return &m_scan.nodes.emplace_back();
}

const model::TypeNode* TypeReader::with_links(const model::TypeNode* type) {
    model::TypeNode linked = *type;
    if (const auto pointee = m_pointees.find(type);
        pointee != m_pointees.end() && type->form == Form::Unsupported) {
        linked.form = Form::Link;
        linked.text = "link";
        linked.parts = {with_plain_classes(read(pointee->second))};
    } else if (type->form == Form::Container && type->text != "set" &&
               !type->has_traits.value_or(false) && type->container == nullptr) {
        for (std::size_t index = type->text == "map" ? 1 : 0; index < type->parts.size(); ++index) {
            linked.parts[index] = with_links(type->parts[index]);
        }
    }
    return linked.parts != type->parts ? &m_scan.nodes.emplace_back(std::move(linked)) : type;
}

// After an error Clang takes an alias for int, and goes on.
bool TypeReader::has_errors_behind(CXCursor user, int depth) {
    constexpr int most_aliases = 32;
    bool has_errors = m_errors.depend_on(user);
    for (const CXCursor child : children_of(user)) {
        const CXCursor used = clang_getCursorReferenced(child);
        const bool is_alias = used.kind == CXCursor_TypedefDecl ||
                              used.kind == CXCursor_TypeAliasDecl ||
                              used.kind == CXCursor_TypeAliasTemplateDecl;
        if (is_alias && depth < most_aliases && has_errors_behind(used, depth + 1)) {
            has_errors = true;
        }
    }
    return has_errors;
}

void TypeReader::classify(CXType type, model::TypeNode& node) {
    const bool is_declared = type.kind == CXType_Record || type.kind == CXType_Enum;
    if (mentions_unnamed_type(node.spelling) ||
        (is_declared && is_unnameable(clang_getTypeDeclaration(type)))) {
        node.spelling.clear();
        refuse(node, "has no name that other files can use; name it, outside any unnamed "
                     "namespace or function");
        return;
    }
    const std::optional<KnownType> known =
        is_declared ? classify_library_class(type) : classify_fundamental(type);
    const CXCursor body = body_of(clang_getTypeDeclaration(type));
    // The runtime has adapters of its own for durations and for paths, which are builtins here.
    const bool may_be_adapted = m_probes.seeks_adapters && is_declared &&
                                (known ? known->form != Form::Builtin && known->text != "duration"
                                       : m_is_for_lock && exists(body));
    if (known && !(may_be_adapted && adapter_answer(type))) {
        take_known(type, *known, node);
        return;
    }
    if (!known && type.kind == CXType_Enum) {
        read_enum(type, node);
    } else if (!known && (!exists(body) || AnnotationReader::is_annotated(body))) {
        read_class(type, node);
    } else {
        classify_by_traits(type, node);
        return;
    }
    if (const std::optional<CXType> answer = may_be_adapted ? adapter_answer(type) : std::nullopt) {
        node.adapted_to = read(template_arguments_of(*answer).at(1));
    }
}

std::optional<CXType> TypeReader::adapter_answer(CXType type) {
    const std::optional<CXType> answer = m_probes.ask(traits_question(type));
    return answer && name_of(clang_getTypeDeclaration(*answer)) == "Adapter" ? answer
                                                                             : std::nullopt;
}

void TypeReader::take_known(CXType type, const KnownType& known, model::TypeNode& node) {
    node.form = known.form;
    node.text = known.text;
    node.std_header = known.std_header;
    node.ownership = known.ownership;
    node.extent = extent_of(type, known);
    read_known_facts(type, node);
    if (known.form == Form::Unsupported && type.kind != CXType_Void &&
        type.kind != CXType_LValueReference && type.kind != CXType_RValueReference) {
        // The user may have an adapter for it, as ReflGen::piccolo has for raw pointers.
        classify_by_traits(type, node);
    } else if (type.kind == CXType_ConstantArray && known.form == Form::Container) {
        add_part(clang_getArrayElementType(type), node);
    } else {
        const std::vector<CXType> arguments = template_arguments_of(type);
        for (std::size_t index = 0; index < std::min(known.part_count, arguments.size()); ++index) {
            add_part(arguments[index], node);
        }
    }
}

void TypeReader::take_adapted(CXType type, const KnownType& known, model::TypeNode& node) {
    node.form = known.form;
    node.text = known.text;
    node.std_header = known.std_header;
    read_adapted_facts(type, node);
    if (known.part_count > 0) {
        model::TypeDecl& named = m_scan.declarations.emplace_back();
        read_scopes(clang_getTypeDeclaration(type), named);
        node.declaration = &named;
        add_part(template_arguments_of(type).at(0), node);
    }
}

// Each level of plain classes would otherwise cost a pass.
void TypeReader::ask_ahead(CXType type) {
    type = plain_type(type);
    while (type.kind == CXType_ConstantArray) {
        type = plain_type(clang_getArrayElementType(type));
    }
    const CXCursor declaration = clang_getTypeDeclaration(type);
    if (type.kind != CXType_Record || AnnotationReader::is_annotated(body_of(declaration)) ||
        !m_asked_ahead.insert(spelling_of(type)).second) {
        return;
    }
    const std::optional<KnownType> known = classify_library_class(type);
    std::vector<CXType> parts = template_arguments_of(type);
    parts.resize(known ? std::min(known->part_count, parts.size()) : 0);
    if (!known && !mentions_unnamed_type(spelling_of(type))) {
        m_probes.guess(traits_question(type));
    }
    if (const std::vector<CXCursor> fields = fields_of(type);
        !known && std::ranges::all_of(fields, is_public)) {
        std::ranges::transform(fields, std::back_inserter(parts), clang_getCursorType);
    }
    for (const CXType part : parts) {
        ask_ahead(part);
    }
}

void TypeReader::add_part(CXType part, model::TypeNode& node) {
    if (node.form != Form::Pointer &&
        clang_isConstQualifiedType(clang_getCanonicalType(part)) != 0) {
        refuse(node, "holds a const value, which cannot be loaded; remove the const");
    }
    node.parts.push_back(read(part));
}

void TypeReader::classify_by_traits(CXType type, model::TypeNode& node) {
    const std::optional<CXType> answer = m_probes.ask(traits_question(type));
    if (!answer) {
        // Its arguments are likely to be its elements, and asking now saves a pass.
        for (const CXType argument : template_arguments_of(type)) {
            read(argument);
        }
        ask_ahead(type);
        return;
    }
    static const std::map<std::string, std::pair<Form, std::string_view>> forms{
        {"Adapter", {Form::Adapter, ""}},      {"Optional", {Form::Optional, "optional"}},
        {"Pointer", {Form::Pointer, "ptr"}},   {"Sequence", {Form::Container, "list"}},
        {"Set", {Form::Container, "set"}},     {"Map", {Form::Container, "map"}},
        {"String", {Form::Builtin, "string"}}, {"Struct", {Form::Foreign, ""}},
    };
    const std::string kind = name_of(clang_getTypeDeclaration(*answer));
    if (kind == "Incomplete") {
        refuse(node, "has traits that lack a member: StructTraits need 'name' and 'fields', "
                     "AdapterTraits 'Saved', MapTraits 'Key' and 'Mapped', PointerTraits 'Pointee' "
                     "and the others 'Element'; add it");
        return;
    }
    const auto form = forms.find(kind);
    node.has_traits = form != forms.end();
    if (form == forms.end() && type.kind != CXType_Record) {
        return;
    }
    if (form == forms.end()) {
        if (const std::optional<KnownType> known = classify_adapted_class(type)) {
            take_adapted(type, *known, node);
        } else if (const std::string_view advice = advice_for_class(type); !advice.empty()) {
            refuse(node, advice);
        } else if (answer->kind != CXType_Invalid) {
            read_class(type, node);
        }
        return;
    }
    std::tie(node.form, node.text) = form->second;
    const std::vector<CXType> arguments = template_arguments_of(*answer);
    model::TypeDecl& named = m_scan.declarations.emplace_back();
    read_scopes(clang_getTypeDeclaration(type), named);
    if (named.scopes.empty()) {
        named.scopes.push_back({node.spelling});
    }
    node.declaration = &named;
    read_probed_facts(arguments.at(0), node);
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        add_part(arguments[index], node);
    }
}

const model::TypeNode* TypeReader::read_base(CXType type) {
    type = plain_type(type);
    const CXCursor body = body_of(clang_getTypeDeclaration(type));
    if (type.kind == CXType_Invalid ||
        (type.kind == CXType_Record && AnnotationReader::is_annotated(body))) {
        return read(type);
    }
    if (type.kind != CXType_Record) {
        model::TypeNode& refused = m_scan.nodes.emplace_back();
        refuse(refused, "is computed from the template's arguments; derive from a class, a class "
                        "template or a parameter");
        return &refused;
    }
    model::TypeNode*& known = m_bases[spelling_of(type)];
    if (known != nullptr) {
        return known;
    }
    model::TypeNode& node = m_scan.nodes.emplace_back();
    known = &node;
    node.spelling = spelling_of(type);
    read_class(type, node);
    return &node;
}

} // namespace reflgen::scan
