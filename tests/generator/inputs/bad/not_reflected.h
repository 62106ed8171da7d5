#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <vector>

class Cache { int hits; };
namespace mine { template <class T> class vector { T first; }; }
enum class Opaque : int;

STRUCT(A) {
    std::vector<Cache> caches;
    reflgen::Ptr<Cache> pointer;
    mine::vector<int> only_spelled_alike;
    Opaque opaque;
};
