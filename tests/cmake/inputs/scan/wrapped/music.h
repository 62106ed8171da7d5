#pragma once
#include "base.h"

enum { Off };
STREAMED_ASSET(Music) { float tempo; };
