#include <reflgen/annotations.hpp>

STRUCT(A, Version:"two") {
    META(Max:limit) int a;
    META(Name) int b;
    META(Name:"$id") int c;
    META(Required:1) int d;
    META(ui.Tip:"C:\games") int e;
    META(ui.Tip:"a" Min:0) int f;
};
