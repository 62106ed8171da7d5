sandbox_add_layer(sandbox_function
  BELOW sandbox_resource
  SOURCES
    animation_component.hpp
    camera_component.hpp
    lua_component.hpp
    mesh_component.hpp
    motor_component.hpp
    particle_component.hpp
    rigid_body_component.hpp
    transform_component.hpp)
