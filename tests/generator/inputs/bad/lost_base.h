#include <reflgen/annotations.hpp>

struct A {};
struct B {};
CLASS(D : public A, public B, Fields) {};
STRUCT(E : A, B, Fields) {};
