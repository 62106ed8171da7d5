#include "function/script/swap_group.hpp"

namespace sandbox {

SwapGroup swap_group_of(const std::string& name, const ScriptBuilds& running,
                        const ScriptBuilds& waiting) {
    SwapGroup group{{name}, {}};
    const auto after_swap = [&](const std::string& script) -> const ScriptBuild& {
        static const ScriptBuild none;
        const ScriptBuilds& builds = group.names.contains(script) ? waiting : running;
        return builds.contains(script) ? builds.at(script) : none;
    };
    // Of two that disagree, the one that is not yet being swapped must be.
    const auto find_misfit = [&]() -> std::string {
        for (const ScriptBuilds* builds : {&waiting, &running}) {
            for (const auto& [user, unused] : *builds) {
                for (const auto& [used, header] : after_swap(user).imports) {
                    if (after_swap(used).header != header) {
                        return group.names.contains(user) ? used : user;
                    }
                }
            }
        }
        return {};
    };
    for (std::string misfit = find_misfit(); !misfit.empty(); misfit = find_misfit()) {
        if (!waiting.contains(misfit) || !group.names.insert(misfit).second) {
            group.missing = misfit;
            break;
        }
    }
    return group;
}

} // namespace sandbox
