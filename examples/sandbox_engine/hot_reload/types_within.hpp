#pragma once

#include <reflgen/type.hpp>

#include <set>
#include <vector>

namespace sandbox {

/// The types of its fields, elements and pointees, however deep.
inline std::set<const reflgen::Type*> types_within(const reflgen::Type& whole) {
    std::set<const reflgen::Type*> found;
    std::vector<const reflgen::Type*> unopened{&whole};
    while (!unopened.empty()) {
        const reflgen::Type& type = *unopened.back();
        unopened.pop_back();
        std::vector<const reflgen::Type*> parts{type.key(), type.element()};
        parts.insert(parts.end(), type.parts().begin(), type.parts().end());
        for (const reflgen::Field& field : type.fields()) {
            parts.push_back(&field.type());
        }
        for (const reflgen::Type* part : parts) {
            if (part != nullptr && found.insert(part).second) {
                unopened.push_back(part);
            }
        }
    }
    return found;
}

} // namespace sandbox
