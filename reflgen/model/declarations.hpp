// What the scan finds: the headers' declarations as they are, with their mistakes still in them.
#pragma once

#include "model/annotation.hpp"
#include "model/diagnostics.hpp"
#include "model/member_check.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace reflgen::model {

/// Stands for a name that a macro gives to __has_include.
inline constexpr const char* any_name = "<any>";

/// A file that the compiler read, with a hash of the bytes that it saw.
struct SourceFile {
    /// Absolute, as the compiler reached it.
    std::string path;
    std::uint64_t hash = 0;
    /// Of all that it may include or look for.
    std::set<std::string> names{};
    /// The member check reads every branch, and so files that the compiler may never open.
    bool may_be_skipped = false;
};

struct TypeNode;

struct Declared {
    std::string name;
    Location where;
    std::string doc;
    Annotation annotation;
};

struct MemberDecl : Declared {
    /// Null unless the member is reflected, and its class is no template.
    const TypeNode* type = nullptr;
    /// As the header spells it.
    std::string declared_type;
    bool is_public = true;
    bool is_const = false;
    bool is_bit_field = false;
    unsigned bit_width = 0;
    /// A union or struct with no name, whose members belong to the class around it.
    bool is_anonymous = false;
};

/// A method's parameter or result.
struct PassedDecl {
    std::string name;
    /// The whole type, with its reference or pointer.
    std::string spelling;
    /// What it passes, or refers or points to. Null for void, and for borrowed text.
    const TypeNode* type = nullptr;
    bool is_text = false;
    bool is_by_value = false;
    bool has_default = false;
};

struct MethodDecl : Declared {
    bool is_public = true;
    bool is_const = false;
    bool is_static = false;
    /// An operator, a template or the like, which only Enable asks for.
    bool is_special = false;
    /// Why it cannot be called by name, if it cannot.
    std::string problem;
    /// Whether the two below were read.
    bool has_signature = false;
    PassedDecl result;
    std::vector<PassedDecl> parameters;
};

struct BaseDecl {
    const TypeNode* type;
    Location where;
    bool is_public;
    bool is_virtual;
};

struct EnumeratorDecl : Declared {
    std::string value;
};

/// A template argument: a type, or else a value.
struct Argument {
    const TypeNode* type = nullptr;
    std::string value{};
};

/// One part of a qualified name. Inline namespaces have none.
struct Scope {
    std::string name;
    std::optional<std::vector<Argument>> arguments{};
    bool is_namespace = false;
};

/// A class or an enum.
struct TypeDecl : Declared {
    /// The last is its own.
    std::vector<Scope> scopes;
    /// Null if it is only declared.
    const SourceFile* defined_in = nullptr;
    /// Made from a template, or nested in such a class.
    bool is_instance = false;
    /// A class around it that hides it, and has no REFLECTION_BODY.
    std::string hidden_by;

    std::vector<BaseDecl> bases;
    std::vector<MemberDecl> fields;
    std::vector<MethodDecl> methods;
    bool has_virtual_methods = false;
    bool is_abstract = false;
    bool has_data = false;
    bool has_body = false;
    bool is_default_constructible = true;
    MemberCheck member_check;

    std::vector<EnumeratorDecl> enumerators;
    const TypeNode* underlying = nullptr;
    bool has_fixed_type = true;
    bool is_scoped = false;
};

/// A type as it really is, behind any alias. The nodes form a graph, which can have cycles.
struct TypeNode {
    enum class Form {
        /// Clang has reported why.
        Broken,
        Unsupported,
        Builtin,
        Extra,
        Enum,
        Class,
        /// A class with StructTraits.
        Foreign,
        Adapter,
        /// A sequence, a set, a map or a tuple.
        Container,
        Variant,
        Optional,
        Pointer,
    };

    enum class Ownership {
        /// One with the user's traits.
        Unknown,
        /// Ptr or Object.
        Ours,
        Unique,
        Shared,
    };

    Form form = Form::Broken;
    /// As Clang prints it.
    std::string spelling;
    /// A builtin's name in files. For an unsupported type, why, and what to do instead.
    std::string text;
    std::vector<const TypeNode*> parts;
    /// What follows the parts in its name: an array's size, or a duration's unit.
    std::string extent;
    /// The most bytes of a string, or the fixed size of a sequence with the user's traits.
    std::optional<std::uint64_t> limit;
    /// For a set or a map.
    bool allows_repeats = false;
    /// For a sequence.
    bool is_contiguous = false;
    /// For a pointer: whether it can share its object, does not own it, and keeps its type's name.
    bool shares = false;
    bool is_weak = false;
    bool keeps_type_name = false;
    /// What StructTraits call the struct, and each of its parts.
    std::string traits_name;
    std::vector<std::string> part_names;
    /// For a pointer.
    Ownership ownership = Ownership::Unknown;
    /// For enums, and for classes with no traits of ours.
    const TypeDecl* declaration = nullptr;
    /// The header of our traits for it, under <reflgen/std/>.
    std::string std_header;
    /// Only for a lock: what AdapterTraits save it as, where they overrule its form.
    const TypeNode* adapted_to = nullptr;
};

/// `using R META() = Ring<int, 2>;`
struct AliasDecl : Declared {
    const TypeNode* type = nullptr;
};

/// Its parts point at each other, so it can be moved and not copied.
struct ScannedHeader {
    /// Null if Clang could not read it at all.
    const SourceFile* file = nullptr;
    /// Annotated classes and enums, in the order of their definitions.
    std::vector<const TypeNode*> types;
    std::vector<const TypeDecl*> templates;
    std::vector<AliasDecl> aliases;
    /// Annotated definitions whose type cannot be reflected.
    std::vector<AliasDecl> refused;
    /// Annotations that are attached to none of these.
    std::vector<Location> strays;

    std::deque<SourceFile> files;
    std::deque<TypeNode> nodes;
    std::deque<TypeDecl> declarations;

    [[nodiscard]] bool is_empty() const {
        return types.empty() && templates.empty() && aliases.empty() && refused.empty();
    }
};

} // namespace reflgen::model
