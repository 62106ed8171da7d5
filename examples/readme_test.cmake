# The README must show the quick start's files as they are, and what the program prints.
file(READ "${CMAKE_CURRENT_LIST_DIR}/../README.md" readme)

function(expect_in_readme what text)
  string(FIND "${readme}" "${text}" found)
  if(found EQUAL -1 OR text STREQUAL "")
    message(SEND_ERROR "README.md does not show ${what}:\n${text}")
  endif()
endfunction()

foreach(name IN ITEMS CMakeLists.txt player.h main.cpp)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/quickstart/${name}" text)
  expect_in_readme(${name} "${text}")
endforeach()

execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE printed OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
expect_in_readme("the program's output" "${printed}")
