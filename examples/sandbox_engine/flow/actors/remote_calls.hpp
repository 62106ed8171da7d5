#pragma once

#include "flow/actors/actor.hpp"

#include <array>
#include <functional>

namespace sandbox {

/// Calls a method of the object's component that is a `base`, on the machine that it is marked for:
/// with `net.Server` on the server, and with `net.Client` at the player who owns the object. If
/// that is this machine, it is called at once. A failure is a warning.
void call_remote(GameObject object, const reflgen::Type& base, std::string_view method,
                 std::span<const reflgen::Ref> arguments);

/// Each argument must be of exactly its parameter's type.
template <class Base, class... Arguments>
void call_remote(GameObject object, std::string_view method, const Arguments&... arguments) {
    const std::array<reflgen::Ref, sizeof...(Arguments)> list{reflgen::Ref{arguments}...};
    call_remote(object, reflgen::type_of<Base>(), method, list);
}

/// A service of the world, which a NetDriver fills.
struct RemoteCalls {
    std::function<reflgen::Result<void>(GameObject object, const reflgen::Type& component,
                                        const reflgen::Method& method,
                                        std::span<const reflgen::Ref> arguments)>
        send;
};

} // namespace sandbox
