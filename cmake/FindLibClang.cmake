# Finds libclang's C interface as LibClang::LibClang, and the folder of Clang's built-in headers as
# LibClang_RESOURCE_DIR. REFLGEN_CLANG_VERSION or LibClang_ROOT chooses among several.
set(REFLGEN_CLANG_VERSION 19 CACHE STRING "The major version of the libclang to prefer")

set(libclang_hints
  /usr/lib/llvm-${REFLGEN_CLANG_VERSION}
  /usr/lib64/llvm${REFLGEN_CLANG_VERSION}
  /opt/homebrew/opt/llvm@${REFLGEN_CLANG_VERSION})
# Without that version, the system's default one or else the newest will do.
file(GLOB libclang_others /usr/lib/llvm-* /usr/lib/llvm/* /usr/lib64/llvm*)
list(SORT libclang_others COMPARE NATURAL ORDER DESCENDING)
find_library(LibClang_LIBRARY NAMES clang libclang NAMES_PER_DIR
  HINTS ${libclang_hints}
  PATHS ${libclang_others} /opt/homebrew/opt/llvm /usr/local/opt/llvm "$ENV{ProgramFiles}/LLVM"
  PATH_SUFFIXES lib lib64)
cmake_path(GET LibClang_LIBRARY PARENT_PATH libclang_folder)
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS "${libclang_folder}/../include")

if(WIN32)
  find_file(LibClang_DLL libclang.dll HINTS "${libclang_folder}/../bin" NO_DEFAULT_PATH)
endif()

file(GLOB libclang_resource_dirs "${libclang_folder}/clang/*" "${libclang_folder}/../lib/clang/*")
find_path(LibClang_RESOURCE_DIR include/stddef.h
  HINTS "${libclang_folder}/clang/${REFLGEN_CLANG_VERSION}" ${libclang_resource_dirs}
  NO_DEFAULT_PATH)

set(libclang_is_recent TRUE)
cmake_path(GET LibClang_RESOURCE_DIR FILENAME LibClang_VERSION)
if(LibClang_VERSION VERSION_LESS 16)
  set(libclang_is_recent FALSE)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR libclang_is_recent
  VERSION_VAR LibClang_VERSION
  REASON_FAILURE_MESSAGE
    "Install libclang-${REFLGEN_CLANG_VERSION}-dev, or set LibClang_ROOT to LLVM 16 or later.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION "${LibClang_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
endif()
