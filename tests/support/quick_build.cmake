# For our unoptimized builds, which spend most of their time in the same headers. Give it as
# CMAKE_PROJECT_ReflGen_INCLUDE.

# Precompiles headers for a target, if this build has it.
function(reflgen_precompile target)
  if(TARGET ${target})
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()

function(reflgen_quicken_targets)
  set(common <reflgen/reflgen.hpp> <algorithm> <map> <memory> <mutex> <set> <unordered_map>)
  reflgen_precompile(reflgen_runtime_objects ${common})
  reflgen_precompile(reflgen_piccolo <algorithm> <filesystem> <functional> <map> <memory> <variant>)
  reflgen_precompile(fuzz_targets ${common})

  # Only tests that these builds leave out need them. They can still be built by name.
  foreach(target IN ITEMS sandbox_app reflgen-sandbox sandbox_with_conveyor)
    if(TARGET ${target})
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endforeach()

  # These hold only generated code, whose names never clash.
  foreach(target IN ITEMS runtime_test_types runtime_word_types piccolo_layer_engine)
    if(TARGET ${target})
      set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
  endforeach()
endfunction()

cmake_language(DEFER CALL reflgen_quicken_targets)
