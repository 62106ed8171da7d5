# Part of ReflGen.cmake: how the scan learns a target's compiler and flags.
include("${CMAKE_CURRENT_LIST_DIR}/ReflGenFlagsFromProperties.cmake")

# A step of _reflgen_set_up, which reads its variables. Sets `out` to the last lines of an arguments
# file.
function(_reflgen_compiler_arguments out)
  if(generator MATCHES "Ninja|Makefiles")
    # The command that compiles one of the target's generated sources has the real flags.
    set(source "${output}/${id}.reflgen.cpp")
    set_property(TARGET ${compiling} PROPERTY EXPORT_COMPILE_COMMANDS ON)
    _reflgen_in_every_config(sources "${source}")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${compiling}
      PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON CXX_SCAN_FOR_MODULES OFF)
    set(${out} "-p\n${CMAKE_BINARY_DIR}\n--flags-of\n${source}\n" PARENT_SCOPE)
    return()
  endif()

  _reflgen_flags_from_properties(flags ${compiling})
  set(${out} "--compiler\n${CMAKE_CXX_COMPILER}\n--\n${flags}" PARENT_SCOPE)
endfunction()
