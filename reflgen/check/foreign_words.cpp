// Slips in the names under `reflect` in reflgen.yaml.
#include "check/rules.hpp"

#include "base/messages.hpp"
#include "model/bases.hpp"
#include "model/naming.hpp"

#include <fmt/format.h>

namespace reflgen::check {
namespace {

std::vector<std::string_view> member_names(const model::TypeDecl& declared) {
    std::vector<std::string_view> members;
    const auto add = [&](const model::Declared& member) { members.emplace_back(member.name); };
    std::ranges::for_each(declared.fields, add);
    std::ranges::for_each(declared.methods, add);
    std::ranges::for_each(declared.constructors, add);
    std::ranges::for_each(declared.enumerators, add);
    return members;
}

bool names_one(const model::ForeignWords& entry, const std::vector<std::string_view>& members) {
    return entry.member.empty() || std::ranges::any_of(members, [&](std::string_view member) {
               return model::matches(entry.member, member);
           });
}

/// The names that an entry may have been meant for: fields, if its type exists, and else types.
std::pair<std::string_view, std::vector<std::string_view>>
candidates(const model::ForeignWords& entry, const model::Model& model) {
    std::vector<std::string_view> types;
    std::vector<std::string_view> fields;
    const auto matches = [&](const model::NamedType& type) {
        types.push_back(std::string_view(type.cpp_name).substr(0, type.cpp_name.find('<')));
        return model::matches(entry.pattern, types.back());
    };
    for (const model::Header& header : model.headers) {
        std::ranges::for_each(header.enums, matches);
        for (const model::Class& type : header.classes) {
            if (matches(type)) {
                std::ranges::transform(
                    type.fields, std::back_inserter(fields),
                    [](const model::Field& field) -> std::string_view { return field.cpp_name; });
            }
        }
    }
    return fields.empty() ? std::pair(std::string_view(entry.pattern), types)
                          : std::pair(std::string_view(entry.member), fields);
}

} // namespace

void check_foreign_words(const model::TypeDecl& declared, Context& context) {
    for (const model::ForeignWords& entry : context.settings.reflect) {
        if (entry.pattern == model::plain_name(declared) &&
            !names_one(entry, member_names(declared))) {
            context.diagnostics.error(
                entry.where, fmt::format("'{}' declares no '{}'{}", entry.pattern, entry.member,
                                         detail::suggestion(entry.member, member_names(declared))));
        }
    }
}

std::vector<unsigned> used_entries(const Context& context) {
    std::vector<unsigned> used;
    for (unsigned index = 0; index < context.settings.reflect.size(); ++index) {
        const model::ForeignWords& entry = context.settings.reflect[index];
        if (std::ranges::any_of(context.header.declarations, [&](const model::TypeDecl& type) {
                const std::string name = model::plain_name(type);
                return entry.pattern == name || (model::matches(entry.pattern, name) &&
                                                 names_one(entry, member_names(type)));
            })) {
            used.push_back(index);
        }
    }
    return used;
}

// Targets may share one file, so an entry that is like nothing here may be another's.
void warn_of_unused_entries(const model::Model& model, const model::Settings& settings,
                            model::Diagnostics& diagnostics) {
    std::set<unsigned> used;
    for (const model::Header& header : model.headers) {
        used.insert(header.used_entries.begin(), header.used_entries.end());
    }
    for (unsigned index = 0; index < settings.reflect.size(); ++index) {
        if (used.contains(index)) {
            continue;
        }
        const auto [typed, names] = candidates(settings.reflect[index], model);
        if (const std::string hint = detail::suggestion(typed, names); !hint.empty()) {
            diagnostics.warning(
                settings.reflect[index].where,
                fmt::format("'{}' names nothing that this target reflects{}", typed, hint));
        }
    }
}

} // namespace reflgen::check
