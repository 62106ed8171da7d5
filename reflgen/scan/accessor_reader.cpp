// The part of TypeReader that makes fields of getters and setters.
#include "model/naming.hpp"
#include "scan/type_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace reflgen::scan {
namespace {

struct AccessorMethods {
    std::vector<const model::MethodDecl*> getters;
    std::vector<const model::MethodDecl*> setters;
};

/// reflgen.yaml gives all overloads of a name the same words, so there the parameters tell.
std::map<std::string, AccessorMethods> accessors_in(const model::TypeDecl& type) {
    std::map<std::string, AccessorMethods> all;
    for (const model::MethodDecl& method : type.methods) {
        const model::Annotation& words = method.annotation;
        if (model::is_accessor(words) && !words.has("Disable")) {
            const bool gets = words.has("Get") && (!words.has("Set") || method.parameters.empty());
            AccessorMethods& methods = all[words.value_of(gets ? "Get" : "Set")];
            (gets ? methods.getters : methods.setters).push_back(&method);
        }
    }
    for (auto& [name, methods] : all) {
        if (methods.getters.size() == 2 && methods.getters[0]->name == methods.getters[1]->name) {
            std::erase_if(methods.getters, [](const auto* getter) {
                return !getter->is_const && !getter->annotation.is_present;
            });
        }
    }
    return all;
}

void add_field_words(const model::MethodDecl& method, model::Annotation& field) {
    for (const model::Word& word : method.annotation.words) {
        const bool is_repeat = word.name != "Alias" && field.has(word.name) &&
                               field.find(word.name)->value == word.value;
        if (word.name != "Get" && word.name != "Set" && !is_repeat) {
            field.words.push_back(word);
        }
    }
}

bool is_std_text(const model::PassedDecl& passed) {
    return passed.is_text ||
           (passed.type != nullptr && passed.type->spelling == "std::basic_string<char>");
}

std::string problem_of(const AccessorMethods& methods) {
    if (methods.getters.size() != 1 || methods.setters.size() > 1) {
        return methods.getters.empty() ? "has a setter and no getter; give the method that returns "
                                         "its value the word Get"
                                       : "has two getters or two setters; leave one of each";
    }
    const model::MethodDecl& getter = *methods.getters[0];
    const model::PassedDecl& value = getter.result;
    if (getter.has_signature &&
        (getter.is_static || (!getter.parameters.empty() && !getter.parameters[0].has_default) ||
         (!value.is_text &&
          (value.type == nullptr ||
           value.spelling.find('*', value.spelling.rfind('>') + 1) != std::string::npos)))) {
        return fmt::format("has the getter '{}', which must take nothing, return a value or a "
                           "reference, and not be static",
                           getter.name);
    }
    for (const model::MethodDecl* setter : methods.setters) {
        const std::vector<model::PassedDecl>& taken = setter->parameters;
        const bool takes_it = !taken.empty() && (taken.size() == 1 || taken[1].has_default) &&
                              ((is_std_text(value) && is_std_text(taken[0])) ||
                               (taken[0].type == value.type && !taken[0].spelling.ends_with('*')));
        if (getter.has_signature && setter->has_signature && (!takes_it || setter->is_static)) {
            return fmt::format("has the setter '{}', which must take the '{}' that the getter "
                               "returns, and not be static",
                               setter->name, value.spelling);
        }
        if (!setter->problem.empty()) {
            return fmt::format("has the setter '{}', which {}", setter->name, setter->problem);
        }
    }
    return getter.problem.empty()
               ? ""
               : fmt::format("has the getter '{}', which {}", getter.name, getter.problem);
}

} // namespace

void TypeReader::take_getter(const model::MethodDecl& getter, model::MemberDecl& field) {
    field.accessor = {getter.name, getter.is_const, getter.result.is_text};
    field.declared_type = getter.result.spelling;
    if (!getter.result.is_text) {
        field.type = with_plain_classes(getter.result.type);
    } else if (const std::optional<CXType> string = m_probes.ask("std::string")) {
        field.type = read(*string);
    }
}

void TypeReader::read_accessors(CXCursor body, model::TypeDecl& read) {
    for (const auto& [name, methods] : accessors_in(read)) {
        const model::MethodDecl& first =
            *(methods.getters.empty() ? methods.setters : methods.getters).front();
        model::MemberDecl field;
        field.name = name;
        field.where = first.where;
        field.doc = first.doc;
        field.annotation.words.push_back({"Enable"});
        field.problem = problem_of(methods);
        if (field.problem.empty() && first.has_signature) {
            take_getter(first, field);
            add_field_words(first, field.annotation);
        }
        for (const model::MethodDecl* setter : methods.setters) {
            if (field.accessor && setter->has_signature) {
                field.accessor->setter = setter->name;
                field.accessor->cpp_parameter = setter->parameters[0].spelling;
                add_field_words(*setter, field.annotation);
            }
        }
        for (const CXCursor member : children_of(body)) {
            if (member.kind == CXCursor_CXXMethod && name_of(member) == first.name) {
                add_aliases(member, field.aliases);
            }
        }
        const auto after = std::ranges::find_if(
            read.fields, [&](const model::MemberDecl& other) { return field.where < other.where; });
        read.fields.insert(after, std::move(field));
    }
}

bool TypeReader::is_backing_field(CXCursor field, const model::Annotation& words) {
    if (is_public(field) || !words.words.empty()) {
        return false;
    }
    const auto is_its = [&, &prefixes =
                                m_annotations.settings().strip_prefixes](const std::string& name) {
        return !name.empty() &&
               model::stem_of(name, prefixes) == model::stem_of(name_of(field), prefixes);
    };
    bool is_read = false;
    bool is_set = false;
    for (const CXCursor member : children_of(body_of(clang_getCursorSemanticParent(field)))) {
        if (member.kind == CXCursor_CXXMethod) {
            const model::Annotation of_method = m_annotations.peek(member);
            is_read = is_read || is_its(of_method.value_of("Get"));
            is_set = is_set || is_its(of_method.value_of("Set"));
        } else if (member.kind == CXCursor_Constructor &&
                   m_annotations.peek(member).has("Enable")) {
            is_set = is_set || std::ranges::any_of(children_of(member), [&](CXCursor parameter) {
                         return parameter.kind == CXCursor_ParmDecl && is_its(name_of(parameter));
                     });
        }
    }
    return is_read && is_set;
}

} // namespace reflgen::scan
