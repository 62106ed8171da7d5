#pragma once

#include "document/shared_objects.hpp"
#include "json/plan.hpp"

#include <cstdint>
#include <map>
#include <optional>

namespace reflgen::detail::json {

/// Finds the objects that have an $id in a text.
class ReadSharing final : public SharedObjects {
public:
    explicit ReadSharing(Reader& in) : m_in(in) {}

    std::optional<Definition> find_definition(std::uint64_t id) override;

    /// Reads the objects whose $id the read has passed over.
    void read_skipped();

private:
    const std::map<std::uint64_t, Token>& wrappers();

    Reader& m_in;
    std::optional<std::map<std::uint64_t, Token>> m_wrappers;
};

/// A whole number from 0 up, or else empty.
std::optional<std::uint64_t> whole_number_at(Reader& in, Token at);

/// The id at this token. Empty after an error.
std::optional<std::uint64_t> read_id(Reader& in, Token at);

/// Reads a wrapper that has no $typeName. The writer did not count it as a level.
Token read_untyped_wrapper(Reader& in, Token at, const Plan* plan, void* object);

} // namespace reflgen::detail::json
