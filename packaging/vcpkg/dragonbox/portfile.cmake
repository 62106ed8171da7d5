set(VCPKG_BUILD_TYPE release) # It is one header.
vcpkg_from_git(OUT_SOURCE_PATH SOURCE_PATH
  URL https://github.com/jk-jeon/dragonbox
  REF 3053a74ac81099591a12a55341a203d9688fbb92)
vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}" OPTIONS -DDRAGONBOX_INSTALL_TO_CHARS=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH "lib/cmake/dragonbox-${VERSION}")
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/lib")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE-Boost")
