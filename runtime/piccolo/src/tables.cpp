#include "tables.hpp"

#include "runtime/core/meta/reflection/operators.h"
#include "runtime/core/meta/reflection/reflection_register.h"

#include <unordered_map>

namespace reflgen::piccolo {
namespace {

struct Target {
    void (*register_types)();
    bool is_registered = false;
};

struct Tables {
    std::unordered_map<std::string, Entry> entries;
    std::vector<Target> targets;
};

Tables& tables() {
    // Never destroyed, since an engine may shut down from a static object's destructor.
    static auto* const all = new Tables;
    return *all;
}

template <class Tuple> void keep_first(std::shared_ptr<const Tuple>& place, Tuple* tuple) {
    std::shared_ptr<const Tuple> owned(tuple);
    if (!place) {
        place = std::move(owned);
    }
}

} // namespace

const Entry& entry_for(const std::string& name) {
    static const Entry empty;
    const auto found = tables().entries.find(name);
    return found != tables().entries.end() ? found->second : empty;
}

TargetTypes::TargetTypes(void (*register_types)()) : m_register_types(register_types) {
    tables().targets.push_back({register_types});
}

TargetTypes::~TargetTypes() {
    std::erase_if(tables().targets,
                  [&](const Target& target) { return target.register_types == m_register_types; });
}

} // namespace reflgen::piccolo

namespace Piccolo::Reflection {

using reflgen::piccolo::keep_first;
using reflgen::piccolo::tables;

void TypeMetaRegisterinterface::registerToFieldMap(const char* name, FieldFunctionTuple* tuple) {
    tables().entries[name].fields.emplace_back(tuple);
}

void TypeMetaRegisterinterface::registerToMethodMap(const char* name, MethodFunctionTuple* tuple) {
    tables().entries[name].methods.emplace_back(tuple);
}

void TypeMetaRegisterinterface::registerToClassMap(const char* name, ClassFunctionTuple* tuple) {
    keep_first(tables().entries[name].as_class, tuple);
}

void TypeMetaRegisterinterface::registerToArrayMap(const char* name, ArrayFunctionTuple* tuple) {
    keep_first(tables().entries[name].as_array, tuple);
}

void TypeMetaRegisterinterface::unregisterAll() {
    tables().entries.clear();
    for (auto& target : tables().targets) {
        target.is_registered = false;
    }
}

void TypeMetaRegister::metaRegister() {
    for (auto& target : tables().targets) {
        if (!std::exchange(target.is_registered, true)) {
            target.register_types();
        }
    }
}

void TypeMetaRegister::metaUnregister() { TypeMetaRegisterinterface::unregisterAll(); }

} // namespace Piccolo::Reflection
