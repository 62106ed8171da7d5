sandbox_add_layer(sandbox_editor REFLECTED
  FOLDERS ui viewport document panels
  BELOW sandbox_flow sandbox_hot_reload ReflGen::imgui)

find_path(SANDBOX_FONT_DIR DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu TTF
  DOC "The folder of the DejaVu fonts (Debian: fonts-dejavu-core)")
file(MAKE_DIRECTORY "${SANDBOX_DATA_DIR}/fonts")
foreach(font DejaVuSans DejaVuSans-Bold DejaVuSansMono)
  file(COPY_FILE "${SANDBOX_FONT_DIR}/${font}.ttf" "${SANDBOX_DATA_DIR}/fonts/${font}.ttf"
    ONLY_IF_DIFFERENT)
endforeach()
if(REFLGEN_INSTALL)
  install(DIRECTORY "${SANDBOX_DATA_DIR}/fonts" DESTINATION ${SANDBOX_DATA_DESTINATION}
    COMPONENT sandbox)
endif()
