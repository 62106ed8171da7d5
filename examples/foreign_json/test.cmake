execute_process(COMMAND "${PROGRAM}" "${CMAKE_CURRENT_LIST_DIR}/island.geojson" "${SAVED}"
  OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output STREQUAL "geo::Polygon\ngeo::Point\ngeo::GeometryCollection\nnowhere\n")
  message(FATAL_ERROR "it printed:\n${output}")
endif()

file(READ "${CMAKE_CURRENT_LIST_DIR}/island.geojson" loaded)
file(READ "${SAVED}" saved)
string(JSON are_equal EQUAL "${loaded}" "${saved}")
if(NOT are_equal)
  message(FATAL_ERROR "it saved other values:\n${saved}")
endif()
