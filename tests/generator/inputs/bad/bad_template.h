#include <reflgen/annotations.hpp>

template <class T> STRUCT(Box, Feilds) { T value; };
template <class T> STRUCT(Heir) : T::Base {};

STRUCT(Empty) {};
struct Policy { using Base = Empty; };

STRUCT(A) {
    Box<int*> pointer;
    Heir<Policy> heir;
};
