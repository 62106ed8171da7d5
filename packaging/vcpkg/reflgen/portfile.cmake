# An overlay port, which builds the checkout that it lies in.
get_filename_component(SOURCE_PATH "${CURRENT_PORT_DIR}/../../.." ABSOLUTE)
# Every triplet gets both runtimes. reflgen_add chooses between them.
set(VCPKG_POLICY_DLLS_IN_STATIC_LIBRARY enabled)

vcpkg_check_features(OUT_FEATURE_OPTIONS generator FEATURES generator REFLGEN_BUILD_GENERATOR)
vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}"
  OPTIONS
    -DREFLGEN_BUILD_SANDBOX=OFF
    -DREFLGEN_BUILD_TESTS=OFF
    -DREFLGEN_INSTALL_CMAKEDIR=share/reflgen
    -DREFLGEN_INSTALL_TOOLDIR=tools/reflgen
  OPTIONS_RELEASE ${generator}
  OPTIONS_DEBUG -DREFLGEN_BUILD_GENERATOR=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(NO_PREFIX_CORRECTION)
vcpkg_fixup_pkgconfig()
vcpkg_copy_pdbs()

if("generator" IN_LIST FEATURES)
  vcpkg_copy_tool_dependencies("${CURRENT_PACKAGES_DIR}/tools/reflgen")
else()
  set(host_tool "../../../${HOST_TRIPLET}/tools/reflgen/reflgen${VCPKG_HOST_EXECUTABLE_SUFFIX}")
  file(APPEND "${CURRENT_PACKAGES_DIR}/share/reflgen/ReflGenConfig.cmake" "
if(NOT REFLGEN_EXECUTABLE)
  get_filename_component(REFLGEN_EXECUTABLE \"\${CMAKE_CURRENT_LIST_DIR}/${host_tool}\" ABSOLUTE CACHE)
endif()
")
endif()

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share"
  "${CURRENT_PACKAGES_DIR}/share/doc")
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/reflgen")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
