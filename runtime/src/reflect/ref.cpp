#include "reflect/type_info.hpp"

#include <reflgen/ref.hpp>

namespace reflgen {

void* Ref::cast(const Type& wanted) const {
    return detail::info_of(*m_type).cast(m_data, detail::info_of(wanted));
}

} // namespace reflgen
