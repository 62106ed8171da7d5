// The rules for each kind of declaration. Those named check_*_words need no types, and so hold for
// a template as for a class.
#pragma once

#include "check/context.hpp"

#include <functional>
#include <string_view>

namespace reflgen::check {

enum class Subject { Class, Field, Method, Enum, Enumerator, Alias };

/// Reports each word that is unknown, misplaced, repeated, malformed or at odds with another.
void check_words(const model::Annotation& annotation, Subject subject,
                 const model::Settings& settings, model::Diagnostics& diagnostics);

/// The words that mean something once the members have been chosen.
std::vector<model::Property> properties_of(const model::Annotation& annotation);

/// Reports the members that reflgen.yaml names for this very type, and that it does not have.
void check_foreign_words(const model::TypeDecl& declared, Context& context);
std::vector<unsigned> used_entries(const Context& context);
void warn_of_unused_entries(const model::Model& model, const model::Settings& settings,
                            model::Diagnostics& diagnostics);

/// The nearest reflected bases. It looks through the others.
std::vector<model::BaseDecl> reflected_bases(const model::TypeDecl& declared);

/// Reports the bases whose data would be lost or cannot be reached.
void check_bases(const model::TypeNode& type, Context& context);

/// The class and all its reflected bases, bases first. A virtual base is there once.
std::vector<const model::TypeNode*> hierarchy_of(const model::TypeNode& type);

/// A field as files have it.
struct StoredMember {
    std::string name;
    const model::TypeNode* type;
    /// Both are null for a field that StructTraits give.
    const model::MemberDecl* declared = nullptr;
    const model::TypeNode* owner = nullptr;
    /// The outermost Flatten field that it lies within.
    const model::MemberDecl* group = nullptr;

    [[nodiscard]] bool has(std::string_view word) const {
        return declared != nullptr && declared->annotation.has(word);
    }
};

/// The class's own fields and Extra, with those of its Flatten fields in their place. Transient
/// ones are among them.
std::vector<StoredMember> own_members_of(const model::TypeNode& type, const Context& context);
/// Its bases' too.
std::vector<StoredMember> members_of(const model::TypeNode& type, const Context& context);

/// Whether one of those has this name or alias.
bool has_key(const model::TypeNode& type, const std::string& key, const Context& context);

/// The last in the class's hierarchy whose annotation has the word, or null.
const model::TypeNode* owner_of_word(const model::TypeNode& type, std::string_view word);

/// Calls `visit` for the type and for each part of it that a field's words reach.
void for_each_reached(const model::TypeNode& type,
                      const std::function<void(const model::TypeNode&)>& visit);

bool can_be_empty(const model::TypeNode& type);

/// The rules for a field's words that depend on its type.
void check_field_words(const model::TypeNode& owner, const model::MemberDecl& field,
                       Context& context);
/// The same for the class's own.
void check_spelling(const model::TypeNode& type, Context& context);

/// The words that say how this variant is written within the field, which may be null.
model::Annotation tagging_of(const model::TypeNode& variant, const model::MemberDecl* field);
/// Those of the field's aliases and of the classes in it that are stored as containers.
std::vector<model::AliasDecl> aliases_in(const model::MemberDecl& field);
/// Reports each variant in the field whose alternatives a reader could not tell apart.
void check_variants(const model::MemberDecl& field, const std::string& subject, Context& context);

/// Whether `T()` compiles, as far as the scan can tell.
bool has_default(const model::TypeNode& type);
/// Empty for a class that is not built from its data.
std::vector<model::Constructor> constructor_of(const model::TypeNode& type, const Context& context);
/// Whether data cannot do without this field, as its constructor has no value to give it.
bool is_needed_by_constructor(const model::TypeNode& owner, const model::MemberDecl& field);
void check_constructor(const model::TypeNode& type, Context& context);

/// Whether it holds a Ptr or a unique_ptr, whatever its copy constructor claims.
bool holds_move_only(const model::TypeNode& type);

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
    std::string escape{};
    std::vector<model::Note> notes{};
};

/// For a class that has no annotation and is not reflected: the cause and the cures.
std::string why_not_plain(const model::TypeDecl& declared);

/// Notes for an error in a plain class, whose header the user may never have read.
std::vector<model::Note> uses_of(const model::TypeNode& type, const Context& context);

/// Whether it is a class that has or inherits a virtual method.
bool is_polymorphic(const model::TypeNode& type);

/// Whether it is a pointer whose object may be of another type than its pointee.
bool is_typed_pointer(const model::TypeNode& type);

/// Reports the first part of the type that cannot be saved. Adds the shared types and the traits
/// that it needs to the context.
void check_type(const model::TypeNode& type, const Use& use, Context& context);

/// Like check_type, for a type that need not be one that can be saved. Returns whether it is.
bool adopt_type(const model::TypeNode& type, Context& context);

model::TypeShape describe_shape(const model::TypeNode& type, const Context& context);

} // namespace reflgen::check
