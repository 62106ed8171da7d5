#pragma once

#include "codec/shared_objects.hpp"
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

private:
    void read_definition(std::uint64_t id, const Shared& shared) override;
    bool read_wrapper(std::uint64_t id, Value& wrapper) override;
    const std::map<std::uint64_t, Token>& wrappers();

    Reader& m_in;
    std::optional<std::map<std::uint64_t, Token>> m_wrappers;
};

} // namespace reflgen::detail::json
