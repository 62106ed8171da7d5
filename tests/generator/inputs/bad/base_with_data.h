#include <reflgen/annotations.hpp>
#include <memory>
#include <vector>

class Counted { int count; };
struct Interface { virtual ~Interface(); };

STRUCT(A) : Counted {};
STRUCT(B) : std::vector<int> { int more; };
STRUCT(Fine) : Interface, std::enable_shared_from_this<Fine> {};
