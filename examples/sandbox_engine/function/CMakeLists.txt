find_package(PkgConfig REQUIRED)
# In doubles, so that a character does not tremble on a large floor.
pkg_check_modules(Bullet64 REQUIRED IMPORTED_TARGET bullet-float64)

sandbox_add_layer(sandbox_function REFLECTED
  FOLDERS ecs framework gameplay saving transform mesh physics motor camera animation particle lua
  BELOW sandbox_resource
  USES PkgConfig::Bullet64 ReflGen::lua)

add_subdirectory(render)
