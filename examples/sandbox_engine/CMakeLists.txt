# sandbox_add_layer(name SOURCES file... [BELOW target...])
#
# One layer of the engine: a static library with its types reflected. It links only layers below it.
function(sandbox_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;BELOW")
  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  target_link_libraries(${name} PUBLIC ${arg_BELOW})
  reflgen_enable_warnings(${name})
  reflgen_add(${name} CONFIG "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/reflgen.yaml")
endfunction()

add_subdirectory(core)
add_subdirectory(resource)
add_subdirectory(function)
