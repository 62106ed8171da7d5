#pragma once

#include "resource/component.hpp"
#include "resource/object_ref.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <map>
#include <string>
#include <vector>

namespace sandbox {

/// A *.object.json file: the components that each of its instances starts with.
STRUCT(ObjectDefinitionRes) {
    META(KeyByType) std::vector<reflgen::Ptr<Component>> m_components;
    reflgen::Extra m_extra{};
};

/// Among an instance's components, it names those of the definition that the instance goes without.
STRUCT(OmittedComponents, editor.Hidden) : Component {
    std::vector<std::string> m_types;
};

/// By the name of a definition's component, the fields in which an instance differs from it, as
/// reflgen::overrides gives them.
using ComponentOverrides = std::map<std::string, reflgen::Value>;

/// An object placed in a level.
STRUCT(ObjectInstanceRes) {
    META(Key, OmitEmpty) ObjectId m_id{};
    std::string m_name{};
    /// Its transform is relative to that of the object with this id.
    META(OmitEmpty) ObjectId m_parent{};
    /// The URL of its object file.
    std::string m_definition{};
    META(OmitEmpty) ComponentOverrides m_overrides{};
    /// Its own. If the definition has one of the same type, this replaces it whole.
    META(KeyByType) std::vector<reflgen::Ptr<Component>> m_instanced_components{};
    reflgen::Extra m_extra{};
};

} // namespace sandbox
