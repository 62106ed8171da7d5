include(../docs/blocks.cmake)
reflgen_fill_in_blocks(example example.cpp.in example.h.in)

reflgen_add_test(entt_tests ${example} registry_test.cpp unnoted.cpp unnoted.hpp types.hpp)
target_link_libraries(entt_tests PRIVATE ReflGen::entt runtime_test_formats)
target_include_directories(entt_tests PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
reflgen_join_sources(entt_tests ALONE unnoted.cpp)
reflgen_add(entt_tests)
