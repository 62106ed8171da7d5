#include "json/read_sharing.hpp"

#include "codec/decode_wrapper.hpp"
#include "json/reader.hpp"

namespace reflgen::detail::json {

const std::map<std::uint64_t, Token>& ReadSharing::wrappers() {
    if (m_wrappers) {
        return *m_wrappers;
    }
    auto& wrappers = m_wrappers.emplace();
    std::vector<Token> open;
    for (const std::uint32_t& offset : m_in.all_tokens()) {
        const Token at = &offset;
        const char byte = *m_in.raw(at);
        if (byte == '{') {
            open.push_back(at);
        } else if (byte == '}' && !open.empty()) {
            open.pop_back();
        } else if (byte == '"' && !open.empty() && *m_in.raw(at + 1) == ':' &&
                   m_in.string(at) == id_key && !m_in.is_end(at + 2)) {
            if (const std::optional<std::uint64_t> id = whole_number_at(m_in, at + 2)) {
                wrappers.try_emplace(*id, open.back());
            }
        }
    }
    return wrappers;
}

std::optional<SharedObjects::Definition> ReadSharing::find_definition(std::uint64_t id) {
    const auto wrapper = wrappers().find(id);
    if (wrapper == wrappers().end()) {
        return std::nullopt;
    }
    const Token name_at = find_member(m_in, wrapper->second, type_key);
    if (name_at == nullptr) {
        return Definition{};
    }
    return Definition{std::string(m_in.text(name_at).value_or(""))};
}

bool ReadSharing::read_wrapper(std::uint64_t id, Value& wrapper) {
    return m_in.tree(wrappers().at(id), wrapper) != nullptr;
}

void ReadSharing::read_definition(std::uint64_t id, const Shared& shared) {
    decode_wrapper(m_in, wrappers().at(id), shared.type, shared.object, false);
}

} // namespace reflgen::detail::json
