# The data folder's sdk/ holds all that building a script takes, in the build tree and installed.
set(sdk "${SANDBOX_DATA_DIR}/sdk")
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH engine)
file(MAKE_DIRECTORY "${sdk}")
file(CREATE_LINK "${engine}" "${sdk}/engine" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/runtime/include" "${sdk}/include" SYMBOLIC)
add_custom_target(sandbox_script_sdk)
if(REFLGEN_EXECUTABLE)
  file(CREATE_LINK "${REFLGEN_EXECUTABLE}" "${sdk}/reflgen" SYMBOLIC)
else()
  file(CREATE_LINK "${PROJECT_BINARY_DIR}/bin/reflgen" "${sdk}/reflgen" SYMBOLIC)
  add_dependencies(sandbox_script_sdk reflgen)
endif()

separate_arguments(own_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
set(compiler "${CMAKE_CXX_COMPILER}" ${own_flags} -std=c++20 -O1 -g -Wall -pipe -fPIC
  -fvisibility=hidden -DGLM_FORCE_DEPTH_ZERO_TO_ONE -DREFLGEN_CATCH_EXCEPTIONS)
list(JOIN compiler "\n" compiler)
file(GENERATE OUTPUT "${sdk}/compiler.txt" CONTENT "${compiler}\n")

if(REFLGEN_INSTALL)
  set(installed_sdk "${SANDBOX_DATA_DESTINATION}/sdk")
  function(sandbox_install_link name target)
    cmake_path(RELATIVE_PATH target BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/${installed_sdk}")
    file(CREATE_LINK "${target}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" SYMBOLIC)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${installed_sdk}" COMPONENT sandbox)
  endfunction()
  sandbox_install_link(reflgen "${CMAKE_INSTALL_FULL_BINDIR}/reflgen")
  sandbox_install_link(include "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  install(FILES "${sdk}/compiler.txt" DESTINATION "${installed_sdk}" COMPONENT sandbox)
  install(DIRECTORY ../core ../platform ../resource ../function ../flow ../hot_reload ../script ../game
    DESTINATION "${installed_sdk}/engine" COMPONENT sandbox
    PATTERN *.cpp EXCLUDE PATTERN CMakeLists.txt EXCLUDE PATTERN render EXCLUDE)
endif()
