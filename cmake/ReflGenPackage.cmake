# CPack: a .tar.gz, and on Debian and its kin a .deb, unless libraries are bundled. Each holds all
# that is installed.
set(CPACK_PACKAGE_NAME reflgen)
set(CPACK_PACKAGE_VENDOR "The reflgen authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "\
reflgen scans annotated C++20 headers and generates constant tables. Its runtime
turns them into JSON, a binary format and a reflection API.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGE_FILE_NAME "reflgen-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/\\.cache/")
foreach(folder IN ITEMS "${PROJECT_SOURCE_DIR}/build" "${PROJECT_BINARY_DIR}")
  string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" pattern "${folder}")
  list(APPEND CPACK_SOURCE_IGNORE_FILES "^${pattern}/")
endforeach()

# What is compiled or copied into the package asks that its licence goes along.
set(embedded libcli11-dev libdragonbox-dev libfast-float-dev libfmt-dev libkainjow-mustache-dev
  libsimdjson-dev libxxhash-dev)
if(REFLGEN_BUILD_SANDBOX)
  list(APPEND embedded fonts-dejavu-core libglm-dev libimgui-dev libspdlog-dev libvulkan-dev)
endif()
if(REFLGEN_BUNDLE)
  get_directory_property(clang_version DIRECTORY reflgen DEFINITION LibClang_VERSION)
  list(APPEND embedded libbsd0 libclang1-${clang_version} libedit2 libffi8 libicu72 liblzma5
    libllvm${clang_version} libmd0 libtinfo6 libxml2 libyaml-cpp-dev libz3-4 libzstd1 zlib1g)
endif()
foreach(package IN LISTS embedded)
  install(FILES /usr/share/doc/${package}/copyright
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/reflgen/third-party" RENAME ${package} OPTIONAL)
endforeach()

find_program(REFLGEN_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(REFLGEN_DPKG_SHLIBDEPS)
if(REFLGEN_DPKG_SHLIBDEPS AND TARGET reflgen AND NOT CMAKE_CROSSCOMPILING AND NOT REFLGEN_BUNDLE)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

  # dpkg-shlibdeps finds the linked libraries. These are what a user's build reads or runs.
  get_directory_property(clang_version DIRECTORY reflgen DEFINITION LibClang_VERSION)
  set(depends "cmake (>= 3.25)" "g++ (>= 4:12)" "make | ninja-build" libsimdjson-dev
    libclang-common-${clang_version}-dev)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libimgui-dev, liblua5.4-dev, pkgconf")
  if(REFLGEN_BUILD_SANDBOX)
    # Scripts include glm, and Vulkan's loader is opened at run time.
    list(APPEND depends libglm-dev libvulkan1)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mesa-vulkan-drivers | vulkan-icd")
  endif()
  list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()

include(CPack)
