#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace unions {

STRUCT(Circle, Alias : "Round") {
    float radius = 0;
    std::optional<int> colour;
};
STRUCT(Box, TagValue : "box") {
    int side = 0;
    reflgen::Extra extra;
};

using Shape META(Tag:"type") = std::variant<Circle, Box, std::monostate>;
using Shapes = std::vector<Shape>;
using Id META(Untagged) = std::variant<std::int64_t, std::string>;

STRUCT(Drawing) {
    Shapes shapes;
    std::optional<Id> id;
};
STRUCT(OldDrawing, Name : "OldDrawing") {
    std::vector<std::variant<Circle, Box, std::monostate>> shapes;
    std::optional<std::variant<std::int64_t, std::string>> id;
};

STRUCT(Event) {
    META(Tag:"$type", Content:"data") std::vector<std::variant<int, Circle, std::monostate>> items;
};

enum class Level { Low };
STRUCT(ByName) {
    META(Required) std::string name;
};
STRUCT(ByIndex) {
    META(Required) int index = 0;
    std::string name;
};
STRUCT(Loose) {
    META(Untagged)
    std::vector<std::variant<bool, float, Level, std::vector<int>, ByName, ByIndex>> items;
};

STRUCT(Layer, Tag : "type") {
    Layer() = default;
    Layer(const Layer&) = default;
    Layer& operator=(const Layer&) = default;
    virtual ~Layer() = default;
    std::string name;
};
STRUCT(Tiles, TagValue : "tilelayer") : Layer {
    std::vector<int> data;
};
STRUCT(Group, TagValue : "group") : Layer {
    std::vector<reflgen::Ptr<Layer>> layers;
};

STRUCT(Shared) {
    std::weak_ptr<Layer> active;
    std::vector<std::shared_ptr<Layer>> layers;
};

STRUCT(Message, Tag : "kind", Content : "body") {
    Message() = default;
    Message(const Message&) = default;
    Message& operator=(const Message&) = default;
    virtual ~Message() = default;
};
STRUCT(Ping, Version : 1) : Message {
    int count = 0;
    META(Migrate) static void migrate(reflgen::Value& data, unsigned /*version*/) {
        data.set("count", *data.find("n"));
        data.erase("n");
    }
};

// Other programs' keys that begin with '$'.
STRUCT(Schema, OmitEmpty) {
    META(Name:"$ref") std::optional<std::string> target;
    META(Name:"$defs") std::map<std::string, std::shared_ptr<Schema>> definitions;
};
STRUCT(Note) : Layer {
    reflgen::Extra extra;
};

enum class Compression { None META(Name:""), Zlib };

} // namespace unions
