foreach(script IN ITEMS bad_headers caching command_line other_targets scanning schema_lock words)
  add_test(NAME generator_${script}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" $<TARGET_FILE:reflgen>)
endforeach()

foreach(compiler IN ITEMS g++ clang++-19)
  foreach(script IN ITEMS compiler_flags member_check)
    add_test(NAME generator_${script}_${compiler}
      COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" $<TARGET_FILE:reflgen> ${compiler})
  endforeach()
endforeach()
add_test(NAME generator_independence
  COMMAND "${REFLGEN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/independence_test.py" $<TARGET_FILE:reflgen>)

# Built as strictly as a user might: generated code must need neither exceptions nor RTTI.
add_library(generator_sample STATIC inputs/sample/math.h inputs/sample/scene/player.h)
target_compile_options(generator_sample PRIVATE -fno-exceptions -fno-rtti)
reflgen_enable_warnings(generator_sample)
reflgen_add(generator_sample CONFIG inputs/sample/reflgen.yaml GOLDEN golden)

add_custom_target(update_goldens
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/bad_headers.sh" $<TARGET_FILE:reflgen> --update
  VERBATIM)
add_dependencies(update_goldens generator_sample_update_golden)
