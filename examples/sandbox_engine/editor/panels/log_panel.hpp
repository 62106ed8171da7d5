#pragma once

#include "core/log.hpp"
#include "editor/ui/theme.hpp"

#include <deque>

namespace sandbox {

/// The log's latest lines.
class LogPanel {
public:
    /// Once a frame, whether or not it is drawn.
    void collect();
    void draw(const Fonts& fonts);
    /// The first line of the last message, for the status bar.
    void draw_latest() const;
    /// The warnings and errors since it was last cleared.
    [[nodiscard]] int problems() const { return m_problems; }

private:
    std::deque<log::Message> m_lines;
    log::Message m_latest{};
    int m_problems = 0;
};

} // namespace sandbox
