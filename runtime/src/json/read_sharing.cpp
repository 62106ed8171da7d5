#include "json/read_sharing.hpp"

#include "reflect/integers.hpp"
#include "json/wrapper.hpp"

namespace reflgen::detail::json {
namespace {

std::optional<std::uint64_t> parse_id(std::string_view word) {
    const ParsedInteger id = is_number_literal(word)
                                 ? parse_integer(word, range_of<std::uint64_t>())
                                 : ParsedInteger{ParsedInteger::Status::HasFraction};
    return id.status == ParsedInteger::Status::Fits ? std::optional(id.bits) : std::nullopt;
}

} // namespace

std::optional<std::uint64_t> ReadSharing::read_id(Reader& in, Token at) {
    in.peek(at);
    const std::optional<std::uint64_t> id = parse_id(in.word(at));
    if (!id) {
        in.fail_expecting(at, "an id, which is a whole number from 0 up");
    }
    return id;
}

void ReadSharing::find_wrappers(Reader& in) {
    auto& wrappers = m_wrappers.emplace();
    std::vector<Token> open;
    for (const std::uint32_t& offset : in.all_tokens()) {
        const Token at = &offset;
        const char byte = *in.raw(at);
        if (byte == '{') {
            open.push_back(at);
        } else if (byte == '}' && !open.empty()) {
            open.pop_back();
        } else if (byte == '"' && !open.empty() && *in.raw(at + 1) == ':' &&
                   in.string(at) == id_key) {
            if (const std::optional<std::uint64_t> id = parse_id(in.word(at + 2))) {
                wrappers.try_emplace(*id, open.back());
            }
        }
    }
}

bool ReadSharing::expect(Reader& in, std::uint64_t id) {
    if (!m_wrappers) {
        find_wrappers(in);
    }
    if (!m_wrappers || !m_wrappers->contains(id)) {
        return false;
    }
    m_expected.push_back(&target(id));
    m_expected.back()->wrapper = m_wrappers->at(id);
    return true;
}

void ReadSharing::read_skipped(Reader& in) {
    while (!m_expected.empty() && !in.error()) {
        Target& skipped = *m_expected.back();
        m_expected.pop_back();
        if (!std::exchange(skipped.is_read, true)) {
            read_untyped_wrapper(in, skipped.wrapper, &plan_for(*skipped.shared.type),
                                 skipped.shared.object);
        }
    }
}

Token read_untyped_wrapper(Reader& in, Token at, const Plan* plan, void* object) {
    in.lend_level();
    at = read_wrapper(in, at, plan, object);
    in.return_level();
    return at;
}

} // namespace reflgen::detail::json
