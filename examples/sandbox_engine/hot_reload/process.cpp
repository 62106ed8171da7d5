#include "hot_reload/process.hpp"

#include "hot_reload/text_file.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <thread>

namespace sandbox {

Process::Process(const Command& command, std::filesystem::path output_file)
    : m_program(command.front()), m_output_file(std::move(output_file)) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, m_output_file.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    m_start_error = posix_spawnp(&m_id, words.front(), &files, &attributes, words.data(), environ);
    m_id = m_start_error == 0 ? m_id : 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
}

Process::~Process() {
    if (m_id != 0) {
        kill(-m_id, SIGTERM);
        waitpid(m_id, nullptr, 0);
    }
}

Outcome Process::wait(const std::stop_token& stop) {
    if (m_start_error != 0) {
        return {false,
                "cannot run " + m_program + ": " + std::system_category().message(m_start_error)};
    }
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
    int status = 0;
    while (waitpid(m_id, &status, WNOHANG) == 0) {
        if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
            return {false, m_program + " was stopped before it had finished"};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    m_id = 0;
    Outcome outcome{status == 0, contents_of(m_output_file)};
    if (!outcome.has_succeeded && outcome.output.empty()) {
        outcome.output = m_program + " failed, and printed nothing";
    }
    return outcome;
}

} // namespace sandbox
