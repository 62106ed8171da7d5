list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
find_package(LibClang REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_path(REFLGEN_MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

set(embedded_templates "")
foreach(name IN ITEMS header.gen.cpp header.gen.hpp target.reflgen.cpp _after_tables
                      _begin_type _class_tables _constructor _container_tables _end_type _enum_tables
                      _fields _member_check _member_words _methods)
  set(file "${PROJECT_SOURCE_DIR}/templates/${name}.mustache")
  file(READ "${file}" text)
  string(APPEND embedded_templates "        {\"${name}.mustache\", R\"mustache(${text})mustache\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endforeach()
configure_file(emit/builtin_templates.cpp.in builtin_templates.cpp @ONLY)

add_executable(reflgen
  model/annotation.cpp model/diagnostics.cpp model/naming.cpp model/string_literal.cpp
  source/annotated.cpp source/conditional_members.cpp source/doc_comments.cpp source/files.cpp
  source/leading_includes.cpp source/tokens.cpp
  scan/annotation_reader.cpp scan/clang.cpp scan/clang_errors.cpp scan/compiler_facts.cpp
  scan/cursors.cpp scan/declaration_reader.cpp scan/flags.cpp scan/header_walker.cpp
  scan/known_types.cpp scan/member_checks.cpp scan/method_reader.cpp scan/outline.cpp
  scan/parser.cpp
  scan/preambles.cpp scan/probes.cpp scan/scanner.cpp scan/toolchain.cpp
  scan/accessor_reader.cpp scan/field_reader.cpp scan/initializers.cpp scan/plain_classes.cpp
  scan/type_facts.cpp scan/type_reader.cpp scan/type_spelling.cpp scan/unit.cpp
  scan/command_line.cpp scan/microsoft_flags.cpp scan/process_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
  check/bases.cpp check/checker.cpp check/classes.cpp check/enums.cpp check/methods.cpp
  check/constructors.cpp check/fields.cpp check/foreign_words.cpp check/variants.cpp
  check/migration.cpp check/names.cpp check/stored_types.cpp check/types.cpp check/words.cpp
  lock/class_rules.cpp lock/conform.cpp lock/word_rules.cpp lock/enum_rules.cpp lock/look_up.cpp
  lock/merge.cpp lock/numbers.cpp lock/read_lock.cpp lock/shape_rules.cpp lock/shape_text.cpp
  lock/write_lock.cpp
  emit/context.cpp emit/diff.cpp emit/expansion.cpp emit/output_folder.cpp emit/render.cpp
  emit/template_data.cpp emit/template_set.cpp
  cli/arguments.cpp cli/build_state.cpp cli/cache.cpp cli/commands.cpp cli/config_file.cpp
  cli/dump.cpp cli/file_status.cpp cli/header_models.cpp cli/header_paths.cpp cli/installation.cpp
  cli/lock_commands.cpp cli/main.cpp cli/project.cpp
  "${CMAKE_CURRENT_BINARY_DIR}/builtin_templates.cpp")
add_executable(ReflGen::reflgen ALIAS reflgen)

# It shares the runtime's helpers for text and files, which are not installed.
target_include_directories(reflgen PRIVATE . ../runtime/src)
target_include_directories(reflgen SYSTEM PRIVATE "${REFLGEN_MUSTACHE_INCLUDE_DIR}")
target_link_libraries(reflgen PRIVATE
  ReflGen::runtime LibClang::LibClang fmt::fmt CLI11::CLI11 Threads::Threads
  $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
reflgen_enable_warnings(reflgen)
_reflgen_use_utf8(reflgen)
# A parent project may turn these off for its own code. CLI11 and yaml-cpp need them.
target_compile_options(reflgen
  PRIVATE "$<IF:$<BOOL:${MSVC}>,/EHsc;/GR;/Zc:preprocessor,-fexceptions;-frtti>")

# The program finds our headers from its own place, installed or not.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
  BASE_DIRECTORY "${reflgen_full_tool_folder}" OUTPUT_VARIABLE include_from_bin)
# Windows may refuse the link. reflgen_add does not need it.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/runtime/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC
  RESULT ignored)

set(resource_folder "${LibClang_RESOURCE_DIR}")
if(REFLGEN_BUNDLE)
  cmake_path(RELATIVE_PATH reflgen_bundle_folder
    BASE_DIRECTORY "${REFLGEN_INSTALL_TOOLDIR}" OUTPUT_VARIABLE bundle_from_bin)
  set(resource_folder "${bundle_from_bin}/clang")
  file(COPY "${LibClang_RESOURCE_DIR}/include" DESTINATION "${PROJECT_BINARY_DIR}/bin/${resource_folder}")
  set_property(TARGET reflgen PROPERTY INSTALL_RPATH "$ORIGIN/${bundle_from_bin}")
  # Unlike a RUNPATH, an RPATH also serves the libraries' own dependencies.
  target_link_options(reflgen PRIVATE LINKER:--disable-new-dtags)
else()
  set_property(TARGET reflgen PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endif()
if(LibClang_DLL)
  # LLVM's installer does not put its folder in PATH.
  file(COPY "${LibClang_DLL}" DESTINATION "${PROJECT_BINARY_DIR}/bin")
endif()

target_compile_definitions(reflgen PRIVATE
  REFLGEN_INCLUDE_FROM_BIN="${include_from_bin}"
  REFLGEN_CLANG_RESOURCE_DIR="${resource_folder}")
set_target_properties(reflgen PROPERTIES
  # The generator expression stops multi-config generators from adding a folder.
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
reflgen_join_sources(reflgen)
