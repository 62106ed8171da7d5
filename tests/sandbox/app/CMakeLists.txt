# The program once more, with the header that the docs tell a user to write.
set(guide "${PROJECT_SOURCE_DIR}/docs/sandbox-component.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${guide}")
file(READ "${guide}" text)
string(REGEX MATCH "```cpp\n([^`]*)```[^{]*```json\n.*```cpp\n([^`]*)```" found "${text}")
file(CONFIGURE OUTPUT conveyor_component.hpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
file(CONFIGURE OUTPUT conveyor_module.cpp @ONLY CONTENT "#include \"conveyor_component.hpp\"
#include \"function/framework/world.hpp\"
namespace sandbox {\n${CMAKE_MATCH_2}}\n")

set(engine "${PROJECT_SOURCE_DIR}/examples/sandbox_engine")
add_executable(sandbox_with_conveyor "${engine}/app/main.cpp"
  "${CMAKE_CURRENT_BINARY_DIR}/conveyor_component.hpp" "${CMAKE_CURRENT_BINARY_DIR}/conveyor_module.cpp")
target_link_libraries(sandbox_with_conveyor PRIVATE sandbox_app)
target_compile_options(sandbox_with_conveyor PRIVATE -O0)
reflgen_enable_warnings(sandbox_with_conveyor)
reflgen_add(sandbox_with_conveyor CONFIG "${engine}/reflgen.yaml")

set(environment
  "SANDBOX=$<TARGET_FILE:reflgen-sandbox>"
  "SANDBOX_WITH_CONVEYOR=$<TARGET_FILE:sandbox_with_conveyor>"
  "SANDBOX_DATA_TOOL=$<TARGET_FILE:sandbox-data>"
  "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache"
  "XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/config"
  "XDG_DATA_HOME=${PROJECT_BINARY_DIR}/data"
  "REFLGEN_BUILD=${PROJECT_BINARY_DIR}"
  "REFLGEN_COMPILER=${CMAKE_CXX_COMPILER_ID}"
  "REFLGEN_SOURCES=${PROJECT_SOURCE_DIR}")

function(reflgen_add_sandbox_test name)
  add_test(NAME sandbox_${name}
    COMMAND ${ARGN} "${REFLGEN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
  set_tests_properties(sandbox_${name} PROPERTIES ENVIRONMENT "${environment}" LABELS vulkan)
endfunction()

reflgen_add_sandbox_test(flow)
reflgen_add_sandbox_test(play)
reflgen_add_sandbox_test(mistakes)
reflgen_add_sandbox_test(arena)
reflgen_add_sandbox_test(network)
reflgen_add_sandbox_test(vault)
reflgen_add_sandbox_test(merging)
reflgen_add_sandbox_test(first_release)
if(REFLGEN_INSTALL AND TARGET reflgen)
  reflgen_add_sandbox_test(scripts)
endif()
# By default the server restarts whenever its last client leaves, and refuses the next meanwhile.
set(under_xvfb xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset")
reflgen_add_sandbox_test(window ${under_xvfb})
reflgen_add_sandbox_test(editor ${under_xvfb})
