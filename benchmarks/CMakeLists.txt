find_package(benchmark REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(RTTR REQUIRED)
find_package(simdjson REQUIRED)

add_executable(reflgen_bench
  main.cpp
  options.cpp
  binary/binary_suite.cpp
  binary/changed_types.cpp
  binary/changed_types.hpp
  binary/deep_copy.cpp
  binary/with_cereal.cpp
  bridges/components.hpp
  bridges/lua_suite.cpp
  documents/documents.hpp
  documents/documents_suite.cpp
  editing/editing_suite.cpp
  editing/keyed_level.hpp
  generator/compile_cost.cpp
  generator/generator_suite.cpp
  generator/sample_project.cpp
  generator/small_headers.cpp
  harness/files.cpp
  harness/heap_meter.cpp
  harness/peak_memory.cpp
  harness/process.cpp
  harness/race.cpp
  harness/report.cpp
  json/json_suite.cpp
  json/memory_suite.cpp
  json/rapidjson/with_rapidjson.cpp
  json/with_nlohmann.cpp
  json/with_reflgen.cpp
  json/with_simdjson.cpp
  json/with_to_chars.cpp
  json/workloads.cpp
  reflection/reflection_suite.cpp
  reflection/with_reflgen.cpp
  reflection/with_rttr.cpp
  scale/scale_suite.cpp
  shapes/shapes_suite.cpp
  data/sample_data.cpp
  data/shapes.cpp
  data/shapes.hpp)
target_include_directories(reflgen_bench PRIVATE .)
target_include_directories(reflgen_bench SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
target_link_libraries(reflgen_bench PRIVATE sandbox_function
  benchmark::benchmark CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json simdjson::simdjson
  cereal::cereal RTTR::Core ReflGen::lua)
reflgen_enable_warnings(reflgen_bench)
reflgen_add(reflgen_bench)

if(EnTT_FOUND)
  target_sources(reflgen_bench PRIVATE bridges/entities.hpp bridges/entt_suite.cpp)
  target_link_libraries(reflgen_bench PRIVATE ReflGen::entt)
  target_compile_definitions(reflgen_bench PRIVATE BENCH_HAS_ENTT)
endif()

# Without these, only the layers that hold the types of the clip and the level are built.
if(REFLGEN_BUILD_SANDBOX)
  target_sources(reflgen_bench PRIVATE
    sandbox/ecs_components.hpp
    sandbox/ecs_suite.cpp
    sandbox/net_suite.cpp
    sandbox/render_level.cpp
    sandbox/render_suite.cpp
    sandbox/script_suite.cpp
    sandbox/streaming_suite.cpp)
  target_link_libraries(reflgen_bench PRIVATE sandbox_game sandbox_net sandbox_hot_reload sandbox_render)
  target_compile_definitions(reflgen_bench PRIVATE BENCH_HAS_SANDBOX)
endif()

# Joined to build sooner. Each contender stays a unit of its own, as it would be in a user's build.
set_target_properties(reflgen_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(sandbox/net_suite.cpp sandbox/render_level.cpp sandbox/render_suite.cpp
  sandbox/script_suite.cpp sandbox/streaming_suite.cpp PROPERTIES UNITY_GROUP engine)
set_source_files_properties(main.cpp generator/generator_suite.cpp generator/sample_project.cpp
  generator/compile_cost.cpp generator/small_headers.cpp harness/files.cpp harness/process.cpp
  harness/race.cpp harness/report.cpp PROPERTIES UNITY_GROUP harness)
set_source_files_properties(binary/binary_suite.cpp binary/changed_types.cpp data/sample_data.cpp
  data/shapes.cpp harness/peak_memory.cpp json/json_suite.cpp json/memory_suite.cpp
  json/workloads.cpp reflection/reflection_suite.cpp scale/scale_suite.cpp shapes/shapes_suite.cpp
  documents/documents_suite.cpp editing/editing_suite.cpp PROPERTIES UNITY_GROUP runtime_suites)

# Clang 19 rejects a template in RapidJSON 1.1 that nothing uses, unless it parses templates late.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  set_property(SOURCE bridges/entt_suite.cpp json/rapidjson/with_rapidjson.cpp PROPERTY COMPILE_OPTIONS
    -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
endif()

set_property(SOURCE reflection/with_rttr.cpp PROPERTY COMPILE_OPTIONS -std=c++17)

set(tool "${REFLGEN_EXECUTABLE}")
if(NOT tool)
  set(tool "$<TARGET_FILE:reflgen>")
  add_dependencies(reflgen_bench reflgen)
endif()
target_compile_definitions(reflgen_bench PRIVATE
  BENCH_CMAKE="${CMAKE_COMMAND}"
  BENCH_COMPILER="${CMAKE_CXX_COMPILER}"
  BENCH_GENERATOR="${tool}"
  BENCH_REFLGEN_SOURCES="${PROJECT_SOURCE_DIR}"
  BENCH_SANDBOX_DATA="${SANDBOX_DATA_DIR}"
  BENCH_WORK_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/work")

# All files are optimized, even those that are not timed: the linker keeps one copy of each function
# from a header, such as std::string's, and every contender would call an unoptimized one.
