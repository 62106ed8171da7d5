#include "lock/lock.hpp"

#include <algorithm>
#include <set>

namespace reflgen::lock {
namespace {

/// Which of two headers' views of one type to keep.
int knowledge(const model::StoredType& type) {
    return static_cast<int>(type.kind != "declared") + static_cast<int>(!type.is_indirect);
}

class Merger {
public:
    void add(const model::HeaderSchema& header) {
        m_polymorphic.insert(header.polymorphic.begin(), header.polymorphic.end());
        for (const auto& [cpp_name, type] : header.schema.types) {
            const model::StoredType*& known = m_types[cpp_name];
            if (known == nullptr || knowledge(type) > knowledge(*known)) {
                known = &type;
            }
        }
        m_places.insert(header.schema.places.begin(), header.schema.places.end());
    }

    model::Schema finish() {
        choose_keys();
        model::Schema schema;
        for (const auto& [cpp_name, found] : m_types) {
            const std::string& key = m_keys.at(cpp_name);
            model::StoredType& type = schema.types[key] = *found;
            for (std::string& base : type.bases) {
                base = m_keys.at(base);
            }
            std::ranges::sort(type.bases);
            finish_shape(type.saved_as);
            for (auto& field : type.fields) {
                finish_shape(field.second.type);
            }
            schema.places[key] = std::move(m_places[cpp_name]);
        }
        return schema;
    }

private:
    /// Partial traits give many structs one name, as "vec3" for floats and for integers.
    void choose_keys() {
        std::map<std::string, int> holders;
        for (const auto& entry : m_types) {
            ++holders[entry.second->name];
        }
        for (const auto& [cpp_name, type] : m_types) {
            const bool keeps_name = holders[type->name] == 1 || !type->is_indirect;
            m_keys[cpp_name] = keeps_name ? type->name : type->name + " (" + cpp_name + ')';
        }
    }

    void finish_shape(model::Shape& shape) const {
        const bool points =
            shape.kind == "pointer" || shape.kind == "shared" || shape.kind == "weak";
        if (points && shape.parts[0].kind == "type" &&
            m_polymorphic.contains(shape.parts[0].text)) {
            shape.parts = {model::Shape{"polymorphic", shape.parts}};
        }
        if (shape.kind == "type") {
            shape.text = m_keys.at(shape.text);
        }
        for (model::Shape& part : shape.parts) {
            finish_shape(part);
        }
    }

    std::map<std::string, const model::StoredType*> m_types;
    std::map<std::string, model::Places> m_places;
    std::set<std::string> m_polymorphic;
    std::map<std::string, std::string> m_keys;
};

} // namespace

model::Schema merge(std::span<const model::HeaderSchema> headers) {
    Merger merger;
    for (const model::HeaderSchema& header : headers) {
        merger.add(header);
    }
    return merger.finish();
}

} // namespace reflgen::lock
