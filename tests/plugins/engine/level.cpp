#include "engine/level.hpp"

namespace engine {

Component::~Component() = default;

std::string Light::describe() const { return "light of " + std::to_string(m_lumens); }

} // namespace engine
