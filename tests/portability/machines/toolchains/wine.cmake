# MinGW with Microsoft's C runtime. See ../../windows/prepare_wine.sh. _UCRT is not defined, since
# Debian's libstdc++ was built without it. Its threads need _setjmp, which has another name there.
include("${CMAKE_CURRENT_LIST_DIR}/windows.cmake")
set(prefix "${CMAKE_CURRENT_LIST_DIR}/../../../../build/cross-libraries/wine")
set(CMAKE_CXX_FLAGS_INIT "-isystem ${prefix}/utf8")
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "-static -specs=${prefix}/ucrt.specs -Wl,--defsym=_setjmp=__intrinsic_setjmpex")
