// A script's side of the C ABI. Scripts include script.hpp instead.
#pragma once

#include "hot_reload/abi.hpp"
#include "hot_reload/entity_field.hpp"
#include "resource/component.hpp"

#include <reflgen/type.hpp>

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace sandbox::script_link {

// Each library has its own of these.
inline const SandboxEngine* engine = nullptr;
inline unsigned swaps_seen = 1;

/// A public header specializes it for each of its classes, with their `name` and its `classes`.
template <class T> struct Imported {};

inline SandboxText to_abi(std::string_view text) { return {text.data(), text.size()}; }

template <class T> const SandboxType* handle_of() {
    static_assert(std::is_base_of_v<Component, T>,
                  "only a class that derives from Component is one");
    if constexpr (std::is_const_v<T>) {
        return handle_of<std::remove_const_t<T>>();
    } else if constexpr (requires { Imported<T>::name; }) {
        static const SandboxType* type = nullptr;
        static unsigned found_at = 0;
        if (found_at != swaps_seen) {
            const SandboxText problem =
                engine->import_type(Imported<T>::name, Imported<T>::classes, &type);
            if (problem.data != nullptr) {
                throw std::runtime_error(std::string(problem.data, problem.size));
            }
            found_at = swaps_seen;
        }
        return type;
    } else {
        return reinterpret_cast<const SandboxType*>(&reflgen::type_of<T>());
    }
}

} // namespace sandbox::script_link
