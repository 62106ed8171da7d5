set(package_folder "${REFLGEN_INSTALL_CMAKEDIR}")
set(installed_targets reflgen_runtime reflgen_runtime_shared reflgen_piccolo)
if(TARGET reflgen)
  set(dependencies "")
  if(REFLGEN_BUNDLE)
    set(dependencies RUNTIME_DEPENDENCY_SET generator)
  endif()
  install(TARGETS reflgen EXPORT ReflGenTargets ${dependencies} DESTINATION "${REFLGEN_INSTALL_TOOLDIR}")
  if(LibClang_DLL)
    install(FILES "${LibClang_DLL}" DESTINATION "${REFLGEN_INSTALL_TOOLDIR}")
  endif()
endif()
if(TARGET reflgen_tool)
  list(APPEND installed_targets reflgen_tool)
  install(DIRECTORY runtime/tool/include/reflgen TYPE INCLUDE)
  install(DIRECTORY cmake/tool cmake/windows DESTINATION "${package_folder}")
endif()

install(TARGETS ${installed_targets} EXPORT ReflGenTargets)
install(EXPORT ReflGenTargets NAMESPACE ReflGen:: DESTINATION "${package_folder}")
install(DIRECTORY runtime/include/reflgen TYPE INCLUDE)
# Each has its own file of targets, since a user may lack its library.
get_property(formats DIRECTORY runtime/formats PROPERTY BUILDSYSTEM_TARGETS)
list(TRANSFORM formats REPLACE "^reflgen_" "")
foreach(format IN LISTS formats)
  install(TARGETS reflgen_${format} EXPORT ReflGen-${format})
  install(EXPORT ReflGen-${format} NAMESPACE ReflGen:: DESTINATION "${package_folder}/${format}")
  install(FILES runtime/formats/include/reflgen/${format}.hpp
    DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/reflgen")
endforeach()
install(DIRECTORY runtime/piccolo/include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/reflgen-piccolo")
install(DIRECTORY cmake/piccolo DESTINATION "${package_folder}")
foreach(bridge IN ITEMS entt imgui lua)
  install(DIRECTORY runtime/${bridge}/include/reflgen TYPE INCLUDE)
endforeach()
foreach(bridge IN ITEMS imgui lua)
  install(DIRECTORY runtime/${bridge}/src DESTINATION "${package_folder}/${bridge}")
endforeach()
install(DIRECTORY templates DESTINATION "${CMAKE_INSTALL_DATADIR}/reflgen")

# The manual, which error messages point to.
set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/reflgen")
install(FILES CHANGELOG.md LICENSE README.md DESTINATION "${doc_folder}")
install(DIRECTORY docs DESTINATION "${doc_folder}")
install(DIRECTORY examples/entt_scene examples/quickstart
  DESTINATION "${doc_folder}/examples")

# Our static libraries hold the others' inline code, which fits only the library of that release.
foreach(library IN ITEMS simdjson tomlplusplus yaml-cpp)
  get_directory_property(version DIRECTORY runtime/formats DEFINITION ${library}_VERSION)
  if(library STREQUAL "simdjson")
    get_directory_property(version DIRECTORY runtime DEFINITION simdjson_VERSION)
  endif()
  string(REGEX MATCH "^[0-9]+\\.[0-9]+" ${library}_version "${version}")
endforeach()
configure_file(cmake/ReflGenConfig.cmake.in package/ReflGenConfig.cmake @ONLY)

install(FILES
  cmake/ReflGen.cmake
  cmake/ReflGenAsNeeded.cmake
  cmake/ReflGenBatches.cmake
  cmake/ReflGenBridges.cmake
  cmake/ReflGenFlags.cmake
  cmake/ReflGenFlagsFromProperties.cmake
  cmake/ReflGenGolden.cmake
  cmake/ReflGenHeaders.cmake
  cmake/ReflGenLink.cmake
  cmake/ReflGenOutputs.cmake
  cmake/ReflGenPiccolo.cmake
  cmake/ReflGenRules.cmake
  cmake/ReflGenTool.cmake
  "${CMAKE_CURRENT_BINARY_DIR}/package/ReflGenConfig.cmake"
  "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/ReflGenConfigVersion.cmake"
  DESTINATION "${package_folder}")
