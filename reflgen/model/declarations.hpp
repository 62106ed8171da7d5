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

/// `using R META() = Ring<int, 2>;`
struct AliasDecl : Declared {
    const TypeNode* type = nullptr;
};

/// The methods that a field goes through.
struct Accessor {
    std::string getter;
    bool is_const = false;
    bool lends_text = false;
    /// Empty if there is none.
    std::string setter{};
    std::string cpp_parameter{};
    /// Whether a read changes a copy of the getter's value, so that absent keys keep theirs.
    bool starts_from_current = false;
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
    /// Why it cannot be reflected, and what to do. Empty if it can.
    std::string problem;
    /// Empty if it has none. Only a scan for a lock gives it its text.
    std::optional<std::string> initializer;
    std::optional<Accessor> accessor;
    /// The struct that its Adapter names, and that one's Saved type.
    std::string adapter;
    const TypeNode* saved = nullptr;
    /// The aliases in its type that say how a variant is written.
    std::vector<AliasDecl> aliases;

    /// Null unless it is reflected.
    [[nodiscard]] const TypeNode* stored_type() const { return saved != nullptr ? saved : type; }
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
    bool is_protected = false;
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
    /// It has no annotation, and its data is saved as a plain class's.
    bool is_plain = false;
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

    /// A class with an annotation, or one with only public data that a field uses.
    bool is_reflected = false;
    /// What keeps a class with no annotation from that: members that are not public, or a
    /// destructor that does something, since its data may then be a handle.
    std::vector<std::string> hidden_fields;
    bool may_own_resource = false;

    std::vector<BaseDecl> bases;
    std::vector<MemberDecl> fields;
    std::vector<MethodDecl> methods;
    /// Those that take arguments, but for copying and moving.
    std::vector<MethodDecl> constructors;
    /// Those in the base of a class that is stored as that.
    std::vector<AliasDecl> aliases;
    bool has_virtual_methods = false;
    bool is_abstract = false;
    bool has_data = false;
    bool has_body = false;
    /// By its constructors alone, and whatever its members are.
    bool is_default_constructible = true;
    /// Whether it declares a default constructor, and whether that has a body.
    bool has_default_constructor = false;
    bool defines_default = false;
    bool is_aggregate = false;
    MemberCheck member_check;

    std::vector<EnumeratorDecl> enumerators;
    const TypeNode* underlying = nullptr;
    /// What it is stored as, which is the same for every target.
    std::string underlying_name;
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
        /// A raw pointer in a field that is marked so.
        Link,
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
    /// Of a time: its tick in seconds, as a ratio.
    std::string precision;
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
    /// Whether the user gives it traits. Empty if the scan had no need to ask.
    std::optional<bool> has_traits;
    /// For a class that adds no data to a container: the container, whose form and parts it has.
    const TypeNode* container = nullptr;
    /// Only for a lock: what AdapterTraits save it as, where they overrule its form.
    const TypeNode* adapted_to = nullptr;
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
