#pragma once
#include <reflgen/annotations.hpp>
#include <sdk.h>

#include <string>

STRUCT(Save) {
    std::string name;
#ifdef _DEBUG
    int in_debug = 0;
#endif
#ifdef _DLL
    int in_dll = 0;
#endif
#ifdef __AVX2__
    int in_avx2 = 0;
#endif
#ifdef _CPPRTTI
    int in_rtti = 0;
#endif
#if defined(FROM_FORCED) && defined(FROM_SDK) && defined(FROM_PRECOMPILED)
    int in_includes = 0;
#endif
};
