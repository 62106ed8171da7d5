# The program finds its data at the same place beside it, in the build tree and once installed.
set(SANDBOX_DATA_DESTINATION share/reflgen/sandbox)
set(SANDBOX_DATA_DIR "${PROJECT_BINARY_DIR}/${SANDBOX_DATA_DESTINATION}" CACHE INTERNAL "")

# sandbox_add_layer(name [REFLECTED] [FOLDERS folder...] [BELOW target...] [USES target...])
#
# One layer of the engine: a static library of the sources in the current folder and in FOLDERS. It
# links only layers below it, and keeps the libraries that it USES to itself.
function(sandbox_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REFLECTED" "" "FOLDERS;BELOW;USES")
  set(patterns *.cpp *.hpp)
  foreach(folder IN LISTS arg_FOLDERS)
    list(APPEND patterns ${folder}/*.cpp ${folder}/*.hpp)
  endforeach()
  # So that a new component is one header, and no edit here.
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
  list(REMOVE_ITEM sources main.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  target_link_libraries(${name} PUBLIC ${arg_BELOW} PRIVATE ${arg_USES})
  reflgen_enable_warnings(${name})
  # A layer's files share their heavy headers, which are most of its build time.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
  if(arg_REFLECTED)
    reflgen_add(${name} CONFIG "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/reflgen.yaml")
  endif()
endfunction()

# No OpenGL headers.
add_compile_definitions(GLFW_INCLUDE_NONE)

add_subdirectory(core)
add_subdirectory(platform)
add_subdirectory(resource)
add_subdirectory(shaders)
add_subdirectory(function)
add_subdirectory(flow)
add_subdirectory(hot_reload)
add_subdirectory(net)
add_subdirectory(script)
add_subdirectory(game)
add_subdirectory(editor)
add_subdirectory(app)
