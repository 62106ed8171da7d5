// Other programs' versions of the types in links.hpp.
#pragma once

#include "links.hpp"

namespace links {

/// A Street as a program sees it that does not know the shop.
STRUCT(OldStreet, Alias : "links::Street") {
    std::vector<std::unique_ptr<Room>> rooms;
    reflgen::Extra extra;
};

STRUCT(Hall, Version : 1) {
    std::string title;

    META(Migrate) static void upgrade(reflgen::Value& data, unsigned /*version*/) {
        data = reflgen::Value::Members{{"title", *data.find("name")}};
    }
};

STRUCT(NewStreet, Alias : "links::Lane") {
    META(Alias:"rooms") std::vector<Hall> halls;
    META(Link) Hall* shop = nullptr;
};

} // namespace links
