// Turns a method's call into a message, and back.
#pragma once

#include "function/framework/game_object.hpp"
#include "net/net_connection.hpp"

#include <span>

namespace sandbox::net {

/// It leaves the map and the object to the caller.
reflgen::Result<Call> pack_call(const reflgen::Type& component, const reflgen::Method& method,
                                std::span<const reflgen::Ref> arguments,
                                const reflgen::binary::MessageWriter& writer);

/// The method that the call means, if it has this property. Otherwise null.
const reflgen::Method* method_of(const Call& call, const reflgen::Type& component,
                                 std::string_view property);

/// It fails only for arguments that cannot be read. An object that has lost the component, or is
/// gone, is left alone.
reflgen::Result<void> run_call(const Call& call, GameObject object, const reflgen::Method& method,
                               NetConnection& sender);

} // namespace sandbox::net
