# reflgen_join_sources(target [ALONE regex])
#
# Compiles each folder of one of our own targets as one unit. Most of a small file's time goes to the
# standard headers, so this builds several times sooner. The files that match ALONE stay apart.
function(reflgen_join_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" ALONE "")
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  list(FILTER sources EXCLUDE REGEX "[$]<")
  if(arg_ALONE)
    list(FILTER sources EXCLUDE REGEX "${arg_ALONE}")
  endif()
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP "in_${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${REFLGEN_JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
endfunction()
