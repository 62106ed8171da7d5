#pragma once
#include <config.h>
#include <omp.h>
#include <reflgen/annotations.hpp>

STRUCT(Job) {
    char tag;
#if __GNUC__ >= 10
    char lane;
#endif
    int id;
#ifdef FROM_WP
    int wp;
#endif
#ifdef FROM_RESPONSE
    int response;
#endif
#ifdef FROM_FORCED
    int forced;
#endif
#ifdef __AVX2__
    int avx2;
#endif
#ifdef _OPENMP
    int openmp;
#endif
#ifdef FROM_OWN
    int own;
#endif
#ifdef __SANITIZE_ADDRESS__
    int asan;
#endif
};
