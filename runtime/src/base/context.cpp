#include "base/signature.hpp"

#include <reflgen/context.hpp>

namespace reflgen {
namespace {

bool same_type(const char* left, const char* right) {
    return left == right || detail::type_in_signature(left) == detail::type_in_signature(right);
}

} // namespace

void Context::store(Entry entry) {
    std::erase_if(m_entries,
                  [&](const Entry& old) { return same_type(old.signature, entry.signature); });
    m_entries.push_back(entry);
}

void* Context::look_up(const char* signature, bool const_will_do) const {
    for (const Entry& entry : m_entries) {
        if (same_type(entry.signature, signature)) {
            return const_will_do || !entry.is_const ? entry.object : nullptr;
        }
    }
    return nullptr;
}

} // namespace reflgen
