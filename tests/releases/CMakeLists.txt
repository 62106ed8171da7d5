reflgen_add_test(release_tests releases_test.cpp types.hpp)
target_compile_definitions(release_tests PRIVATE REFLGEN_GOLDEN_DIR="${CMAKE_CURRENT_SOURCE_DIR}/golden")
reflgen_add(release_tests)

if(TARGET reflgen)
  add_test(NAME release_lock_and_model
    COMMAND "${REFLGEN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/generator_test.py" $<TARGET_FILE:reflgen>)
endif()
