# Part of ReflGen.cmake: the build rules that run the generator. These functions are steps of
# _reflgen_set_up, and read its variables.

# The names of the templates in a folder, whose own name may look like a pattern.
function(_reflgen_list_templates out folder)
  string(REGEX REPLACE "[[*?]" "[\\0]" pattern "${folder}")
  file(GLOB names RELATIVE "${folder}" "${pattern}/*.mustache")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Sets `templates` to the user's template files.
function(_reflgen_find_templates)
  set(templates "")
  if(arg_TEMPLATES)
    _reflgen_list_templates(templates "${arg_TEMPLATES}")
    list(TRANSFORM templates PREPEND "${arg_TEMPLATES}/")
    # A folder's time changes when a file comes or goes. CONFIGURE_DEPENDS would run at every build.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${arg_TEMPLATES}")
  endif()
  return(PROPAGATE templates)
endfunction()

# Writes the files `headers` and `options`, which keep the command line short.
function(_reflgen_write_arguments)
  _reflgen_header_arguments(lines "${headers}" "${annotated}")
  file(GENERATE OUTPUT "${state}/headers" CONTENT "${lines}")

  # The generator would find it unasked, but nothing would run it when the file is new.
  if(NOT arg_CONFIG AND EXISTS "${root}/reflgen.yaml")
    set(arg_CONFIG "${root}/reflgen.yaml")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${arg_CONFIG}")
  endif()
  set(scan_lines "--root\n${root}\n--within-build\n${CMAKE_BINARY_DIR}\n")
  if(arg_CONFIG)
    string(APPEND scan_lines "--config\n${arg_CONFIG}\n")
  endif()
  set(lines "${scan_lines}--target\n${id}\n--prune\n")
  if(arg_TEMPLATES)
    string(APPEND lines "--templates\n${arg_TEMPLATES}\n")
  endif()
  if(arg_EXPORT_MACRO)
    string(APPEND lines "--export-macro\n${arg_EXPORT_MACRO}\n")
  endif()
  _reflgen_compiler_arguments(flags)
  file(GENERATE OUTPUT "${state}/options" CONTENT "${lines}${flags}"
    CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${compiling})
  if(arg_SCHEMA_LOCK)
    file(GENERATE OUTPUT "${state}/lock_options" CONTENT "${scan_lines}${flags}"
      CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${compiling})
  endif()
endfunction()

function(_reflgen_add_generation)
  _reflgen_outputs(outputs ${id} "${root}" "${annotated}" "${templates}")
  # Any other header may turn out to be annotated, through a macro or after an edit. Until then its
  # C++ outputs are empty.
  _reflgen_outputs(sources ${id} "${root}" "${headers}" "${templates}")
  list(FILTER sources INCLUDE REGEX "\\.(c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl|ipp)$")
  list(APPEND outputs ${sources})
  list(REMOVE_DUPLICATES outputs)
  list(TRANSFORM outputs PREPEND "${output}/")

  # A command runs only for the targets of its own folder. And Qt's moc may read our outputs, but
  # runs before the target's own commands.
  get_target_property(home ${compiling} BINARY_DIR)
  get_target_property(has_moc ${compiling} AUTOMOC)
  set(running ${compiling})
  if(has_moc OR generator STREQUAL "Xcode" OR NOT home STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set(running ${target}_reflgen_run)
  endif()

  set(make_options "")
  set(make_commands "")
  set(make_inputs "")
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    # Make has no rule for a by-product that was deleted. And CMake only ever adds to the inputs
    # that it has gathered for Make, so that a deleted header would be missed at every build.
    set(make_options --depend-on-outputs)
    set(make_commands
      COMMAND "${CMAKE_COMMAND}" -E rm -f CMakeFiles/${running}.dir/compiler_depend.internal)
    # The first build after a configure run has forgotten those inputs, and would miss an edit.
    set(make_inputs "${state}/configured")
    file(WRITE "${make_inputs}" "")
  endif()
  # The depfile names the lock. Under DEPENDS, a missing one would get the build tool's message.
  set(lock_options "")
  if(arg_SCHEMA_LOCK)
    set(lock_options --schema-lock "${arg_SCHEMA_LOCK}" --lock-target ${target}_update_schema_lock)
  endif()
  set(command "${tool}" generate -o "${output}" --state "${state}" --placeholders
    ${make_options} ${lock_options} "@${state}/headers" "@${state}/options")
  set(inputs "${tool}" ${templates} ${generated} ${arg_CONFIG} ${arg_DEPENDS})
  if(generator STREQUAL "Xcode")
    # It runs at each build, since another configuration may have written the outputs.
    add_custom_target(${running} COMMAND ${command} BYPRODUCTS ${outputs} DEPENDS ${inputs}
      COMMENT "Reflecting ${target}" VERBATIM)
  else()
    add_custom_command(OUTPUT "${state}/stamp" BYPRODUCTS ${outputs}
      COMMAND ${command} ${make_commands}
      DEPENDS ${inputs} "${state}/headers" "${state}/options" ${make_inputs}
      DEPFILE "${state}/inputs.d"
      COMMENT "Reflecting ${target}"
      VERBATIM)
  endif()

  list(FILTER outputs INCLUDE REGEX "\\.(cc|cpp|cxx)$")
  _reflgen_batch(outputs)
  target_sources(${compiling} PRIVATE ${outputs})
  # Qt's generators also look for the sources of a configuration that has no name.
  _reflgen_in_every_config(files "${outputs};${state}/stamp")
  string(REPLACE "/$<CONFIG>" "" unnamed "${outputs};${state}/stamp")
  set_source_files_properties(${files} ${unnamed} TARGET_DIRECTORY ${compiling}
    PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
  if(running STREQUAL compiling)
    target_sources(${compiling} PRIVATE "${state}/stamp")
  else()
    if(NOT TARGET ${running})
      add_custom_target(${running} DEPENDS "${state}/stamp")
    endif()
    _reflgen_wait_as(${running} ${target})
    _reflgen_wait_for_libraries(${running} ${compiling})
    add_dependencies(${compiling} ${running})
  endif()
endfunction()

# What `target` waits for may generate the headers that it includes.
function(_reflgen_wait_as waiting target)
  get_property(awaited TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  if(awaited)
    add_dependencies(${waiting} ${awaited})
  endif()
endfunction()

# The libraries that it links may generate headers too. Static ones can link each other, so they
# do not wait.
function(_reflgen_wait_for_libraries waiting target)
  get_target_property(type ${target} TYPE)
  get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(TARGET "${library}" AND NOT type MATCHES "STATIC|OBJECT")
      add_dependencies(${waiting} ${library})
    endif()
  endforeach()
endfunction()

function(_reflgen_add_golden)
  set(refresh ${target}_update_golden)
  file(GENERATE OUTPUT "${state}/all_headers" CONTENT "${headers}")
  set(cmake "${CMAKE_COMMAND}" "-DTOOL=${tool}" "-DSTATE=${state}" "-DGOLDEN=${arg_GOLDEN}")
  set(script -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ReflGenGolden.cmake")
  add_test(NAME ${target}_golden
    COMMAND ${cmake} -DCHECK=--check -DREFRESH_TARGET=${refresh} ${script})
  add_custom_target(${refresh} COMMAND ${cmake} ${script}
    DEPENDS "${tool}" ${generated} ${arg_DEPENDS} COMMENT "Refreshing ${arg_GOLDEN}" VERBATIM)
  _reflgen_wait_as(${refresh} ${target})
endfunction()

# It shares the generator's cache, so neither scans again what the other has.
function(_reflgen_add_lock_update)
  set(update ${target}_update_schema_lock)
  add_custom_target(${update}
    COMMAND "${tool}" model --lock -o "${arg_SCHEMA_LOCK}" --state "${state}"
      "@${state}/headers" "@${state}/lock_options"
    DEPENDS "${tool}" ${generated} ${arg_DEPENDS} COMMENT "Updating ${arg_SCHEMA_LOCK}" VERBATIM)
  _reflgen_wait_as(${update} ${target})
endfunction()
