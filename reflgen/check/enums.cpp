#include "check/rules.hpp"

#include "base/number_parsing.hpp"
#include "check/name_table.hpp"
#include "check/names.hpp"
#include "model/text.hpp"

namespace reflgen::check {
namespace {

void check_names_can_be_read(const model::TypeDecl& type, const model::EnumeratorDecl& enumerator,
                             model::Diagnostics& diagnostics) {
    for (const model::Word& word : enumerator.annotation.words) {
        const std::string name = word.value.value_or("");
        if (word.name != "Name" && word.name != "Alias") {
            continue;
        }
        if (type.annotation.has("Flags") &&
            (name.empty() || name.find('|') != std::string::npos || model::trim(name) != name ||
             detail::is_number_literal(name))) {
            diagnostics.error(word.where,
                              "a flag's name cannot be empty or a number, hold '|', or begin or "
                              "end with a space");
        }
    }
}

void check_one_fallback(const model::TypeDecl& type, model::Diagnostics& diagnostics) {
    const model::Word* first = nullptr;
    for (const model::EnumeratorDecl& enumerator : type.enumerators) {
        const model::Word* word = enumerator.annotation.find("Fallback");
        if (word != nullptr && first != nullptr) {
            diagnostics.error(word->where, "an enum can have only one Fallback",
                              {{first->where, "the first is here"}});
        }
        first = first != nullptr ? first : word;
    }
}

} // namespace

model::Enum check_enum(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    check_words(declared.annotation, Subject::Enum, context.settings, context.diagnostics);
    check_type(*declared.underlying, {declared.where, fmt::format("enum '{}'", declared.name)},
               context);
    check_one_fallback(declared, context.diagnostics);
    check_foreign_words(declared, context);

    std::vector<model::Enumerator> enumerators;
    std::string layout;
    NameTable names(context.diagnostics);
    for (const model::EnumeratorDecl& enumerator : declared.enumerators) {
        check_words(enumerator.annotation, Subject::Enumerator, context.settings,
                    context.diagnostics);
        check_names_can_be_read(declared, enumerator, context.diagnostics);
        enumerators.push_back(
            {describe(enumerator, enumerator_name(enumerator, declared, context.settings)),
             enumerator.value});
        names.claim(enumerator, enumerators.back().name, enumerator.name);
        layout += fmt::format(";{}={}", enumerator.name, enumerator.value);
    }
    return {describe_type(type, layout, context), declared.underlying_name, declared.has_fixed_type,
            declared.is_scoped, std::move(enumerators)};
}

} // namespace reflgen::check
