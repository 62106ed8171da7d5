#include <reflgen/annotations.hpp>

struct Declared;

CLASS(A, Methods) {
    void hidden();

public:
    void take(Declared value);
    void point(int*& out);
    void each(void (*callback)(int));
    void print(const char* format, ...);
    META(Enable) bool operator<(const A& other) const;
    template <class T> META(Enable) void generic(T value);
};

STRUCT(B) { META(net.Server) void forgotten(); };

template <class T> STRUCT(Box, Methods) {
    T get();
    T get() const;
};
using IntBox META() = Box<int>;
