// Specialize StructTraits, AdapterTraits or a container's traits, fully or partially, for a type
// that cannot be annotated. docs/traits.md lists the members of each.
#pragma once

#include <reflgen/detail/glue_values.hpp>
#include <reflgen/detail/trait_templates.hpp>
#include <reflgen/static_field.hpp>
