# The manual's C++, from the pages' own text. Each .in file gives some blocks what they take for
# granted, and checks what they claim.
include(blocks.cmake)
find_package(glm REQUIRED)
add_test(NAME docs_pages COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/pages_test.cmake")

reflgen_fill_in_blocks(headers asset_traits.h.in camera.h.in glm_traits.h.in inventory.h.in
  job.h.in player.h.in types.h.in)
add_library(docs_types STATIC ${headers})
target_include_directories(docs_types PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(docs_types PUBLIC glm::glm)
target_compile_definitions(docs_types PRIVATE REFLGEN_CATCH_EXCEPTIONS)
target_compile_options(docs_types PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
reflgen_enable_warnings(docs_types)
reflgen_add(docs_types)

# A name in light.h conflicts with one in docs_types, which is linked and so registered later.
reflgen_fill_in_blocks(test examples_test.cpp.in formats_test.cpp.in light.h.in)
reflgen_add_test(docs_examples ${test})
target_link_libraries(docs_examples PRIVATE docs_types ReflGen::tool
  $<TARGET_NAME_IF_EXISTS:reflgen_yaml> $<TARGET_NAME_IF_EXISTS:reflgen_toml>)
reflgen_add(docs_examples)
set_target_properties(docs_types docs_examples PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

reflgen_fill_in_blocks(foreign foreign.h.in merging.h.in foreign_test.cpp.in)
reflgen_fill_in_blocks(settings foreign.yaml.in)
reflgen_add_test(docs_foreign ${foreign})
reflgen_add(docs_foreign CONFIG ${settings})

reflgen_fill_in_blocks(main getting_started.cpp.in)
add_executable(docs_getting_started ${main})
target_link_libraries(docs_getting_started PRIVATE docs_types)
reflgen_enable_warnings(docs_getting_started)
add_test(NAME docs_getting_started COMMAND "${CMAKE_COMMAND}"
  "-DPROGRAM=$<TARGET_FILE:docs_getting_started>"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/getting_started_test.cmake")

if(REFLGEN_BUILD_SANDBOX)
  add_subdirectory(sandbox)
endif()
