# The script behind GOLDEN: compares the folder with what the generator writes, or refreshes it.
#   cmake -DTOOL=reflgen -DSTATE=dir -DGOLDEN=dir [-DCHECK=--check -DREFRESH_TARGET=t] -P <this>
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ReflGenHeaders.cmake")

# Chosen anew, since a committed folder must not depend on when CMake last ran.
file(READ "${STATE}/all_headers" headers)
_reflgen_annotated(annotated "${headers}")
_reflgen_header_arguments(lines "${headers}" "${annotated}")
file(WRITE "${STATE}/golden_headers" "${lines}")

execute_process(
  COMMAND "${TOOL}" generate -o "${GOLDEN}" ${CHECK} "@${STATE}/golden_headers" "@${STATE}/options"
  RESULT_VARIABLE status)
if(NOT status EQUAL 0 AND CHECK)
  message(FATAL_ERROR "If this change is meant, build the target ${REFRESH_TARGET}.")
elseif(NOT status EQUAL 0)
  message(FATAL_ERROR "${GOLDEN} was not refreshed.")
endif()
