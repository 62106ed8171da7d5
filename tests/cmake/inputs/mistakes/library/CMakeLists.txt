add_library(library STATIC book.h)
reflgen_add(library)
