#include "hot_reload/imports.hpp"

#include "hot_reload/types_within.hpp"

#include <reflgen/object.hpp>
#include <reflgen/registry.hpp>

#include <stdexcept>

namespace sandbox::script_link {
namespace {

unsigned swaps_seen = 1;

bool has_fields_as_seen(const reflgen::Type& type, const SeenField* seen) {
    const reflgen::Result<reflgen::Object> sample = type.create();
    for (; sample && seen->name != nullptr; ++seen) {
        const reflgen::Field* field = type.find_field(seen->name);
        if (field == nullptr || field->type().name() != seen->type ||
            sample->ref().field(*field)->data() !=
                static_cast<const char*>(sample->ref().data()) + seen->offset) {
            return false;
        }
    }
    return static_cast<bool>(sample);
}

reflgen::Result<const reflgen::Type*> find_import(const char* name, const SeenClass* header) {
    const reflgen::Type* wanted = reflgen::find_type(name);
    if (wanted == nullptr) {
        return reflgen::Error(std::string("no script that is running has a ") + name);
    }
    const std::set<const reflgen::Type*> parts = types_within(*wanted);
    for (const SeenClass* seen = header; seen->name != nullptr; ++seen) {
        const reflgen::Type* type = reflgen::find_type(seen->name);
        const bool is_part = parts.contains(type);
        // The component itself is only pointed at, so more may follow what is seen of it.
        if ((is_part || type == wanted) &&
            ((is_part && seen->size != type->size()) || !has_fields_as_seen(*type, seen->fields))) {
            return reflgen::Error(
                std::string(seen->name) +
                " is not as its public header shows it. Other scripts can use it once it has no "
                "virtual functions or bit-fields, and all its members are reflected; "
                "META(Transient) reflects one without saving it");
        }
    }
    return wanted;
}

} // namespace

const reflgen::Type& Import::type() {
    if (m_found_at != swaps_seen) {
        const reflgen::Result<const reflgen::Type*> found = find_import(m_name, m_header);
        if (!found) {
            throw std::runtime_error(found.error().message());
        }
        m_type = *found;
        m_found_at = swaps_seen;
    }
    return *m_type;
}

void Import::forget_all() { ++swaps_seen; }

} // namespace sandbox::script_link
