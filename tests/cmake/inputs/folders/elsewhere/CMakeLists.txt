add_library(elsewhere STATIC far.h)
