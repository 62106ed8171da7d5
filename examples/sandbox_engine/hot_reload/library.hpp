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

    /// Empty unless it threw. None of it runs until `resume`.
    [[nodiscard]] const std::string& why_paused() const { return m_why_paused; }
    void resume() { m_why_paused.clear(); }

private:
    explicit ScriptLibrary(std::string name) : m_name(std::move(name)) {}

    reflgen::Result<void> load_copy(const std::string& bytes);
    /// Unless it is paused. What `work` throws pauses it.
    template <class Work> void run(std::string_view type, std::string_view function, Work work);

    std::string m_name;
    /// It stays while the library is loaded, for debuggers to read.
    std::string m_file;
    void* m_handle = nullptr;
    const script_link::ScriptTable* m_table = nullptr;
    /// In the order of the table's classes.
    std::vector<const reflgen::Type*> m_types;
    std::string m_why_paused;
};

} // namespace sandbox
