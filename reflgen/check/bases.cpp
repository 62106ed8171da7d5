#include "check/rules.hpp"

#include "check/names.hpp"
#include "model/bases.hpp"

#include <fmt/format.h>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

void add_hierarchy(const model::TypeNode& type, std::set<const model::TypeNode*>& virtual_bases,
                   std::vector<const model::TypeNode*>& order) {
    for (const model::BaseDecl& base : reflected_bases(*type.declaration)) {
        if (!base.is_virtual || virtual_bases.insert(base.type).second) {
            add_hierarchy(*base.type, virtual_bases, order);
        }
    }
    order.push_back(&type);
}

std::string lost_base_problem(const model::TypeDecl& derived, const model::TypeNode& base) {
    const model::TypeDecl& declared = *base.declaration;
    const std::string name = model::plain_name(declared);
    if (!derived.annotation.is_present && derived.annotation.words.empty() &&
        derived.fields.empty()) {
        return fmt::format("'{}' has all the data, and that is not plain; give '{}' traits, such "
                           "as reflgen::MapTraits",
                           name, model::plain_name(derived));
    }
    const bool has_reason = !declared.hidden_fields.empty() || declared.may_own_resource;
    return fmt::format("'{}' has data that would not be saved{}; or if that is not needed, list {} "
                       "under 'ignore_bases' in reflgen.yaml",
                       base.spelling,
                       has_reason ? ", as " + why_not_plain(declared)
                                  : "; declare it with CLASS or STRUCT, or hold it in a field",
                       name);
}

} // namespace

std::vector<model::BaseDecl> reflected_bases(const model::TypeDecl& declared) {
    std::vector<model::BaseDecl> bases;
    for (const model::BaseDecl& base : declared.bases) {
        if (base.type->form != Form::Class) {
            continue;
        }
        if (base.type->declaration->annotation.is_present || base.is_plain) {
            bases.push_back(base);
            continue;
        }
        for (const model::BaseDecl& inner : reflected_bases(*base.type->declaration)) {
            if (!inner.is_plain) {
                bases.push_back({inner.type, base.where, base.is_public && inner.is_public,
                                 base.is_virtual || inner.is_virtual});
            }
        }
    }
    return bases;
}

void check_bases(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    const std::string subject = fmt::format("base of '{}'", declared.name);
    for (const model::BaseDecl& base : declared.bases) {
        if (base.type->form == Form::Unsupported) {
            check_type(*base.type, {base.where, subject, "", uses_of(type, context)}, context);
        } else if (model::takes_all_fields(declared.annotation) && !base.is_plain &&
                   model::brings_data(*base.type, context.settings)) {
            context.diagnostics.error(
                base.where, fmt::format("{}: {}", subject, lost_base_problem(declared, *base.type)),
                uses_of(type, context));
        }
    }
    for (const model::BaseDecl& base : reflected_bases(declared)) {
        check_type(*base.type, {base.where, subject, "", uses_of(type, context)}, context);
        if (!base.is_public && !declared.has_body) {
            context.diagnostics.error(
                base.where,
                fmt::format("{}: '{}' is not public; add REFLECTION_BODY({}) to the class", subject,
                            base.type->spelling, declared.name));
        }
    }
}

std::vector<const model::TypeNode*> hierarchy_of(const model::TypeNode& type) {
    std::set<const model::TypeNode*> virtual_bases;
    std::vector<const model::TypeNode*> order;
    add_hierarchy(type, virtual_bases, order);
    return order;
}

} // namespace reflgen::check
