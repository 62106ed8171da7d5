#include "binary/writer.hpp"

#include "base/messages.hpp"

namespace reflgen::detail::binary {

Writer::Writer(Output output, TypeNumbers& numbers, const WriteOptions& options, bool sorts,
               Passes& passes, bool has_transient)
    : WriteState(options, sorts, passes), m_output(output), m_max_bytes(max_bytes_of(options)),
      m_numbers(numbers), m_has_transient(has_transient),
      m_has_masks(options.filter || has_transient) {}

void Writer::view(std::span<char> all) {
    m_begin = all.data();
    m_limit = m_begin + all.size();
}

char* Writer::grow(const char* at, std::size_t size) {
    const std::size_t used = offset_of(at);
    const std::size_t needed = used + size;
    // A varint asks for more room than it may take.
    if (needed > m_max_bytes && needed - m_max_bytes > longest_varint) {
        return fail(ErrorCode::Limit, too_large(m_max_bytes));
    }
    // resize writes zeros, so it goes in steps that stay in the cache. The capacity still doubles.
    constexpr std::size_t least_step = 128;
    constexpr std::size_t most_step = 32768;
    view(m_output.resize(needed, needed + std::clamp(used, least_step, most_step)));
    return m_begin + used;
}

char* Writer::fail_not_in_schema(const WritePlan& plan) {
    return fail(ErrorCode::UnknownType,
                std::string(plan.type.name()) +
                    " is not in this MessageWriter's schema; make one that has it, and send the "
                    "other end that schema");
}

char* Writer::write_message(std::size_t offset, const WritePlan& plan, const void* value) {
    view(m_output.resize(std::max(m_output.first_size(), offset + longest_varint)));
    const std::uint64_t number = m_numbers.number_of(plan);
    if (number == TypeNumbers::none) {
        return fail_not_in_schema(plan);
    }
    char* at = store_varint(m_begin + offset,
                            number << message_flag_bits | (m_has_masks ? has_masks_bit : 0));
    at = plan.write(*this, at, plan, value);
    const bool has_directory = !m_link_ids.empty() || (m_objects && !m_objects->referred().empty());
    return at != nullptr && has_directory ? write_directory(at, offset) : at;
}

char* Writer::write_directory(char* at, std::size_t message_offset) {
    const auto& targets = objects().referred();
    const std::size_t link_words =
        m_link_ids.empty() ? 0 : words_per_link_id * m_link_ids.size() + 1;
    at = room(at, (link_words + targets.size() + 1) * sizeof(std::uint32_t));
    if (at == nullptr) {
        return nullptr;
    }
    m_begin[message_offset] |= static_cast<char>(has_directory_bit);
    for (const WrittenObjects::Target* target : targets) {
        if (target->is_written) {
            m_begin[target->begin] = static_cast<char>(PointerTag::SharedObject);
        }
        at = store_number(at, static_cast<std::uint32_t>(
                                  target->is_written ? target->begin - message_offset : 0));
    }
    if (m_link_ids.empty()) {
        return store_number(at, static_cast<std::uint32_t>(targets.size()));
    }
    for (const auto& [offset, number, id] : m_link_ids) {
        at = store_number(at, static_cast<std::uint32_t>(offset - message_offset));
        at = store_number(store_number(at, number), static_cast<std::uint32_t>(id));
    }
    at = store_number(at, static_cast<std::uint32_t>(m_link_ids.size()));
    return store_number(at, static_cast<std::uint32_t>(targets.size()) | has_link_ids_bit);
}

Result<std::span<char>> Writer::finish(const char* at) {
    if (at != nullptr && offset_of(at) <= m_max_bytes) {
        return m_output.resize(offset_of(at));
    }
    if (at != nullptr) {
        fail(ErrorCode::Limit, too_large(m_max_bytes));
    }
    m_output.resize(0);
    return m_failure.take();
}

} // namespace reflgen::detail::binary
