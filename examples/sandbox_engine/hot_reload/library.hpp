#pragma once

#include "function/framework/world.hpp"
#include "hot_reload/abi.hpp"

#include <memory>
#include <string>
#include <vector>

namespace sandbox {

/// A script's shared library, in memory.
class ScriptLibrary {
public:
    /// Loads a fresh copy of these bytes. None of its code runs yet, so the library that it is to
    /// replace may still be there.
    static reflgen::Result<std::unique_ptr<ScriptLibrary>> open(const std::string& name,
                                                                const std::string& bytes);

    ScriptLibrary(const ScriptLibrary&) = delete;
    ScriptLibrary& operator=(const ScriptLibrary&) = delete;
    /// No object of its types may be left.
    ~ScriptLibrary();

    /// Runs its static initializers and registers its types. After a failure, only destroy it.
    reflgen::Result<void> start();

    [[nodiscard]] const std::vector<const reflgen::Type*>& types() const { return m_types; }
    /// Has the world call the methods of its components.
    void lend_behaviours(World& world);
    void run_systems(World& world, TickGroup group, float seconds);
    void forget_imports() const { m_table->forget_imports(); }

    /// Empty unless it threw. None of it runs until `resume`.
    [[nodiscard]] const std::string& why_paused() const { return m_why_paused; }
    void resume() { m_why_paused.clear(); }

private:
    ScriptLibrary(std::string name, void* handle);

    void pause_if_thrown(SandboxText thrown, std::string_view type, std::string_view function);

    std::string m_name;
    void* m_handle;
    const SandboxScript* m_table;
    /// In the order of the table's classes.
    std::vector<const reflgen::Type*> m_types;
    std::string m_why_paused;
};

} // namespace sandbox
