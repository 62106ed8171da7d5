#pragma once

#include "resource/component.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// A *.object.json file: the components that each of its instances starts with.
STRUCT(ObjectDefinitionRes) {
    std::vector<reflgen::Ptr<Component>> m_components;
    reflgen::Extra m_extra{};
};

/// Among an instance's components, it names those of the definition that the instance goes without.
STRUCT(OmittedComponents, editor.Hidden) : Component {
    std::vector<std::string> m_types;
};

/// An object placed in a level.
STRUCT(ObjectInstanceRes) {
    std::string m_name;
    /// The URL of its object file.
    std::string m_definition;
    /// Each replaces, whole, the definition's component of the same type.
    std::vector<reflgen::Ptr<Component>> m_instanced_components;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
