#include "base/signature.hpp"

#include <reflgen/context.hpp>

#include <algorithm>
#include <array>

namespace reflgen {

bool Context::Key::operator==(const Key& other) const {
    if (library == other.library) {
        return type == other.type;
    }
    const std::string_view name = detail::type_in_signature(signature);
    // As GCC, Clang and MSVC spell a type of an unnamed namespace or of a function.
    const bool is_local = std::ranges::any_of(
        std::array{"{anonymous}", "(anonymous namespace)", "`", ")::"},
        [&](const char* mark) { return name.find(mark) != std::string_view::npos; });
    return !is_local && name == detail::type_in_signature(other.signature);
}

void Context::store(Entry entry) {
    std::erase_if(m_entries, [&](const Entry& old) { return old.key == entry.key; });
    m_entries.push_back(entry);
}

void* Context::look_up(const Key& key, bool const_will_do) const {
    for (const Entry& entry : m_entries) {
        if (entry.key == key) {
            return const_will_do || !entry.is_const ? entry.object : nullptr;
        }
    }
    return nullptr;
}

} // namespace reflgen
