// What is registered under each type name.
#pragma once

#include "runtime/core/meta/reflection/tuples.h"

#include <memory>
#include <string>
#include <vector>

namespace reflgen::piccolo {

/// Accessors share the tuples, so that one which outlives metaUnregister does not dangle.
struct Entry {
    std::vector<std::shared_ptr<const Piccolo::FieldFunctionTuple>> fields;
    std::vector<std::shared_ptr<const Piccolo::MethodFunctionTuple>> methods;
    std::shared_ptr<const Piccolo::ClassFunctionTuple> as_class;
    std::shared_ptr<const Piccolo::ArrayFunctionTuple> as_array;
};

/// An empty one for an unknown name.
const Entry& entry_for(const std::string& name);

} // namespace reflgen::piccolo
