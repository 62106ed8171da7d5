add_library(reflgen_piccolo STATIC
  src/accessors.cpp
  src/json.cpp
  src/operators.cpp
  src/raw_pointer.cpp
  src/serializer.cpp
  src/tables.cpp
  src/type_meta.cpp
  src/values.cpp)
add_library(ReflGen::piccolo ALIAS reflgen_piccolo)
# A folder of its own, so that only those who link it see a top-level "runtime/".
target_include_directories(reflgen_piccolo PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/reflgen-piccolo>)
target_link_libraries(reflgen_piccolo PUBLIC ReflGen::runtime)
set_target_properties(reflgen_piccolo PROPERTIES
  EXPORT_NAME piccolo
  POSITION_INDEPENDENT_CODE ON)
reflgen_enable_warnings(reflgen_piccolo)
