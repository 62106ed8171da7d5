// The checked model: what templates see and `reflgen model` prints. docs/templates.md lists its
// keys. A header's part depends on nothing but the files that it includes, so it can be cached.
#pragma once

#include "model/declarations.hpp"

#include <string>
#include <vector>

namespace reflgen::model {

struct Property {
    std::string name;
    std::string value;
};

struct Named {
    std::string name;
    std::string cpp_name;
    /// An identifier that is unique among its siblings.
    std::string id;
    std::string doc;
    std::vector<Property> properties;
    unsigned line = 0;
    unsigned column = 0;
};

/// A type and all that it is made of, down to the classes and enums.
struct TypeShape {
    std::string name;
    std::string kind;
    /// That of the class or enum, if it is a reflected one.
    std::string id;
    /// An array's size, or a duration's unit.
    std::string extent;
    /// Whether it is a pointer that is saved with "$typeName".
    bool is_typed = false;
    std::vector<TypeShape> parts;
};

/// An alias of a variant, with the words that say how that is written.
struct Alias {
    std::string id;
    std::string cpp_type;
    std::vector<Property> properties;
};

struct Field : Named {
    std::string type;
    std::string kind;
    TypeShape shape;
    std::string cpp_type;
    std::string declared_type;
    std::string cpp_owner;
    bool is_extra = false;
    bool is_bit_field = false;
    bool is_required = false;
    bool is_transient = false;
    bool is_const = false;
    /// At most one.
    std::vector<Accessor> accessor{};
    std::string cpp_adapter{};
    /// Its own type cannot be reflected, so the adapter stands for it everywhere.
    bool needs_adapter = false;
    std::vector<Alias> aliases{};
};

/// A method's parameter or result.
struct Passed {
    std::string name;
    std::string type;
    std::string cpp_type;
    /// Without its reference or pointer.
    std::string cpp_value_type;
    unsigned index = 0;
    bool is_reflected = false;
    bool is_by_value = false;
    /// It holds a Ptr or a unique_ptr, whatever its copy constructor claims.
    bool is_move_only = false;
    bool has_default = false;
};

/// One for each number of arguments that a method takes.
struct Call {
    unsigned count = 0;
    std::vector<Passed> arguments;
};

struct Method : Named {
    bool is_const = false;
    bool is_static = false;
    /// Empty for void, and else one.
    std::vector<Passed> result;
    std::vector<Passed> parameters;
    unsigned required = 0;
    std::vector<Call> calls;
};

/// A field that a constructor takes.
struct Initialized {
    std::string name;
    std::string cpp_name;
    std::string cpp_type;
    unsigned index = 0;
};

struct ConstructorCall {
    unsigned count = 0;
    std::vector<Initialized> arguments;
};

struct Constructor {
    std::vector<Initialized> parameters;
    unsigned required = 0;
    std::vector<ConstructorCall> calls;
    bool is_aggregate = false;
    /// Whether an object that exists is constructed anew, and not filled field by field.
    bool replaces = false;
};

struct Hook {
    std::string cpp_name;
    bool takes_context = false;
};

struct Migration : Hook {
    std::string cpp_version_type;
};

struct Base {
    std::string name;
    std::string cpp_type;
    bool is_virtual = false;
};

struct Enumerator : Named {
    std::string value;
};

struct NamedType : Named {
    std::string short_name;
    std::string cpp_type;
    std::string fingerprint;
    /// No one header owns it, so each that uses it generates it.
    bool is_shared = false;
    /// It is shared, and an earlier header has it too.
    bool is_repeat = false;
    /// Whether this header defines it, and it is made from no template.
    bool is_declared_here = false;
    std::string cpp_namespace{};
    bool is_nested = false;
};

struct Enum : NamedType {
    std::string underlying;
    bool has_fixed_type = true;
    bool is_scoped = false;
    std::vector<Enumerator> enumerators;
};

struct Class : NamedType {
    std::vector<Base> bases;
    std::vector<Field> fields;
    /// Its bases' and its own, without Extra.
    std::vector<Field> all_fields;
    std::vector<Method> methods;
    std::vector<Hook> before_save;
    std::vector<Hook> after_load;
    /// At most one.
    std::vector<Migration> migrate;
    MemberCheck member_check;
    /// At most one.
    std::vector<Constructor> constructor{};
    /// What a tag says for it, and the class that gives it its Tag, if any does.
    std::string tag_value{};
    std::string tag_base{};
    /// Those of its header that it declares.
    std::vector<Enum> nested_enums{};
    std::vector<Class> nested_classes{};
};

/// A class that adds no data to a container or a variant.
struct Container : NamedType {
    std::string cpp_base;
};

struct Header {
    std::string path;
    std::string stem;
    std::string include;
    std::string id;
    bool has_types = false;
    /// Whether it has classes or enums.
    bool has_named_types = false;
    /// Whether any of its classes has methods, hooks, a constructor, getters or adapters.
    bool has_calls = false;
    std::vector<std::string> std_traits;
    /// The C++ names of the types that it saves by the user's traits, and of those that it would.
    std::vector<std::string> types_with_traits;
    std::vector<std::string> types_without_traits;
    /// The entries under `reflect` that name something in it, by their positions.
    std::vector<unsigned> used_entries;
    /// The classes that a unique_ptr must delete and that the header only declares, and the headers
    /// that define them.
    std::vector<Named> undefined_pointees;
    std::vector<std::string> pointee_includes;
    std::vector<Enum> enums;
    std::vector<Class> classes;
    std::vector<Container> containers;
    std::vector<Alias> aliases;
};

struct Model {
    unsigned format = 1;
    std::string target;
    std::string export_macro;
    std::vector<std::string> includes;
    std::vector<Header> headers;
};

} // namespace reflgen::model
