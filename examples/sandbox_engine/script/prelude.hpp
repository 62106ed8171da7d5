// What is precompiled for every script.
#pragma once

#include "script/glue.hpp"
#include "script/script.hpp"

#include <reflgen/reflgen.hpp>
