#include <reflgen/annotations.hpp>
#include "no_such_file.h"

STRUCT(A) { Missing m_missing; };
