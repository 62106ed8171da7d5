# reflgen.pc and reflgen-shared.pc, for builds other than CMake. Their paths start from their own.
set(pc_folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
foreach(name IN ITEMS INCLUDEDIR LIBDIR)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${name} BASE_DIRECTORY "${pc_folder}"
    OUTPUT_VARIABLE pc_${name})
endforeach()
cmake_path(RELATIVE_PATH reflgen_full_tool_folder BASE_DIRECTORY "${pc_folder}" OUTPUT_VARIABLE pc_TOOLDIR)
string(REGEX REPLACE "/$" "" pc_LIBDIR "${pc_LIBDIR}")

# The static runtime needs its libraries with or without --static.
set(pc_requires "simdjson >= ${simdjson_version}")
set(pc_libraries "-lreflgen_runtime -pthread")
if(REFLGEN_BUNDLE)
  set(pc_requires "")
  set(pc_libraries "-lreflgen_runtime \${libdir}/reflgen/lib/libsimdjson.a -pthread")
endif()
configure_file(cmake/reflgen.pc.in package/reflgen.pc @ONLY)

set(pc_requires "")
set(pc_libraries "-lreflgen_runtime_shared")
configure_file(cmake/reflgen.pc.in package/reflgen-shared.pc @ONLY)

install(FILES
  "${CMAKE_CURRENT_BINARY_DIR}/package/reflgen.pc" "${CMAKE_CURRENT_BINARY_DIR}/package/reflgen-shared.pc"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
