#include "binary/schema_writer.hpp"

#include "binary/schema.hpp"
#include "codec/shapes.hpp"
#include "reflect/durations.hpp"
#include "reflect/integers.hpp"
#include "reflect/pointers.hpp"

#include <algorithm>

namespace reflgen::detail::binary {
namespace {

void append_varint(std::string& bytes, std::uint64_t number) {
    std::array<char, longest_varint> varint{};
    bytes.append(varint.data(), store_varint(varint.data(), number));
}

} // namespace

bool is_saved_as_optional(const TypeInfo& pointer) {
    return !pointer.is_polymorphic && sharing_of(pointer) == Sharing::Unshared;
}

std::uint32_t SchemaWriter::number_of(const TypeInfo& type) {
    if (type.shape == Shape::Adapter && unit_of(type).empty()) {
        return number_of(*type.element_type);
    }
    const auto [entry, is_new] = m_numbers.try_emplace(&type, m_types.size());
    if (is_new) {
        m_types.push_back(&type);
    }
    return entry->second;
}

void SchemaWriter::describe_all() {
    while (m_described < m_types.size()) {
        describe(*m_types[m_described++]);
    }
}

std::string SchemaWriter::finish() {
    describe_all();
    std::string schema;
    append_varint(schema, m_types.size());
    return schema.append(m_bytes);
}

void SchemaWriter::put(std::uint64_t number) { append_varint(m_bytes, number); }

void SchemaWriter::put(std::string_view text) {
    put(text.size());
    m_bytes += text;
}

void SchemaWriter::describe(const TypeInfo& type) {
    switch (type.shape) {
    // No value of an opaque type is ever written, but an empty list of them is.
    case Shape::Opaque:
    case Shape::Extra:
        put(NodeKind::Tuple);
        put(std::uint64_t{0});
        break;
    case Shape::Value: put(NodeKind::Value); break;
    case Shape::String: put(NodeKind::String); break;
    case Shape::Enum: describe_enum(type); break;
    case Shape::Class: describe_class(type); break;
    case Shape::Sequence: describe_sequence(type); break;
    case Shape::Set:
        put(NodeKind::List);
        put(*type.key_type);
        break;
    case Shape::Map:
        put(has_text_keys(type) ? NodeKind::Map : NodeKind::Pairs);
        put(*type.key_type);
        put(*type.element_type);
        break;
    case Shape::Tuple:
    case Shape::Variant: describe_parts(type); break;
    case Shape::Pointer:
        if (!is_saved_as_optional(type)) {
            put(NodeKind::Pointer);
            break;
        }
        [[fallthrough]];
    case Shape::Optional:
        put(NodeKind::Optional);
        put(*type.element_type);
        break;
    case Shape::Adapter:
        put(NodeKind::Duration);
        put(*type.element_type);
        put(unit_of(type));
        break;
    default: put(kind_of(type.shape));
    }
}

void SchemaWriter::describe_sequence(const TypeInfo& type) {
    if (is_byte_string(type)) {
        put(NodeKind::Bytes);
        return;
    }
    const auto& table = type.details<SequenceTable>();
    put(table.resize != nullptr ? NodeKind::List : NodeKind::Array);
    put(*type.element_type);
    if (table.resize == nullptr) {
        put(table.fixed_size);
    }
}

void SchemaWriter::describe_parts(const TypeInfo& type) {
    put(type.shape == Shape::Tuple ? NodeKind::Tuple : NodeKind::Variant);
    put(type.part_types.size());
    for (const Type* part : type.part_types) {
        if (type.shape == Shape::Variant) {
            put(part->name());
        }
        put(info_of(*part));
    }
}

void SchemaWriter::describe_enum(const TypeInfo& type) {
    const Shape stored_as = type.element_type->shape;
    put(NodeKind::Enum);
    put(type.name());
    put(kind_of(stored_as));
    put(type.is_flags ? 1U : 0U);
    put(type.enumerators.size());
    for (const EnumeratorInfo& enumerator : type.enumerators) {
        put(enumerator.name);
        std::array<char, sizeof enumerator.bits> bits{};
        store_number(bits.data(), enumerator.bits);
        m_bytes.append(bits.data(), size_of(stored_as));
    }
}

void SchemaWriter::describe_class(const TypeInfo& type) {
    put(NodeKind::Class);
    put(type.name());
    put(type.extra ? 1U : 0U);
    put(type.versions.size());
    for (const VersionInfo& version : type.versions) {
        put(version.key);
        put(version.number);
    }
    const auto is_written = [&](const FieldInfo& field) {
        return m_has_transient || !field.is_transient;
    };
    put(static_cast<std::size_t>(std::ranges::count_if(type.field_infos, is_written)));
    for (const FieldInfo& field : type.field_infos) {
        if (is_written(field)) {
            put(field.table->notes.name);
            put(*field.type);
        }
    }
}

} // namespace reflgen::detail::binary
