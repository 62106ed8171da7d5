find_package(PkgConfig REQUIRED)
# In doubles, so that a character does not tremble on a large floor.
pkg_check_modules(Bullet64 REQUIRED IMPORTED_TARGET bullet-float64)
# Built as C++, so that its errors run our destructors.
pkg_check_modules(LuaCxx REQUIRED IMPORTED_TARGET lua5.4-c++)

sandbox_add_layer(sandbox_function REFLECTED
  FOLDERS ecs framework transform mesh physics motor camera animation particle lua
  BELOW sandbox_resource
  USES PkgConfig::Bullet64 PkgConfig::LuaCxx)

add_subdirectory(render)
