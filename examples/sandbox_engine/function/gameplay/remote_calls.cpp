#include "function/gameplay/remote_calls.hpp"

#include "function/framework/derived_components.hpp"
#include "function/framework/world.hpp"

#include <reflgen/object.hpp>

namespace sandbox {

reflgen::Result<void> route_call(GameObject object, const reflgen::Type& base,
                                 std::string_view name, std::span<const reflgen::Ref> arguments) {
    const std::optional<reflgen::Ref> component = find_derived(object, base);
    if (!component) {
        return reflgen::Error("it has no " + std::string(base.name()));
    }
    const std::span<const reflgen::Method> methods = component->type().methods();
    const auto method = std::ranges::find_if(methods, [&](const reflgen::Method& candidate) {
        return candidate.name() == name &&
               (candidate.property("net.Server") || candidate.property("net.Client"));
    });
    if (method == methods.end()) {
        return reflgen::Error("no such method is marked Enable, and net.Server or net.Client");
    }
    World& world = object.world();
    const auto& [is_owned_elsewhere, send] = world.service<RemoteCalls>();
    if (method->property("net.Server")
            ? !world.has_authority()
            : world.has_authority() && is_owned_elsewhere && is_owned_elsewhere(object)) {
        return send ? send(object, component->type(), *method, arguments)
                    : reflgen::Error("there is no network");
    }
    const reflgen::Result<reflgen::Object> called = method->invoke(&*component, arguments);
    return called ? reflgen::Result<void>() : called.error();
}

} // namespace sandbox
