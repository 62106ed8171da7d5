#pragma once

#include "binary/encoding.hpp"
#include "reflect/type_info.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace reflgen::detail::binary {

/// Numbers types in the order that they are asked for, and then describes them.
class SchemaWriter {
public:
    explicit SchemaWriter(bool has_transient = false) : m_has_transient(has_transient) {}

    std::uint32_t number_of(const TypeInfo& type);

    /// Describes the types so far, which numbers their parts too.
    void describe_all();
    [[nodiscard]] const std::vector<const TypeInfo*>& types() const { return m_types; }

    [[nodiscard]] std::string finish();
    /// The oldest version of the format that has all that was described.
    [[nodiscard]] std::uint32_t version() const { return m_version; }

private:
    void describe(const TypeInfo& type);
    void describe_spelling(const TypeInfo& type);
    void describe_parts(const TypeInfo& type);
    void describe_enum(const TypeInfo& type);
    void describe_class(const TypeInfo& type);

    void put(NodeKind kind) { m_bytes += static_cast<char>(kind); }
    void put(std::uint64_t number);
    void put(std::string_view text);
    void put(const TypeInfo& part) { put(number_of(part)); }
    template <class... Rest> void put(NodeKind kind, const Rest&... rest) {
        put(kind);
        (put(rest), ...);
    }

    bool m_has_transient;
    std::unordered_map<const TypeInfo*, std::uint32_t> m_numbers;
    std::vector<const TypeInfo*> m_types;
    std::size_t m_described = 0;
    std::string m_bytes;
    std::uint32_t m_version = 1;
};

} // namespace reflgen::detail::binary
