#include <cstdio>

const char* who();

int main() { std::puts(who()); }
