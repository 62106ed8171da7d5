sandbox_add_layer(sandbox_core
  SOURCES
    color.hpp
    matrix.hpp
    quaternion.hpp
    transform.hpp
    vector.hpp)
