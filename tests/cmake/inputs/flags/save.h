#pragma once
#include <cloud.h>
#include <reflgen/annotations.hpp>

static_assert(sizeof(TITLE) == sizeof("a \"b\", c > d") && TITLE[2] == '"');
static_assert(WORDS == 3);
static_assert(static_cast<char>(-1) > 0);

STRUCT(Save) {
    size_t size = 0;
#if WITH_CLOUD
    int cloud = 0;
#endif
#ifdef FROM_FOLDER
    int folder = 0;
#endif
#ifdef FROM_LINKED
    int linked = 0;
#endif
#ifdef FROM_SDK
    int sdk = 0;
#endif
#ifdef FROM_OPTION
    int option = 0;
#endif
#ifdef FROM_PROPERTY
    int property = 0;
#endif
#ifdef FROM_VARIABLE
    int variable = 0;
#endif
#ifdef FROM_CONFIG
    int config = 0;
#endif
#ifdef FROM_PRECOMPILED
    int precompiled = 0;
#endif
#ifdef ONLY_IN_C
    int only_in_c = 0;
#endif
};

#if 0
STRUCT(Hidden) { int id = 0; };
#endif
