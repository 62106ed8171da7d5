find_package(simdjson REQUIRED)
find_package(FastFloat REQUIRED)
find_package(dragonbox REQUIRED)
find_package(Threads REQUIRED)
find_path(REFLGEN_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(reflgen_runtime_objects OBJECT
  src/base/durable_write_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
  src/base/attachment.cpp
  src/base/base64.cpp
  src/base/context.cpp
  src/base/error.cpp
  src/base/files.cpp
  src/base/messages.cpp
  src/base/number_parsing.cpp
  src/base/number_printing.cpp
  src/base/text_file.cpp
  src/base/unique_symbols.cpp
  src/base/utf8.cpp
  src/base/value.cpp
  src/base/warnings.cpp
  src/reflect/builtin_tables.cpp
  src/reflect/calendar.cpp
  src/reflect/calls.cpp
  src/reflect/construction.cpp
  src/reflect/convert.cpp
  src/reflect/copy.cpp
  src/reflect/defaults.cpp
  src/reflect/durations.cpp
  src/reflect/enum_text.cpp
  src/reflect/equal.cpp
  src/reflect/for_each.cpp
  src/reflect/layout.cpp
  src/reflect/links.cpp
  src/reflect/members.cpp
  src/reflect/owner.cpp
  src/reflect/pointers.cpp
  src/reflect/prebuilt_tables.cpp
  src/reflect/ref.cpp
  src/reflect/ref_containers.cpp
  src/reflect/ref_path.cpp
  src/reflect/registry.cpp
  src/reflect/resolve.cpp
  src/reflect/spelling.cpp
  src/reflect/supply.cpp
  src/reflect/type.cpp
  src/reflect/type_id.cpp
  src/reflect/type_index.cpp
  src/reflect/type_names.cpp
  src/reflect/wide_strings.cpp
  src/codec/diagnostics.cpp
  src/codec/hook_queue.cpp
  src/codec/unknown_data.cpp
  src/codec/names.cpp
  src/codec/object_filler.cpp
  src/codec/pointer_filler.cpp
  src/codec/problems.cpp
  src/codec/read_links.cpp
  src/codec/scalars.cpp
  src/codec/shared_objects.cpp
  src/codec/tags.cpp
  src/codec/tree_places.cpp
  src/codec/tree_reader.cpp
  src/codec/tree_source.cpp
  src/codec/versions.cpp
  src/codec/written_links.cpp
  src/json/indent.cpp
  src/json/json.cpp
  src/json/key_order.cpp
  src/json/locator.cpp
  src/json/plan.cpp
  src/json/quick_numbers.cpp
  src/json/quick_readers.cpp
  src/json/quick_writers.cpp
  src/json/read_sharing.cpp
  src/json/read_value.cpp
  src/json/reader.cpp
  src/json/strings.cpp
  src/json/text_scan.cpp
  src/json/token_index.cpp
  src/json/write_sharing.cpp
  src/json/writer.cpp
  src/binary/binary.cpp
  src/binary/checksum.cpp
  src/binary/frame.cpp
  src/binary/input.cpp
  src/binary/locator.cpp
  src/binary/message.cpp
  src/binary/read_class.cpp
  src/binary/read_containers.cpp
  src/binary/read_holders.cpp
  src/binary/read_plan.cpp
  src/binary/read_tree.cpp
  src/binary/read_values.cpp
  src/binary/reader.cpp
  src/binary/schema.cpp
  src/binary/schema_parser.cpp
  src/binary/schema_writer.cpp
  src/binary/skip.cpp
  src/binary/write_class.cpp
  src/binary/write_containers.cpp
  src/binary/write_holders.cpp
  src/binary/write_plan.cpp
  src/binary/write_values.cpp
  src/binary/writer.cpp
  src/value/to_value.cpp
  src/value/tree_writer.cpp
  src/formats/by_extension.cpp
  src/formats/read.cpp
  src/formats/spelling.cpp
  src/formats/write.cpp
  src/edit/brackets.cpp
  src/edit/changes.cpp
  src/edit/clues.cpp
  src/edit/compact_json.cpp
  src/edit/format_files.cpp
  src/edit/ids.cpp
  src/edit/json_files.cpp
  src/edit/merge.cpp
  src/edit/node.cpp
  src/edit/overrides_apply.cpp
  src/edit/overrides_find.cpp
  src/edit/pairing.cpp
  src/edit/planner.cpp
  src/edit/rewrite.cpp
  src/patch/diff_parts.cpp
  src/patch/diff_values.cpp
  src/patch/patch.cpp
  src/patch/patch_parts.cpp
  src/patch/patch_value.cpp)
target_include_directories(reflgen_runtime_objects PRIVATE include src)
target_include_directories(reflgen_runtime_objects SYSTEM PRIVATE ${REFLGEN_XXHASH_INCLUDE_DIR})
target_compile_features(reflgen_runtime_objects PRIVATE cxx_std_20)
target_link_libraries(reflgen_runtime_objects
  PRIVATE simdjson::simdjson FastFloat::fast_float dragonbox::dragonbox)
# The shared runtime must export the standard library's inline functions that these define. Else a
# library that needs one would draw a second runtime out of the static one.
set_target_properties(reflgen_runtime_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN OFF)
# The data tool links single helpers, and must not get the state that lies beside them. Only one
# file sees simdjson.
reflgen_join_sources(reflgen_runtime_objects ALONE "/base/|prebuilt_tables|text_scan|token_index")
# Games often build everything with fast math, under which floats would not be exact.
target_compile_options(reflgen_runtime_objects
  PRIVATE $<IF:$<BOOL:${MSVC}>,/fp:precise,-fno-fast-math>)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  # Else our own calls to public functions go through the linker's table.
  target_compile_options(reflgen_runtime_objects PRIVATE -fno-semantic-interposition)
endif()
reflgen_enable_warnings(reflgen_runtime_objects)

# The checksum is half of the time that a file of plain data takes, unless it uses wide vectors.
set(wide_checksums "")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  target_compile_definitions(reflgen_runtime_objects PRIVATE REFLGEN_HAS_WIDE_CHECKSUMS)
  foreach(instructions avx2 avx512f)
    set(target reflgen_checksum_${instructions})
    add_library(${target} OBJECT src/binary/wide_checksum.cpp)
    target_include_directories(${target} SYSTEM PRIVATE ${REFLGEN_XXHASH_INCLUDE_DIR})
    target_compile_features(${target} PRIVATE cxx_std_20)
    target_compile_definitions(${target} PRIVATE REFLGEN_WIDE_CHECKSUM=checksum_${instructions})
    target_compile_options(${target} PRIVATE -m${instructions})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    list(APPEND wide_checksums $<TARGET_OBJECTS:${target}>)
  endforeach()
endif()

set(simdjson simdjson::simdjson)
if(REFLGEN_BUNDLE)
  set(simdjson "$<BUILD_INTERFACE:simdjson::simdjson>"
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${reflgen_bundle_folder}/libsimdjson.a>")
endif()

function(reflgen_add_runtime name kind)
  set(target reflgen_${name})
  add_library(${target} ${kind} $<TARGET_OBJECTS:reflgen_runtime_objects> ${wide_checksums})
  add_library(ReflGen::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE ${simdjson} Threads::Threads)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endfunction()

reflgen_add_runtime(runtime STATIC)
reflgen_add_runtime(runtime_shared SHARED)
set_target_properties(reflgen_runtime_shared PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  WINDOWS_EXPORT_ALL_SYMBOLS ON)

# A program that depends on the shared runtime, however indirectly, must find it before the static
# one, which is then never drawn on. CMake keeps only the last mention of a shared library, but it
# puts a dependency after what needs it, unless the program names that itself.
target_link_libraries(reflgen_runtime_shared INTERFACE $<LINK_ONLY:reflgen_runtime>)
set_property(TARGET reflgen_runtime_shared
  PROPERTY INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE ReflGen::runtime)
# Else the static one would serve a later library, when nothing before it needs the runtime.
_reflgen_keep_shared_library(reflgen_runtime_shared)
