#include "reflect/type_names.hpp"

#include "base/signature.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

/// The types whose names are being spelled, innermost first.
struct Enclosing {
    const TypeTable* table;
    const Enclosing* outer;
};

std::string sequence_name(const SequenceTable& table, const std::string& element) {
    return table.resize != nullptr
               ? "list<" + element + '>'
               : "array<" + element + ',' + std::to_string(table.fixed_size) + '>';
}

/// With no fixed type and no negative value, Microsoft's ABI says int where others say unsigned.
TableLink stored_integer(const EnumTable& table) {
    const auto is_negative = [](const EnumeratorTable& one) { return one.bits >> 63U != 0; };
    return !table.has_fixed_type && table.underlying().shape == Shape::Int32 &&
                   std::ranges::none_of(table.enumerators, is_negative)
               ? &builtin_table<static_cast<int>(Shape::UInt32)>
               : table.underlying;
}

std::string spell(const TypeTable& table, const Enclosing* outer) {
    for (const Enclosing* seen = outer; seen != nullptr; seen = seen->outer) {
        // A container of itself has no class in between to lend it a name.
        if (seen->table == &table) {
            return "self";
        }
    }
    const Enclosing enclosing{&table, outer};
    const auto element = [&] { return spell(element_link(table)(), &enclosing); };
    const auto parts = [&] {
        std::string names;
        for (const PartTable& part : details_of<PartsTable>(table).parts) {
            names += (names.empty() ? "" : ",") + spell(part.type(), &enclosing);
        }
        return names;
    };
    switch (table.shape) {
    case Shape::Opaque: return std::string(type_in_signature(table.signature));
    case Shape::Boolean: return "bool";
    case Shape::Int8: return "i8";
    case Shape::Int16: return "i16";
    case Shape::Int32: return "i32";
    case Shape::Int64: return "i64";
    case Shape::UInt8: return "u8";
    case Shape::UInt16: return "u16";
    case Shape::UInt32: return "u32";
    case Shape::UInt64: return "u64";
    case Shape::Char: return "char";
    case Shape::Byte: return "byte";
    case Shape::Float: return "f32";
    case Shape::Double: return "f64";
    case Shape::Value: return "value";
    case Shape::Extra: return "extra";
    case Shape::String: return "string";
    case Shape::Enum:
    case Shape::Class: return std::string(declared_metadata(table)->name);
    case Shape::Sequence: return sequence_name(details_of<SequenceTable>(table), element());
    case Shape::Set: return "set<" + element() + '>';
    case Shape::Map:
        return "map<" + spell(details_of<MapTable>(table).key(), &enclosing) + ',' + element() +
               '>';
    case Shape::Tuple: return "tuple<" + parts() + '>';
    case Shape::Variant: return "variant<" + parts() + '>';
    case Shape::Optional: return "optional<" + element() + '>';
    case Shape::Pointer:
        return element_link(table) != nullptr ? "ptr<" + element() + '>' : "object";
    case Shape::Link: return "link<" + element() + '>';
    case Shape::Adapter:
        const auto own_name = details_of<AdapterTable>(table).name;
        return own_name != nullptr ? own_name(element()) : element();
    }
    return {};
}

} // namespace

std::string type_name(const TypeTable& table) { return spell(table, nullptr); }

TableLink element_link(const TypeTable& table) {
    switch (table.shape) {
    case Shape::Enum: return stored_integer(details_of<EnumTable>(table));
    case Shape::Sequence: return details_of<SequenceTable>(table).element;
    case Shape::Set: return details_of<MapTable>(table).key;
    case Shape::Map: return details_of<MapTable>(table).mapped;
    case Shape::Optional: return details_of<OptionalTable>(table).element;
    case Shape::Link:
    case Shape::Pointer: return details_of<PointerTable>(table).pointee;
    case Shape::Adapter: return details_of<AdapterTable>(table).saved;
    default: return nullptr;
    }
}

const Metadata* declared_metadata(const TypeTable& table) {
    switch (table.shape) {
    case Shape::Enum: return &details_of<EnumTable>(table).metadata;
    case Shape::Class: return &details_of<ClassTable>(table).metadata;
    default: return nullptr;
    }
}

} // namespace reflgen::detail
