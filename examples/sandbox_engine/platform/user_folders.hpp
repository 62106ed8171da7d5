#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace sandbox {

/// Empty if it is not set.
inline std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// Ours, in the folder that an XDG variable names, or else in `usual` under the home folder.
inline std::filesystem::path user_folder(const char* variable, const std::string& usual) {
    const std::filesystem::path chosen = environment_variable(variable);
    return (chosen.is_absolute()
                ? chosen
                : std::filesystem::path(environment_variable("HOME") + '/' + usual)) /
           "reflgen-sandbox";
}

} // namespace sandbox
