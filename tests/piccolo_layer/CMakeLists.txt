# A static library, as Piccolo's runtime is, that only its generated code is compiled into.
add_library(piccolo_layer_engine STATIC inputs/engine/shapes.h inputs/engine/scene.h)
target_include_directories(piccolo_layer_engine PUBLIC inputs)
target_link_libraries(piccolo_layer_engine PUBLIC ReflGen::piccolo)
# Piccolo asks for this, and linking the layer must raise it.
set_property(TARGET piccolo_layer_engine PROPERTY CXX_STANDARD 17)
reflgen_enable_warnings(piccolo_layer_engine)
reflgen_add(piccolo_layer_engine TEMPLATES templates)

reflgen_add_test(piccolo_layer_test reflection_test.cpp serializer_test.cpp)
target_link_libraries(piccolo_layer_test PRIVATE piccolo_layer_engine)
