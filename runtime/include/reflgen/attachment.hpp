#pragma once

#include <reflgen/detail/config.hpp>

#include <string_view>
#include <vector>

namespace reflgen {

/// Puts a pointer on a list for as long as it lives. A program and its plug-ins share the lists, as
/// they share the registry, so an add-on needs no shared library of its own.
class REFLGEN_DETAIL_API Attachment {
public:
    /// The text of `list` must live as long.
    Attachment(std::string_view list, const void* data);
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment();

    /// The oldest first.
    static std::vector<const void*> all(std::string_view list);

private:
    std::string_view m_list;
    const void* m_data;
};

} // namespace reflgen
