#include "reflect/supply.hpp"

#include <utility>

namespace reflgen::detail {
namespace {

thread_local Supply* innermost_supply = nullptr;

} // namespace

Supply::Supply() : m_outer(std::exchange(innermost_supply, this)) {}

Supply::~Supply() {
    innermost_supply = m_outer;
    if (m_object != nullptr) {
        m_manage(Lifetime::Dispose, m_object);
    }
}

void Supply::give(void* object, void* (*manage)(Lifetime, void*)) {
    innermost_supply->m_object = object;
    innermost_supply->m_manage = manage;
}

void* Supply::object() { return innermost_supply->m_object; }
void* Supply::release() { return std::exchange(innermost_supply->m_object, nullptr); }

std::string cannot_create(const Type& type) {
    return std::string(type.name()) +
           " cannot be created: it is abstract, or has no default constructor";
}

Error is_needed_too_soon(const Type& type) {
    return {ErrorCode::NotCreatable, "a read could need this " + std::string(type.name()) +
                                         " before its data, without which it cannot exist; give it "
                                         "a default constructor, which may be private"};
}

Error leads_back_to_itself(const Type& type) {
    return {
        ErrorCode::NotCreatable,
        "this pointer leads back to the " + std::string(type.name()) +
            " that holds it, which cannot exist before its data; give that a default constructor"};
}

} // namespace reflgen::detail
