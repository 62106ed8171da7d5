sandbox_add_layer(sandbox_hot_reload BELOW sandbox_flow ReflGen::runtime_shared USES ${CMAKE_DL_LIBS})
add_dependencies(sandbox_hot_reload sandbox_script_sdk)
# Scripts link to the engine's functions, classes and reflection tables.
target_link_options(sandbox_hot_reload INTERFACE "LINKER:--export-dynamic-symbol=*7sandbox*")
