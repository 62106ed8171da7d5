# Without CLI11 there is no data tool, and reflgen_add_tool says so. A cross build needs none.
find_package(CLI11 QUIET)
if(NOT CLI11_FOUND)
  return()
endif()

add_library(reflgen_tool STATIC
  src/schema/classes.cpp
  src/schema/containers.cpp
  src/schema/scalars.cpp
  src/schema/schema.cpp
  src/schema/tags.cpp
  src/schema/wrappers.cpp
  src/files/data_file.cpp
  src/files/glob.cpp
  src/files/report.cpp
  src/files/search.cpp
  src/commands/convert.cpp
  src/commands/merge.cpp
  src/commands/run_tool.cpp
  src/commands/validate.cpp)
add_library(ReflGen::tool ALIAS reflgen_tool)

# Of the runtime's private parts it may call only those with no state: in a program with the shared
# runtime, they come from the static one.
target_include_directories(reflgen_tool
  PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src ../src)
target_link_libraries(reflgen_tool PUBLIC ReflGen::runtime PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)
reflgen_enable_warnings(reflgen_tool)
# A parent project may turn these off for its own code. CLI11 needs them.
target_compile_options(reflgen_tool
  PRIVATE "$<IF:$<BOOL:${MSVC}>,/EHsc;/GR,-fexceptions;-frtti>")
set_target_properties(reflgen_tool PROPERTIES
  EXPORT_NAME tool
  POSITION_INDEPENDENT_CODE ON)
reflgen_join_sources(reflgen_tool)
if(NOT REFLGEN_INSTALL)
  # Built only for a project that calls reflgen_add_tool.
  set_property(TARGET reflgen_tool PROPERTY EXCLUDE_FROM_ALL ON)
endif()
