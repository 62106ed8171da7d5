#pragma once

#include <functional>
#include <map>
#include <string>

namespace bench {

/// Times jobs against each other. Their rounds are shuffled together and each job's best counts,
/// so that a busy spell on the machine favours none of them.
class Race {
public:
    using Job = std::function<void()>;

    /// `prepare` runs before each run of `job`, and after its round, off the clock.
    void add(const std::string& name, Job job, Job prepare = {});

    void run(int rounds);

    /// The wall time of one run, in the job's best round.
    [[nodiscard]] double seconds(const std::string& name) const { return m_seconds.at(name); }

private:
    struct Entry {
        Job job;
        Job prepare;
    };

    std::map<std::string, Entry> m_entries;
    std::map<std::string, double> m_seconds;
};

} // namespace bench
