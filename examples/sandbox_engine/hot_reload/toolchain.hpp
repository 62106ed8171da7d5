#pragma once

#include "hot_reload/process.hpp"

#include <filesystem>
#include <string>

namespace sandbox {

/// The commands that build the scripts of one root, and the temporary folder that they work in.
class ScriptToolchain {
public:
    /// `data` holds sdk/: the engine's headers, the templates, and links to reflgen. Throws a
    /// std::exception if that is missing, or there is no temporary folder.
    ScriptToolchain(const std::filesystem::path& root, const std::filesystem::path& data);
    ScriptToolchain(const ScriptToolchain&) = delete;
    ScriptToolchain& operator=(const ScriptToolchain&) = delete;
    ~ScriptToolchain();

    /// Precompiles the engine's headers, unless the user's cache has them. Without this, or if it
    /// fails, scripts only build more slowly.
    void precompile(const std::stop_token& stop);

    /// Writes NAME.gen.cpp, NAME.glue.cpp, NAME.borrowed.hpp and NAME.types.hpp to its folder.
    [[nodiscard]] Command generate(const std::string& name) const;
    /// The same, to outline/ in its folder, with only its enums and the names of its classes.
    [[nodiscard]] Command outline(const std::string& name) const;
    /// Compiles and links those to `library_of`.
    [[nodiscard]] Command compile(const std::string& name) const;
    /// Writes scripts/compile_commands.json under the root, for editors, if that has changed.
    void describe_for_editors(const std::vector<std::string>& names) const;
    /// The compiler with its flags, and with the precompiled headers once there are any.
    [[nodiscard]] Command compiler() const;

    [[nodiscard]] const std::filesystem::path& work_folder() const { return m_work; }
    [[nodiscard]] std::filesystem::path folder_of(const std::string& name) const;
    [[nodiscard]] std::filesystem::path library_of(const std::string& name) const;
    /// What others include as "scripts/NAME.hpp".
    [[nodiscard]] std::filesystem::path public_header_of(const std::string& name) const;

private:
    [[nodiscard]] Command scan(const std::string& name, const Command& options) const;
    /// `headers` holds scripts/, with the public headers.
    [[nodiscard]] Command search_paths(const std::string& name,
                                       const std::filesystem::path& headers) const;

    std::filesystem::path m_root;
    std::filesystem::path m_sdk;
    std::filesystem::path m_work;
    Command m_compiler;
    /// The header that lies beside its precompiled form.
    std::filesystem::path m_precompiled;
};

} // namespace sandbox
