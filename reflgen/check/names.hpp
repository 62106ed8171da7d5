// The names that things get in files and in generated code.
#pragma once

#include "check/context.hpp"
#include "model/model.hpp"

#include <string>
#include <string_view>

namespace reflgen::check {

/// By the grammar in docs/annotations.md.
std::string type_name(const model::TypeNode& type, const Context& context);

/// The same grammar, but with the C++ names. No setting or annotation changes it.
std::string type_identity(const model::TypeNode& type);

std::string field_name(const model::Declared& field, const model::TypeDecl& owner,
                       const model::Settings& settings);
std::string enumerator_name(const model::Declared& enumerator, const model::TypeDecl& owner,
                            const model::Settings& settings);

/// What a tag says for the type.
std::string tag_value_of(const model::TypeNode& type, const Context& context);

/// The Name word, or else the fallback.
std::string name_or(const model::Declared& declared, const std::string& fallback);

/// With `::` before each name, so that it means the same inside our namespaces.
std::string global_spelling(std::string_view spelling);

/// A C++ identifier that no other spelling gets.
std::string identifier_for(std::string_view spelling);

model::Named describe(const model::Declared& declared, std::string name);

/// `layout` is what the fingerprint covers beside the name.
model::NamedType describe_type(const model::TypeNode& type, const std::string& layout,
                               const Context& context);

} // namespace reflgen::check
