sandbox_add_layer(sandbox_function REFLECTED
  FOLDERS ecs framework transform mesh physics motor camera animation particle lua
  BELOW sandbox_resource)

add_subdirectory(render)
