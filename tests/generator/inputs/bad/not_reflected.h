#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <vector>

struct Cache {};
namespace mine { template <class T> struct vector {}; }
enum class Opaque : int;

STRUCT(A) {
    std::vector<Cache> caches;
    reflgen::Ptr<Cache> pointer;
    mine::vector<int> only_spelled_alike;
    Opaque opaque;
};
