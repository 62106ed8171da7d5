// The checked model: what templates see and `reflgen model` prints. docs/templates.md lists its
// keys. A header's part depends on nothing but the files that it includes, so it can be cached.
#pragma once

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

struct Field : Named {
    std::string type;
    std::string kind;
    std::string cpp_type;
    std::string owner;
    bool is_extra = false;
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
};

struct Class : NamedType {
    std::vector<Base> bases;
    std::vector<Field> fields;
    /// Its bases' and its own, without Extra.
    std::vector<Field> all_fields;
};

struct Enum : NamedType {
    std::string underlying;
    bool has_fixed_type = true;
    std::vector<Enumerator> enumerators;
};

struct Header {
    std::string path;
    std::string stem;
    std::string include;
    std::string id;
    bool has_types = false;
    /// Watched, and annotated since the build system last looked.
    bool is_late = false;
    std::vector<std::string> std_traits;
    std::vector<Enum> enums;
    std::vector<Class> classes;
};

struct Model {
    unsigned format = 1;
    std::string target;
    std::string export_macro;
    std::vector<std::string> includes;
    std::vector<Header> headers;
};

} // namespace reflgen::model
