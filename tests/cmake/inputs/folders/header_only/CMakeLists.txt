add_library(header_only INTERFACE)
target_include_directories(header_only INTERFACE include)
target_compile_definitions(header_only INTERFACE LIGHT_FIELD=glow)
reflgen_add(header_only HEADERS include/light.h)
