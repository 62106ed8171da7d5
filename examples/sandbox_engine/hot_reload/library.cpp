#include "hot_reload/library.hpp"

#include "core/log.hpp"
#include "function/framework/behaviour.hpp"
#include "hot_reload/engine_table.hpp"
#include "hot_reload/text_file.hpp"

#include <reflgen/registry.hpp>

#include <cxxabi.h>
#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>

namespace sandbox {
namespace {

std::string explain_load_failure(const std::string& message) {
    constexpr std::string_view mark = "undefined symbol: ";
    const std::size_t found = message.find(mark);
    if (found == std::string::npos) {
        return message;
    }
    const std::string symbol = message.substr(found + mark.size());
    const std::unique_ptr<char, decltype(&std::free)> readable(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), &std::free);
    return "nothing defines " + (readable ? readable.get() : symbol) +
           "; a script reaches the engine only through ScriptWorld, and annotates types only in "
           "its .cxx file";
}

/// The loader would take a name that it has seen for the library that it already has.
reflgen::Result<void*> load_copy(const std::string& name, const std::string& bytes) {
    std::error_code no_folder;
    std::string path =
        std::filesystem::temp_directory_path(no_folder) / ("reflgen-script-" + name + "-XXXXXX");
    const int file = mkstemp(path.data());
    const bool is_written = file >= 0 && close(file) == 0 && write_contents(path, bytes);
    void* handle = is_written ? dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW) : nullptr;
    unlink(path.c_str());
    if (handle == nullptr) {
        return reflgen::Error(is_written ? explain_load_failure(dlerror())
                                         : "cannot write " + path);
    }
    return handle;
}

} // namespace

reflgen::Result<std::unique_ptr<ScriptLibrary>> ScriptLibrary::open(const std::string& name,
                                                                    const std::string& bytes) {
    if (bytes.find("__cxa_thread_atexit") != std::string::npos) {
        return reflgen::Error("it has a thread_local variable with a destructor, so it could never "
                              "be unloaded; make that static");
    }
    const reflgen::Result<void*> handle = load_copy(name, bytes);
    if (!handle) {
        return handle.error();
    }
    std::unique_ptr<ScriptLibrary> library(new ScriptLibrary(name, *handle));
    const std::string built_with =
        library->m_table != nullptr ? library->m_table->built_with : "no script ABI";
    if (built_with != SANDBOX_BUILT_WITH) {
        return reflgen::Error("it was built with " + built_with +
                              ", and the engine with " SANDBOX_BUILT_WITH
                              "; REFLGEN_SANDBOX_CXX chooses the compiler");
    }
    return library;
}

ScriptLibrary::ScriptLibrary(std::string name, void* handle)
    : m_name(std::move(name)), m_handle(handle),
      m_table(static_cast<const SandboxScript*>(dlsym(handle, "sandbox_script"))) {}

ScriptLibrary::~ScriptLibrary() { dlclose(m_handle); }

reflgen::Result<void> ScriptLibrary::start() {
    const reflgen::Registry& registry = reflgen::Registry::global();
    const std::size_t old_conflicts = registry.conflicts().size();
    if (const SandboxText thrown = m_table->start(&engine_table()); thrown.data != nullptr) {
        return reflgen::Error("a global variable's initializer threw: " + from_abi(thrown));
    }
    for (const SandboxClass* entry = m_table->classes; entry->try_out != nullptr; ++entry) {
        const SandboxType* handle = nullptr;
        const SandboxText thrown = entry->try_out(&handle);
        const reflgen::Type& type = *m_types.emplace_back(&from_abi(handle));
        const std::string name(type.name());
        if (thrown.data != nullptr) {
            return reflgen::Error("the constructor of " + name + " threw: " + from_abi(thrown));
        }
        if (registry.find(name) != &type) {
            return reflgen::Error("the engine or another script already has a type called " + name);
        }
    }
    const std::vector<reflgen::Error> conflicts = registry.conflicts();
    return conflicts.size() > old_conflicts ? conflicts.back() : reflgen::Result<void>();
}

void ScriptLibrary::lend_behaviours(World& world) {
    for (std::size_t index = 0; index < m_types.size(); ++index) {
        const reflgen::Type& type = *m_types[index];
        const auto guarded = [&](SandboxCallback call, const char* method) -> Behaviour::Callback {
            if (call == nullptr) {
                return {};
            }
            return [this, call, method, &type](GameObject object, void* component, float seconds) {
                if (m_why_paused.empty()) {
                    pause_if_thrown(
                        call(to_abi(object.world()), to_abi(object.entity()), component, seconds),
                        type.name(), method);
                }
            };
        };
        const SandboxClass& entry = m_table->classes[index];
        set_behaviour(world, type,
                      {guarded(entry.post_load, "::postLoadResource"),
                       guarded(entry.tick, "::tick"), guarded(entry.begin_play, "::begin_play"),
                       guarded(entry.end_play, "::end_play")});
    }
}

void ScriptLibrary::run_systems(World& world, TickGroup group, float seconds) {
    for (const SandboxSystem* system = m_table->systems; system->run != nullptr; ++system) {
        if (system->is_after_physics == (group == TickGroup::PostPhysics) && m_why_paused.empty()) {
            pause_if_thrown(system->run(to_abi(world), seconds), {}, system->name);
        }
    }
}

void ScriptLibrary::pause_if_thrown(SandboxText thrown, std::string_view type,
                                    std::string_view function) {
    if (thrown.data != nullptr) {
        m_why_paused = std::string(type).append(function) + " threw: " + from_abi(thrown);
        log::warn_again("the script " + m_name +
                        " is paused until it is saved again: " + m_why_paused);
    }
}

} // namespace sandbox
