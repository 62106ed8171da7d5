# REFLGEN_BUNDLE: installs all that reflgen needs beside a compiler and its libraries.
find_package(simdjson REQUIRED)
get_target_property(simdjson_type simdjson::simdjson TYPE)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT simdjson_type STREQUAL "STATIC_LIBRARY")
  message(FATAL_ERROR "REFLGEN_BUNDLE is for Linux, and needs a static simdjson.")
endif()
install(FILES $<TARGET_FILE:simdjson::simdjson> DESTINATION "${reflgen_bundle_folder}"
  RENAME libsimdjson.a)

if(TARGET reflgen)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/${reflgen_bundle_folder}/clang"
    DESTINATION "${reflgen_bundle_folder}")
  install(RUNTIME_DEPENDENCY_SET generator DESTINATION "${reflgen_bundle_folder}"
    PRE_EXCLUDE_REGEXES "^(ld-linux.*|lib(c|dl|gcc_s|m|pthread|rt|stdc\\+\\+))\\.so")
endif()
