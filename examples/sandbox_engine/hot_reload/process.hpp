#pragma once

#include <sys/types.h>

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace sandbox {

/// A program and its arguments. No shell sees them.
using Command = std::vector<std::string>;

struct Outcome {
    bool has_succeeded = false;
    /// Both of its streams.
    std::string output;
};

/// A program that runs beside ours. Destroying this ends it, and all that it started.
class Process {
public:
    Process(const Command& command, std::filesystem::path output_file);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Gives up after five minutes, or when asked to stop.
    Outcome wait(const std::stop_token& stop);

private:
    std::string m_program;
    std::filesystem::path m_output_file;
    pid_t m_id = 0;
    int m_start_error = 0;
};

} // namespace sandbox
