#pragma once
#include "storage.h"
#include <reflgen/annotations.hpp>

STRUCT(WithStorage) { Storage<int>::Type narrow; };
