#include "hot_reload/swap_group.hpp"

namespace sandbox {
namespace {

/// Of two that would disagree after the swap of `names`, the one that is not yet among them.
std::string find_misfit(const std::set<std::string>& names, const ScriptBuilds& running,
                        const ScriptBuilds& waiting) {
    const auto after_swap = [&](const std::string& script) -> const ScriptBuild& {
        static const ScriptBuild none;
        const ScriptBuilds& builds = names.contains(script) ? waiting : running;
        return builds.contains(script) ? builds.at(script) : none;
    };
    for (const ScriptBuilds* builds : {&waiting, &running}) {
        for (const auto& [user, unused] : *builds) {
            for (const auto& [used, header] : after_swap(user).imports) {
                if (after_swap(used).header != header) {
                    return names.contains(user) ? used : user;
                }
            }
        }
    }
    return {};
}

} // namespace

SwapGroup swap_group_of(const std::string& name, const ScriptBuilds& running,
                        const ScriptBuilds& waiting) {
    SwapGroup group{{name}, {}};
    do {
        group.missing = find_misfit(group.names, running, waiting);
    } while (waiting.contains(group.missing) && group.names.insert(group.missing).second);
    return group;
}

} // namespace sandbox
