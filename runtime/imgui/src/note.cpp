#include "note.hpp"

#include <map>

namespace reflgen::imgui {
namespace {

// ImGui stores only numbers, so it gets each text's serial number. Nothing tells us when a window
// or a context is gone, so the oldest texts make room.
constexpr std::size_t most_notes = 4096;

struct Notes {
    std::map<int, std::string> texts;
    int last_serial = 0;
};

Notes& notes() {
    static Notes all;
    return all;
}

} // namespace

std::optional<std::string> Note::text() const {
    const auto found = notes().texts.find(m_storage->GetInt(m_id));
    return found != notes().texts.end() ? std::optional(found->second) : std::nullopt;
}

void Note::set(std::string text) const {
    clear();
    Notes& all = notes();
    if (all.texts.size() == most_notes) {
        all.texts.erase(all.texts.begin());
    }
    all.texts.emplace(++all.last_serial, std::move(text));
    m_storage->SetInt(m_id, all.last_serial);
}

void Note::clear() const { notes().texts.erase(m_storage->GetInt(m_id)); }

} // namespace reflgen::imgui
