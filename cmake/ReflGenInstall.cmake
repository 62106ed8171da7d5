set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/ReflGen")
set(installed_targets reflgen_runtime reflgen_runtime_shared reflgen_piccolo)
if(TARGET reflgen)
  list(APPEND installed_targets reflgen)
endif()
if(TARGET reflgen_tool)
  list(APPEND installed_targets reflgen_tool)
  install(DIRECTORY runtime/tool/include/reflgen TYPE INCLUDE)
  install(DIRECTORY cmake/tool DESTINATION "${package_folder}")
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
install(DIRECTORY examples/entt_scene examples/quickstart DESTINATION "${doc_folder}/examples")

# The static runtime holds simdjson's inline code, which fits only the library of that release.
get_directory_property(simdjson_version DIRECTORY runtime DEFINITION simdjson_VERSION)
string(REGEX MATCH "^[0-9]+\\.[0-9]+" simdjson_version "${simdjson_version}")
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
