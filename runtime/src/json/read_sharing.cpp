#include "json/read_sharing.hpp"

#include "reflect/integers.hpp"
#include "json/wrapper.hpp"

namespace reflgen::detail::json {

std::optional<std::uint64_t> whole_number_at(Reader& in, Token at) {
    in.peek(at);
    return parse_whole_number(in.word(at), range_of<std::uint64_t>());
}

std::optional<std::uint64_t> read_id(Reader& in, Token at) {
    const std::optional<std::uint64_t> id = whole_number_at(in, at);
    if (!id) {
        in.fail_expecting(at, "an id, which is a whole number from 0 up");
    }
    return id;
}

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
    return Definition{
        std::string(m_in.peek(name_at) == '"' ? m_in.string(name_at).value_or("") : "")};
}

void ReadSharing::read_skipped() {
    while (const std::optional<std::uint64_t> id =
               m_in.problems().error() ? std::nullopt : take_unfilled()) {
        const Shared& skipped = target(*id).shared;
        read_untyped_wrapper(m_in, wrappers().at(*id), &plan_for(*skipped.type), skipped.object);
    }
}

Token read_untyped_wrapper(Reader& in, Token at, const Plan* plan, void* object) {
    in.lend_level();
    at = read_wrapper(in, at, plan, object);
    in.return_level();
    return at;
}

} // namespace reflgen::detail::json
