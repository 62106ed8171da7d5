// One script's view of another's types, through its public header.
#pragma once

#include <reflgen/type.hpp>

#include <cstddef>

namespace sandbox::script_link {

struct SeenField {
    const char* name;
    const char* type;
    std::size_t offset;
};

struct SeenClass {
    const char* name;
    std::size_t size;
    /// Ends with one that has no name.
    const SeenField* fields;
};

/// Finds one type of another script, again after each swap.
class Import {
public:
    /// `header` ends with a class that has no name.
    constexpr Import(const char* name, const SeenClass* header) : m_name(name), m_header(header) {}

    /// Throws unless the type is there, and really lies in memory as its public header says. It
    /// does not if members that are not reflected stand in the way.
    const reflgen::Type& type();

    /// Call it once libraries have been swapped.
    static void forget_all();

private:
    const char* m_name;
    const SeenClass* m_header;
    const reflgen::Type* m_type = nullptr;
    unsigned m_found_at = 0;
};

} // namespace sandbox::script_link
