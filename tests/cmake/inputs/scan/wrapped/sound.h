#pragma once
#include "base.h"

enum { Off };
ASSET(Sound) { float volume; };
