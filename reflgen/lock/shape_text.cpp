// A shape in a lock, in a message, and as a variant's alternative.
#include "lock/shapes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

namespace reflgen::lock {
namespace {

using model::Shape;

constexpr std::array<std::string_view, 20> leaves{
    "bool", "char", "byte", "i8",     "i16",  "i32",   "i64",   "u8",     "u16",       "u32",
    "u64",  "f32",  "f64",  "string", "path", "bytes", "value", "object", "monostate", "self"};

/// A kind that is written as an array: its name, its parts, and perhaps one more element.
struct Compound {
    enum class Last { Nothing, Size, Text };
    static constexpr std::size_t any = ~std::size_t{0};

    std::string_view kind;
    std::size_t parts;
    Last last = Last::Nothing;
    /// In "$typeName", where that differs.
    std::string_view name = kind;
};

using Last = Compound::Last;

constexpr std::array compounds{
    Compound{"type", 0, Last::Text},
    Compound{"short_string", 0, Last::Size},
    Compound{"bits", 1, Last::Size},
    Compound{"array", 1, Last::Size},
    Compound{"duration", 1, Last::Text},
    Compound{"list", 1},
    Compound{"set", 1},
    Compound{"multiset", 1, Last::Nothing, "set"},
    Compound{"map", 2},
    Compound{"multimap", 2, Last::Nothing, "map"},
    Compound{"tuple", Compound::any},
    Compound{"variant", Compound::any},
    Compound{"optional", 1},
    Compound{"pointer", 1, Last::Nothing, "ptr"},
    Compound{"shared", 1, Last::Nothing, "ptr"},
    Compound{"weak", 1, Last::Nothing, "ptr"},
    Compound{"link", 1},
    Compound{"polymorphic", 1},
    Compound{"bitset", 0, Last::Size},
    Compound{"time", 0, Last::Text},
    Compound{"as_number", 1},
    Compound{"as_array", 1, Last::Text},
    Compound{"tagged", 1, Last::Text},
    Compound{"untagged", 1},
};

bool is_leaf(std::string_view kind) { return std::ranges::count(leaves, kind) > 0; }

const Compound* find_compound(std::string_view kind) {
    const auto found = std::ranges::find(compounds, kind, &Compound::kind);
    return found != compounds.end() ? &*found : nullptr;
}

template <class SpellPart>
std::string spell(const Shape& shape, const Compound& compound, std::string_view name,
                  SpellPart spell_part) {
    std::vector<std::string> arguments;
    std::ranges::transform(shape.parts, std::back_inserter(arguments), spell_part);
    if (compound.last != Last::Nothing) {
        arguments.push_back(compound.last == Last::Size ? std::to_string(shape.size) : shape.text);
    }
    return fmt::format("{}<{}>", name, fmt::join(arguments, ","));
}

/// Returns false if it is not what the kind needs.
bool read_last(const Value& value, Last last, Shape& shape) {
    if (last == Last::Size) {
        shape.size = value.as_uint().value_or(0);
        return value.as_uint().has_value();
    }
    shape.text = value.as_string() != nullptr ? *value.as_string() : "";
    return value.as_string() != nullptr;
}

} // namespace

Value shape_to_value(const Shape& shape) {
    const Compound* compound = find_compound(shape.kind);
    if (compound == nullptr) {
        return shape.kind;
    }
    if (shape.kind == "type" && !is_leaf(shape.text)) {
        return shape.text;
    }
    Value::Array elements{Value(shape.kind)};
    std::ranges::transform(shape.parts, std::back_inserter(elements), shape_to_value);
    if (compound->last != Last::Nothing) {
        elements.push_back(compound->last == Last::Size ? Value(shape.size) : Value(shape.text));
    }
    return elements;
}

Result<Shape> shape_from_value(const Value& value) {
    if (const std::string* name = value.as_string()) {
        return is_leaf(*name) || name->empty() ? Shape{*name} : Shape{"type", {}, *name};
    }
    const Value::Array* elements = value.as_array();
    const std::string* kind =
        elements != nullptr && !elements->empty() ? elements->front().as_string() : nullptr;
    const Compound* compound = kind != nullptr ? find_compound(*kind) : nullptr;
    if (compound == nullptr) {
        return Error(R"(expected a type, such as "i32" or ["list", "i32"])");
    }
    Shape shape{*kind};
    const std::size_t others = compound->last == Last::Nothing ? 1 : 2;
    if ((compound->parts != Compound::any && elements->size() != compound->parts + others) ||
        (others == 2 && !read_last(elements->back(), compound->last, shape))) {
        return Error(fmt::format(R"(these are not the arguments of a "{}")", *kind));
    }
    for (const Value& element : std::span(*elements).subspan(1, elements->size() - others)) {
        Result<Shape> part = shape_from_value(element);
        if (!part) {
            return part;
        }
        shape.parts.push_back(*std::move(part));
    }
    return shape;
}

std::string describe(const Shape& shape) {
    const Compound* compound = find_compound(shape.kind);
    if (compound == nullptr || shape.kind == "type") {
        return compound == nullptr ? shape.kind : shape.text;
    }
    if (shape.kind == "short_string") {
        return fmt::format("char[{}]", shape.size + 1);
    }
    if (shape.kind == "bits") {
        return fmt::format("{}:{}", describe(shape.parts[0]), shape.size);
    }
    return spell(shape, *compound, shape.kind, describe);
}

std::string name_in_files(const Shape& shape, const model::Schema& schema) {
    const Compound* compound = find_compound(shape.kind);
    if (compound == nullptr) {
        return shape.kind == "bytes" ? "list<byte>" : shape.kind;
    }
    if (shape.kind == "type") {
        return schema.types.at(shape.text).name;
    }
    if (shape.kind == "short_string") {
        return "string";
    }
    if (shape.kind == "time") {
        return shape.text == "date" ? "date" : "time";
    }
    const auto name_part = [&](const Shape& part) { return name_in_files(part, schema); };
    return shape.kind == "polymorphic" || is_spelling(shape)
               ? name_part(shape.parts[0])
               : spell(shape, *compound, compound->name, name_part);
}

} // namespace reflgen::lock
