// A second source, for a type that has the name of one in results_test.cpp.
#include <reflgen/context.hpp>

namespace {
struct Service {
    int number = 2;
};
} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): results_test.cpp calls it.
bool has_other_service(const reflgen::Context& context) {
    return context.find<Service>() != nullptr;
}
