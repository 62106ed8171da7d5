# Each test is a script that builds a project of its own, as a user would, in a temporary folder.
set(environment
  "CMAKE=${CMAKE_COMMAND}"
  "CTEST=${CMAKE_CTEST_COMMAND}"
  "CXX=${CMAKE_CXX_COMPILER}"
  "REFLGEN_PREFIX_LINK=${CMAKE_CURRENT_BINARY_DIR}/prefix")

# reflgen_add_script_test(name script [ARGS a...] [PROPERTIES p...])
function(reflgen_add_script_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ARGS;PROPERTIES")
  add_test(NAME cmake_${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" ${arg_ARGS})
  set_tests_properties(cmake_${name} PROPERTIES
    ENVIRONMENT "${environment}" LABELS cmake ${arg_PROPERTIES})
endfunction()

if(REFLGEN_INSTALL)
  reflgen_add_script_test(install install ARGS "${PROJECT_BINARY_DIR}" $<CONFIG>
    PROPERTIES FIXTURES_SETUP installed)
  reflgen_add_script_test(uninstall uninstall PROPERTIES FIXTURES_CLEANUP installed)

  set(installed PROPERTIES FIXTURES_REQUIRED installed)
  reflgen_add_script_test(package package ARGS ${PROJECT_VERSION} ${installed})
  reflgen_add_script_test(rebuild_ninja rebuild ARGS Ninja ${installed})
  reflgen_add_script_test(rebuild_multi_config rebuild ARGS "Ninja Multi-Config" ${installed})
  reflgen_add_script_test(rebuild_make rebuild ARGS "Unix Makefiles" ${installed})
  reflgen_add_script_test(folders_multi_config folders ARGS "Ninja Multi-Config" ${installed})
  reflgen_add_script_test(folders_make folders ARGS "Unix Makefiles" ${installed})
  reflgen_add_script_test(schema_lock_ninja schema_lock ARGS Ninja ${installed})
  reflgen_add_script_test(schema_lock_make schema_lock ARGS "Unix Makefiles" ${installed})
  reflgen_add_script_test(schema_lock_multi_config schema_lock ARGS "Ninja Multi-Config" ${installed})
  reflgen_add_script_test(scan_gcc scan ARGS g++ "Unix Makefiles" ${installed})
  reflgen_add_script_test(scan_clang scan ARGS clang++-19 Ninja ${installed})
  reflgen_add_script_test(automoc_ninja automoc ARGS Ninja g++ ${installed})
  reflgen_add_script_test(automoc_make automoc ARGS "Unix Makefiles" clang++-19 ${installed})
  reflgen_add_script_test(automoc_multi_config automoc ARGS "Ninja Multi-Config" g++ ${installed})
  foreach(name IN ITEMS flags arguments mistakes linking)
    reflgen_add_script_test(${name} ${name} ${installed})
  endforeach()
  reflgen_add_script_test(other_make other_builds ARGS make ${installed})
  reflgen_add_script_test(other_meson other_builds ARGS meson ${installed})
  reflgen_add_script_test(xcode xcode ${installed})
  if(EnTT_FOUND)
    reflgen_add_script_test(entt_scene entt_scene ARGS "${EnTT_DIR}" ${installed})
  endif()
  if(TARGET reflgen_yaml AND TARGET reflgen_toml)
    reflgen_add_script_test(formats formats ${installed})
  endif()
endif()

# These two compile reflgen again, so CTest should start them first.
reflgen_add_script_test(subdirectory subdirectory PROPERTIES COST 200)
reflgen_add_script_test(fetch_content fetch_content ARGS $<TARGET_FILE:reflgen> PROPERTIES COST 100)
