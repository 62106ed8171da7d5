#include "reflect/type_id.hpp"

#include "base/name_index.hpp"
#include "base/signature.hpp"
#include "reflect/type_names.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <vector>

namespace reflgen::detail {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    hash = (hash * odd + more) * odd;
    return hash ^ hash >> 29U;
}

/// Of a class or an enum alone. It is the same for every compiler.
std::uint64_t layout_of(const TypeTable& table) {
    std::uint64_t hash = mixed(hash_name(declared_metadata(table)->name), table.size);
    if (table.shape == Shape::Enum) {
        return mixed(hash, details_of<EnumTable>(table).fingerprint);
    }
    for (const FieldTable& field : details_of<ClassTable>(table).fields) {
        hash = mixed(mixed(hash, hash_name(field.metadata.name)), field.offset);
    }
    return mixed(hash, details_of<ClassTable>(table).fingerprint);
}

template <class Visit> void for_each_link(const TypeTable& table, Visit visit) {
    if (const TableLink element = element_link(table)) {
        visit(element);
    }
    if (table.shape == Shape::Map) {
        visit(details_of<MapTable>(table).key);
    } else if (table.shape == Shape::Tuple || table.shape == Shape::Variant) {
        std::ranges::for_each(details_of<PartsTable>(table).parts, visit, &PartTable::type);
    } else if (table.shape == Shape::Class) {
        std::ranges::for_each(details_of<ClassTable>(table).bases, visit, &BaseTable::type);
        std::ranges::for_each(details_of<ClassTable>(table).fields, visit, &FieldTable::type);
    }
}

/// Each layout counts once, though several libraries may each have a table for it.
std::uint64_t layouts_reached_from(const TypeTable& root) {
    std::unordered_set<const TypeTable*> seen{&root};
    std::unordered_set<std::uint64_t> layouts;
    for (std::vector waiting{&root}; !waiting.empty();) {
        const TypeTable& table = *waiting.back();
        waiting.pop_back();
        if (declared_metadata(table) != nullptr) {
            layouts.insert(layout_of(table));
        }
        for_each_link(table, [&](TableLink link) {
            if (const TypeTable* next = &link(); seen.insert(next).second) {
                waiting.push_back(next);
            }
        });
    }
    return std::accumulate(layouts.begin(), layouts.end(), std::uint64_t{0});
}

} // namespace

std::uint64_t id_of(const TypeTable& table) {
    const std::uint64_t spelling = hash_name(type_in_signature(table.signature));
    if (table.shape == Shape::Opaque) {
        // Its size is not known to a file that has only its name.
        return spelling;
    }
    // Compilers spell a type differently, but several foreign structs may share a name.
    const bool is_generated =
        table.shape == Shape::Enum ||
        (table.shape == Shape::Class && details_of<ClassTable>(table).fingerprint != 0);
    return mixed(is_generated ? layout_of(table) : spelling + table.size,
                 layouts_reached_from(table));
}

} // namespace reflgen::detail
