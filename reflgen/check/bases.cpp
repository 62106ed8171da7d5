#include "check/rules.hpp"

#include "check/names.hpp"

#include <fmt/format.h>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

bool is_ignored(const model::TypeDecl& base, const model::Settings& settings) {
    const std::string name = plain_name(base);
    return name == "std::enable_shared_from_this" ||
           std::ranges::count(settings.ignore_bases, name) > 0;
}

/// Whether data hides in this base, or in its own bases up to the reflected ones.
bool has_unreflected_data(const model::TypeNode& base, const model::Settings& settings) {
    if (base.form != Form::Class || base.declaration->annotation.is_present ||
        is_ignored(*base.declaration, settings)) {
        return false;
    }
    return base.declaration->has_data ||
           std::ranges::any_of(base.declaration->bases, [&](const model::BaseDecl& inner) {
               return has_unreflected_data(*inner.type, settings);
           });
}

void add_hierarchy(const model::TypeNode& type, std::set<const model::TypeNode*>& virtual_bases,
                   std::vector<const model::TypeNode*>& order) {
    for (const model::BaseDecl& base : reflected_bases(*type.declaration)) {
        if (!base.is_virtual || virtual_bases.insert(base.type).second) {
            add_hierarchy(*base.type, virtual_bases, order);
        }
    }
    order.push_back(&type);
}

} // namespace

std::vector<model::BaseDecl> reflected_bases(const model::TypeDecl& declared) {
    std::vector<model::BaseDecl> bases;
    for (const model::BaseDecl& base : declared.bases) {
        if (base.type->form != Form::Class) {
            continue;
        }
        if (base.type->declaration->annotation.is_present) {
            bases.push_back(base);
            continue;
        }
        for (const model::BaseDecl& inner : reflected_bases(*base.type->declaration)) {
            bases.push_back({inner.type, base.where, base.is_public && inner.is_public,
                             base.is_virtual || inner.is_virtual});
        }
    }
    return bases;
}

void check_bases(const model::TypeDecl& declared, Context& context) {
    const std::string subject = fmt::format("base of '{}'", declared.name);
    for (const model::BaseDecl& base : declared.bases) {
        if (base.type->form == Form::Unsupported) {
            check_type(*base.type, {base.where, subject}, context);
        } else if (model::takes_all_fields(declared.annotation) &&
                   has_unreflected_data(*base.type, context.settings)) {
            context.diagnostics.error(
                base.where,
                fmt::format("{}: '{}' has data that would not be saved; declare it with CLASS or "
                            "STRUCT, or list {} under 'ignore_bases' in reflgen.yaml",
                            subject, base.type->spelling, plain_name(*base.type->declaration)));
        }
    }
    for (const model::BaseDecl& base : reflected_bases(declared)) {
        check_type(*base.type, {base.where, subject}, context);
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
