#include "hot_reload/library.hpp"

#include "core/exceptions.hpp"
#include "core/log.hpp"
#include "flow/actors/actor.hpp"
#include "function/framework/behaviour.hpp"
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
           "; a script annotates types only in its .cxx file, and calls another script's "
           "methods only through ScriptWorld::call";
}

} // namespace

reflgen::Result<std::unique_ptr<ScriptLibrary>> ScriptLibrary::open(const std::string& name,
                                                                    const std::string& bytes) {
    if (bytes.find("__cxa_thread_atexit") != std::string::npos) {
        return reflgen::Error("it has a thread_local variable with a destructor, so it could never "
                              "be unloaded; make that static");
    }
    std::unique_ptr<ScriptLibrary> library(new ScriptLibrary(name));
    if (const reflgen::Result<void> loaded = library->load_copy(bytes); !loaded) {
        return loaded.error();
    }
    const std::string built_with =
        library->m_table != nullptr ? library->m_table->built_with : "no script ABI";
    if (built_with != SANDBOX_BUILT_WITH) {
        return reflgen::Error("it was built with " + built_with +
                              ", and the engine with " SANDBOX_BUILT_WITH
                              "; REFLGEN_SANDBOX_CXX chooses the compiler");
    }
    return library;
}

/// The loader would take a name that it has seen for the library that it already has.
reflgen::Result<void> ScriptLibrary::load_copy(const std::string& bytes) {
    std::error_code no_folder;
    m_file = absolute(std::filesystem::temp_directory_path(no_folder), no_folder) /
             ("reflgen-script-" + m_name + "-XXXXXX");
    const int file = mkstemp(m_file.data());
    if (file < 0 || close(file) != 0 || !write_contents(m_file, bytes)) {
        return reflgen::Error("cannot write " + m_file);
    }
    m_handle = dlopen(m_file.c_str(), RTLD_NOW);
    if (m_handle == nullptr) {
        return reflgen::Error(explain_load_failure(dlerror()));
    }
    m_table = static_cast<const script_link::ScriptTable*>(dlsym(m_handle, "sandbox_script"));
    return {};
}

ScriptLibrary::~ScriptLibrary() {
    if (m_handle != nullptr) {
        dlclose(m_handle);
    }
    unlink(m_file.c_str());
}

reflgen::Result<void> ScriptLibrary::start() {
    const reflgen::Registry& registry = reflgen::Registry::global();
    const std::size_t old_conflicts = registry.conflicts().size();
    try {
        m_table->start();
    } catch (...) {
        return reflgen::Error("a global variable's initializer threw: " + describe_exception());
    }
    for (const script_link::ClassEntry* entry = m_table->classes; entry->type != nullptr; ++entry) {
        const reflgen::Type& type = *m_types.emplace_back(&entry->type());
        const std::string name(type.name());
        try {
            entry->try_out();
        } catch (...) {
            return reflgen::Error("the constructor of " + name + " threw: " + describe_exception());
        }
        if (registry.find(name) != &type) {
            return reflgen::Error("the engine or another script already has a type called " + name);
        }
    }
    const std::vector<reflgen::Error> conflicts = registry.conflicts();
    return conflicts.size() > old_conflicts ? conflicts.back() : reflgen::Result<void>();
}

template <class Work>
void ScriptLibrary::run(std::string_view type, std::string_view function, Work work) try {
    if (m_why_paused.empty()) {
        work();
    }
} catch (...) {
    m_why_paused = std::string(type).append(type.empty() ? "" : "::").append(function) +
                   " threw: " + describe_exception();
    log::warn_again("the script " + m_name + " is paused until it is saved again: " + m_why_paused);
}

void ScriptLibrary::lend_behaviours(World& world) {
    for (std::size_t index = 0; index < m_types.size(); ++index) {
        const reflgen::Type& type = *m_types[index];
        // An actor's methods are virtual functions, which its reflected base calls.
        Behaviour behaviour =
            type.is_a(reflgen::type_of<Actor>()) ? reflected_behaviour(type) : Behaviour();
        for (std::size_t event = 0; event < behaviour.size(); ++event) {
            const auto own = m_table->classes[index].methods.at(event);
            const Callback method = own != nullptr ? own : behaviour.at(event);
            if (method) {
                behaviour.at(event) = [this, method, event, &type](const EventCall& call) {
                    // Other code still calls an actor of a paused script.
                    if (auto* actor = m_why_paused.empty()
                                          ? nullptr
                                          : reflgen::Ref(call.component, type).as<Actor>()) {
                        actor->attach({*call.world, call.self});
                    }
                    run(type.name(), event_methods.at(event), [&] { method(call); });
                };
            }
        }
        set_behaviour(world, type, std::move(behaviour));
    }
}

void ScriptLibrary::run_systems(World& world, TickGroup group, float seconds) {
    for (const script_link::SystemEntry* system = m_table->systems; system->run != nullptr;
         ++system) {
        if (system->is_after_physics == (group == TickGroup::PostPhysics)) {
            run({}, system->name, [&] { system->run(world, seconds); });
        }
    }
}

} // namespace sandbox
