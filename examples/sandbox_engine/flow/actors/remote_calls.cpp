#include "flow/actors/remote_calls.hpp"

#include "flow/actors/controller.hpp"

#include <reflgen/object.hpp>

namespace sandbox {
namespace {

bool is_owned_elsewhere(GameObject object) {
    const PlayerId owner = owner_of(object);
    return std::ranges::any_of(all_derived<PlayerController>(object.world()),
                               [&](const auto* controller) {
                                   return controller->player() == owner && !controller->m_is_local;
                               });
}

reflgen::Result<void> try_remote_call(GameObject object, const reflgen::Type& base,
                                      std::string_view name,
                                      std::span<const reflgen::Ref> arguments) {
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
    const bool is_elsewhere = method->property("net.Server")
                                  ? !world.has_authority()
                                  : world.has_authority() && is_owned_elsewhere(object);
    if (const auto& send = world.service<RemoteCalls>().send; is_elsewhere) {
        return send ? send(object, component->type(), *method, arguments)
                    : reflgen::Error("there is no network");
    }
    const reflgen::Result<reflgen::Object> called = method->invoke(&*component, arguments);
    return called ? reflgen::Result<void>() : called.error();
}

} // namespace

void call_remote(GameObject object, const reflgen::Type& base, std::string_view method,
                 std::span<const reflgen::Ref> arguments) {
    if (const auto called = try_remote_call(object, base, method, arguments); !called) {
        warn_about(object, std::string(method) + ": " + called.error().message());
    }
}

} // namespace sandbox
