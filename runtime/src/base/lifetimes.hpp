// State that must stay usable in the user's static destructors.
#pragma once

namespace reflgen::detail {

/// The process's one T, which is never destroyed.
template <class T> T& immortal() {
    static T* const instance = new T();
    return *instance;
}

/// This thread's one T.
template <class T> T& per_thread() {
    static constinit thread_local T* instance = nullptr;
    if (instance == nullptr) [[unlikely]] {
        struct Reaper {
            Reaper() = default;
            Reaper(const Reaper&) = delete;
            Reaper& operator=(const Reaper&) = delete;
            ~Reaper() {
                delete instance;
                instance = nullptr;
            }
        };
        // A use after the reaper has run gets a fresh T, which goes with the process.
        static thread_local const Reaper reaper;
        instance = new T();
    }
    return *instance;
}

} // namespace reflgen::detail
