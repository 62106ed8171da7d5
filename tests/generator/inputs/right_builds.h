// Each class saves the same with and without -DTRACE, so neither build may fail.
#pragma once
#include <reflgen/annotations.hpp>
#include <utility>

#ifdef TRACE
#define TRACED(...) __VA_ARGS__
#define COUNTER(name) META(Disable) int name##_count = 0;
#define ALIGNED alignas(64)
#else
#define TRACED(...)
#define COUNTER(name)
#define ALIGNED
#endif

struct Empty {};
struct Interface {
    virtual ~Interface() = default;
};
STRUCT(Base) : Interface {
    int id;
    int bits : 3;
};

STRUCT(NoDataMembers) : Base {
    int kept;
#ifdef TRACE
    enum Level { Low, High };
    using Alias = int;
    struct Nested { int inner; };
    static inline int shared = 0;
    static constexpr int limit = High;
    int dump(int id, int bits, int depth) const { int local = id + bits; return local + depth; }
    friend void befriended(int operand);
#endif
};

STRUCT(Disabled) {
    char kept;
#ifdef TRACE
    META(Disable) char lane, other;
    void set(char lane);
#endif
    TRACED(META(Disable) double time;)
};

STRUCT(DisabledByMacro) : Base {
    int kept;
    COUNTER(hits)
};

STRUCT(Listed, WhiteListFields) {
    META(Enable) int kept;
    TRACED(int unlisted;)
};

#define TEMPORARY
STRUCT(UnderAMacroThatGoes) {
#ifdef TEMPORARY
    int kept;
#else
    int never;
#endif
};
#undef TEMPORARY

#define MEMBERS(each) each(int, first) each(float, second)
#define DECLARE(type, name) type name;
STRUCT(FromAList) : Base { MEMBERS(DECLARE) };
#undef DECLARE

STRUCT(Aligned) : Base {
    char before;
    ALIGNED char aligned;
    [[no_unique_address]] META(Disable) Empty empty;
    char after;
};

STRUCT(EmptyFirst) : Base {
    [[no_unique_address]] META(Disable) Empty empty;
    int kept;
};

STRUCT(DisabledWithBraces) {
    int kept;
#ifdef TRACE
    META(Disable) int first{0}, second{0};
    META(Disable) struct { int count; } statistics;
#endif
};

STRUCT(OnlyTraced) { TRACED(META(Disable) int cache;) };
STRUCT(OnTopOfThat) : OnlyTraced { int kept; };

STRUCT(Virtual) : virtual Base { char own; };
STRUCT(OnlyInherits) : Base {};
STRUCT(WithEmptyBases) : Empty, Interface { int own; };
STRUCT(Nothing) {};

STRUCT(Odd) {
    int low : 3;
    int : 5;
    int high : 3;
    mutable int cached;
    [[deprecated]] int old;
    META(Disable) const int& reference;
};

STRUCT(WithAUnion) {
    int kept;
    union {
        META(Disable) int number;
        META(Disable) float real;
    };
    TRACED(void set(int number);)
};

CLASS(WithoutBody) {
    META(Disable) int m_hidden = 0;

public:
    WithoutBody(int = 0, int = 0, int = 0) {}
    int kept = m_hidden;
};

STRUCT(TupleLike) {
    int a, b, c;
    template <std::size_t> int get() const { return a; }
};
template <> struct std::tuple_size<TupleLike> : std::integral_constant<std::size_t, 1> {};
template <> struct std::tuple_element<0, TupleLike> { using type = int; };

#pragma pack(push, 1)
STRUCT(Packed) { char op; double x; };
#pragma pack(pop)

template <class T> STRUCT(Derived) : T { int own; };
using Instance META() = Derived<Base>;
