// The rules for each kind of declaration. Those named check_*_words need no types, and so hold for
// a template as for a class.
#pragma once

#include "check/context.hpp"

#include <string_view>

namespace reflgen::check {

enum class Subject { Class, Field, Method, Enum, Enumerator, Alias };

/// Reports each word that is unknown, misplaced, repeated, malformed or at odds with another.
void check_words(const model::Annotation& annotation, Subject subject,
                 const model::Settings& settings, model::Diagnostics& diagnostics);

/// The words that mean something once the members have been chosen.
std::vector<model::Property> properties_of(const model::Annotation& annotation);

/// The nearest annotated bases. It looks through those with no annotation.
std::vector<model::BaseDecl> reflected_bases(const model::TypeDecl& declared);

/// Reports the bases whose data would be lost or cannot be reached.
void check_bases(const model::TypeDecl& declared, Context& context);

/// The class and all its reflected bases, bases first. A virtual base is there once.
std::vector<const model::TypeNode*> hierarchy_of(const model::TypeNode& type);

void check_class_words(const model::TypeDecl& declared, Context& context);
model::Class check_class(const model::TypeNode& type, Context& context);
model::Enum check_enum(const model::TypeNode& type, Context& context);

void check_method_words(const model::TypeDecl& owner, Context& context);
std::vector<model::Method> check_methods(const model::TypeDecl& owner, Context& context);

/// `word` is BeforeSave or AfterLoad.
std::vector<model::Hook> check_hooks(const model::TypeDecl& owner, std::string_view word,
                                     Context& context);

/// 0 if it has none.
std::uint32_t version_of(const model::TypeDecl& type);

void check_migration_words(const model::TypeDecl& owner, Context& context);
std::vector<model::Migration> check_migration(const model::TypeDecl& owner, Context& context);

/// Who names a type, for messages.
struct Use {
    const model::Location& where;
    /// Such as "field 'm_cache'".
    std::string subject;
    /// A way out that always works, such as ", or mark the field META(Disable)".
    std::string_view escape{};
};

/// Whether it is a class that has or inherits a virtual method.
bool is_polymorphic(const model::TypeNode& type);

/// Reports the first part of the type that cannot be saved. Adds the shared types and the traits
/// that it needs to the context.
void check_type(const model::TypeNode& type, const Use& use, Context& context);

/// Like check_type, for a type that need not be one that can be saved. Returns whether it is.
bool adopt_type(const model::TypeNode& type, Context& context);

model::TypeShape describe_shape(const model::TypeNode& type, const Context& context);

} // namespace reflgen::check
