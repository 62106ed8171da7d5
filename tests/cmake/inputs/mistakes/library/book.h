#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Book) { int id = 0; };
