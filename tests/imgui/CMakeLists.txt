reflgen_add_test(imgui_tests
  example.cpp
  holders_test.cpp
  containers_test.cpp
  methods_test.cpp
  screen.cpp
  values_test.cpp
  types.hpp)
target_link_libraries(imgui_tests PRIVATE ReflGen::imgui)
target_compile_definitions(imgui_tests PRIVATE REFLGEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
reflgen_join_sources(imgui_tests)
reflgen_add(imgui_tests)
