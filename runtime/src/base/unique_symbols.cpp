// GCC makes inline variables "unique" symbols, and the first library to define one can never be
// unloaded. Hidden visibility does not reach the standard library's. So the runtime, which loads
// before any plug-in, defines the one that generated code brings in when it inserts into a map.
#include <utility>

#if defined(__GLIBCXX__) && defined(__ELF__)
namespace {
[[gnu::used]] const void* const defined_here_first = &std::piecewise_construct;
}
#endif
