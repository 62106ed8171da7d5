#include "runtime/core/meta/serializer/serializer.h"

#include "report.hpp"
#include "values.hpp"

namespace Piccolo {

Json Serializer::write_ref(reflgen::Ref instance) {
    reflgen::Result<reflgen::Value> value = reflgen::piccolo::to_value(instance);
    return reflgen::piccolo::report(value) ? Json(std::move(*value)) : Json();
}

void Serializer::read_ref(const Json& json, reflgen::Ref instance) {
    reflgen::piccolo::report(reflgen::piccolo::from_value(json.value(), instance));
}

} // namespace Piccolo
