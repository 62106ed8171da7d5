# The warnings that our own code, public headers and generated code are held to. The presets make
# them errors.
function(reflgen_enable_warnings target)
  if(MSVC)
    # Our sources are UTF-8, have many sections once they are joined, and use GCC's attributes as
    # hints (C5030).
    target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj /wd5030)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
endfunction()
