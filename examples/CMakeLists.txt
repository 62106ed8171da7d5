add_subdirectory(quickstart)
reflgen_enable_warnings(quickstart)

add_subdirectory(level_demo)
reflgen_enable_warnings(level_demo)

add_subdirectory(foreign_json)
reflgen_enable_warnings(foreign_json)

add_subdirectory(typescript)
reflgen_enable_warnings(quests)

# The benchmarks' data is of its types.
if(REFLGEN_BUILD_SANDBOX OR REFLGEN_BUILD_BENCHMARKS)
  add_subdirectory(sandbox_engine)
endif()

# Here, so that the demo's own CMakeLists.txt stays what a user would write.
if(REFLGEN_BUILD_TESTS)
  add_test(NAME level_demo COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:level_demo>" "-DSAVED=${CMAKE_CURRENT_BINARY_DIR}/saved_level.json"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/level_demo/test.cmake")
  add_test(NAME foreign_json_example COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:foreign_json>" "-DSAVED=${CMAKE_CURRENT_BINARY_DIR}/saved.geojson"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/foreign_json/test.cmake")
  add_test(NAME typescript_example COMMAND "${CMAKE_COMMAND}" -E compare_files --ignore-eol
    "${CMAKE_CURRENT_SOURCE_DIR}/typescript/expected.d.ts"
    "${CMAKE_CURRENT_BINARY_DIR}/typescript/reflgen_generated/quests/quests.d.ts")
  add_test(NAME readme_example COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:quickstart>"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/readme_test.cmake")
endif()
