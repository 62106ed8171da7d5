cmake_minimum_required(VERSION 3.25)
project(windows CXX)
find_package(ReflGen REQUIRED)

foreach(name IN ITEMS forced sdk/sdk precompiled)
  cmake_path(GET name STEM macro)
  string(TOUPPER ${macro} macro)
  file(CONFIGURE OUTPUT "${name}.h" CONTENT "#define FROM_${macro}\n")
endforeach()

add_library(types STATIC save.h stored.h)
reflgen_add(types)
target_include_directories(types SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/sdk")
target_compile_options(types PRIVATE /arch:AVX2 /GR- "-FI${PROJECT_BINARY_DIR}/forced.h" -Oi /W4)
target_precompile_headers(types PRIVATE "${PROJECT_BINARY_DIR}/precompiled.h")

# Only its link command is looked at.
file(CONFIGURE OUTPUT main.cpp CONTENT "int main() {}\n")
add_executable(game EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/main.cpp")
target_link_libraries(game PRIVATE types)
