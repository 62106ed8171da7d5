#include <reflgen/annotations.hpp>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

STRUCT(Named) { std::string type; };
STRUCT(One, TagValue:"same") {};
STRUCT(Two, TagValue:"same") {};
STRUCT(Base, Tag:"type") { virtual ~Base(); };
STRUCT(Other, Tag:"kind") : Base {};
STRUCT(Shadowing) : Base { int type; };
STRUCT(NoVariant, Untagged) {};

using NoTag META(Content:"data") = std::variant<One, Named>;
using Ours META(Tag:"$ref") = std::variant<One>;
using List META(Tag:"type") = std::vector<One>;

STRUCT(Holder) {
    META(Tag:"type") std::variant<One, int> number;
    META(Tag:"type") std::variant<One, Named> named;
    META(Tag:"type") std::variant<One, Two> alike;
    META(Tag:"type") std::unique_ptr<Base> pointer;
};
