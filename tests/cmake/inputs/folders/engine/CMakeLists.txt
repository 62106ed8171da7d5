# Its headers are included from the folder above, and one of them lies outside.
add_library(engine STATIC core/body.h ../outside/outsider.h)
target_include_directories(engine PUBLIC ..)
reflgen_add(engine)
