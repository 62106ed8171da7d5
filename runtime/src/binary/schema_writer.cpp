#include "binary/schema_writer.hpp"

#include "binary/schema.hpp"
#include "reflect/durations.hpp"
#include "reflect/integers.hpp"
#include "reflect/pointers.hpp"
#include "reflect/spelling.hpp"
#include "reflect/stored_kind.hpp"

#include <algorithm>

namespace reflgen::detail::binary {
namespace {

void append_varint(std::string& bytes, std::uint64_t number) {
    std::array<char, longest_varint> varint{};
    bytes.append(varint.data(), store_varint(varint.data(), number));
}

} // namespace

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

void SchemaWriter::describe_spelling(const TypeInfo& type) {
    const Spelling& spelling = type.spelling;
    const std::string_view key =
        type.shape == Shape::Pointer ? tag_key_of(type) : spelling.tagging.key;
    const std::string_view tag_value = type.property("TagValue").value_or("");
    const unsigned flags = (spelling.tagging.is_untagged ? is_untagged_bit : 0) |
                           (spelling.is_as_array ? is_as_array_bit : 0) |
                           (spelling.keeps_null ? keeps_null_bit : 0);
    if (flags != 0 || !key.empty() || !tag_value.empty() ||
        (type.shape == Shape::Optional && type.element_type->shape == Shape::Value)) {
        put(NodeKind::Spelling, std::uint64_t{flags}, key, spelling.tagging.content, tag_value);
        m_version = 2;
    }
}

void SchemaWriter::describe(const TypeInfo& type) {
    using enum StoredKind;
    describe_spelling(type);
    switch (const StoredKind kind = stored_kind(type)) {
    // No value of an opaque type is ever written, but an empty list of them is.
    case Opaque: put(NodeKind::Tuple, std::uint64_t{0}); break;
    case Link:
    case Value: put(NodeKind::Value); break;
    case Boolean:
    case Integer:
    case Float: put(kind_of(type.shape)); break;
    case String: put(NodeKind::String); break;
    case Bytes: put(NodeKind::Bytes); break;
    case Enum: describe_enum(type); break;
    case Class: describe_class(type); break;
    case List:
    case Set: put(NodeKind::List, *type.element_type); break;
    case Array:
        put(NodeKind::Array, *type.element_type, type.details<SequenceTable>().fixed_size);
        break;
    case Map:
    case Pairs:
        put(kind == Map ? NodeKind::Map : NodeKind::Pairs, *type.key_type, *type.element_type);
        break;
    case Tuple:
    case Variant: describe_parts(type); break;
    case Optional:
    case Box: put(NodeKind::Optional, *type.element_type); break;
    case Pointer: put(NodeKind::Pointer); break;
    // number_of passes through any adapter that has no unit.
    case Duration:
    case Adapter: put(NodeKind::Duration, *type.element_type, unit_of(type)); break;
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
    if (type.spelling.is_as_number) {
        put(kind_of(stored_as == Shape::Boolean ? Shape::UInt8 : stored_as));
        return;
    }
    put(NodeKind::Enum, type.name(), kind_of(stored_as), type.is_flags ? 1U : 0U,
        type.enumerators.size());
    for (const EnumeratorInfo& enumerator : type.enumerators) {
        put(enumerator.name);
        std::array<char, sizeof enumerator.bits> bits{};
        store_number(bits.data(), enumerator.bits);
        m_bytes.append(bits.data(), size_of(stored_as));
    }
}

void SchemaWriter::describe_class(const TypeInfo& type) {
    put(NodeKind::Class, type.name(), type.extra ? 1U : 0U, type.versions.size());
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
            put(field.table->metadata.name);
            put(*field.type);
        }
    }
}

} // namespace reflgen::detail::binary
