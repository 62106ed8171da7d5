add_library(file-set STATIC src/secret.cpp)
target_sources(file-set
  PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/set/shown.h
  PRIVATE FILE_SET inner TYPE HEADERS BASE_DIRS src FILES src/secret.h)
add_library(folders::file_set ALIAS file-set)
reflgen_add(folders::file_set)
