# The formats that need another library. Each is built if that is found, and sees only the
# runtime's public headers.
function(reflgen_add_format name library)
  set(target reflgen_${name})
  add_library(${target} STATIC ${ARGN})
  add_library(ReflGen::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PUBLIC ReflGen::runtime PRIVATE ${library})
  # A parent project may turn these off for its own code. The libraries need them.
  target_compile_options(${target}
    PRIVATE "$<IF:$<BOOL:${MSVC}>,/EHsc;/GR;/fp:precise,-fexceptions;-frtti;-fno-fast-math>")
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  reflgen_enable_warnings(${target})
  reflgen_join_sources(${target})
  # A program that only calls load and save names nothing in the library.
  _reflgen_keep_symbol(${target} reflgen_format_${name})
  if(NOT REFLGEN_INSTALL)
    set_property(TARGET ${target} PROPERTY EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

find_package(yaml-cpp QUIET)
if(yaml-cpp_FOUND)
  set(yaml_cpp yaml-cpp)
  if(TARGET yaml-cpp::yaml-cpp)
    set(yaml_cpp yaml-cpp::yaml-cpp)
  endif()
  reflgen_add_format(yaml ${yaml_cpp}
    yaml/edit.cpp yaml/parse.cpp yaml/print.cpp yaml/scalars.cpp yaml/yaml.cpp)
endif()

find_package(tomlplusplus 3.1 QUIET)
if(tomlplusplus_FOUND)
  reflgen_add_format(toml tomlplusplus::tomlplusplus
    toml/edit.cpp toml/parse.cpp toml/print.cpp toml/toml.cpp)
endif()

# Its package has had three names, and it is only headers.
find_path(REFLGEN_MSGPACK_INCLUDE_DIR msgpack.hpp)
if(REFLGEN_MSGPACK_INCLUDE_DIR)
  reflgen_add_format(msgpack "" msgpack/msgpack.cpp)
  target_include_directories(reflgen_msgpack SYSTEM PRIVATE "${REFLGEN_MSGPACK_INCLUDE_DIR}")
  target_compile_definitions(reflgen_msgpack PRIVATE MSGPACK_NO_BOOST)
endif()
