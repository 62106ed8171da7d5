# cmake -DPROGRAM=level_demo -DSAVED=scratch.json -P test.cmake

function(expect_run level expected_status expected_message)
  file(REMOVE "${SAVED}")
  execute_process(COMMAND "${PROGRAM}" ${level} "${SAVED}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}" RESULT_VARIABLE status ERROR_VARIABLE messages)
  if(NOT status STREQUAL expected_status OR NOT messages MATCHES "${expected_message}")
    message(FATAL_ERROR "${level}: expected status ${expected_status} and '${expected_message}', "
      "got status ${status} and:\n${messages}")
  endif()
endfunction()

expect_run(level.json 0 "level.json:10:.*weather::Fog")
file(READ "${SAVED}" saved)
file(READ "${CMAKE_CURRENT_LIST_DIR}/expected_level.json" expected)
if(NOT saved STREQUAL expected)
  message(FATAL_ERROR "The saved level is not expected_level.json:\n${saved}")
endif()

expect_run(bad_level.json 1 "bad_level.json:3:81: entities\\[0\\].components\\[0\\].*state: .*Lokced")
