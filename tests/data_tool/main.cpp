// A data tool whose adapters need a context.
#include "types/engine_traits.hpp"

#include <reflgen/tool.hpp>

int main(int argc, char** argv) {
    const engine::Assets assets{{"none.mesh", "rock.mesh"}};
    reflgen::Context context;
    context.set(assets);
    return reflgen::run_tool(argc, argv, context);
}
