#include "game/contestant.hpp"

#include "function/mesh/mesh_component.hpp"

namespace sandbox {
namespace {

/// Those of the materials palette_0 to palette_5.
constexpr std::array<std::uint32_t, 6> contestant_colours{0xF25C0F, 0x1F7AF2, 0x2EB838,
                                                          0xB83DE6, 0xFAD11A, 0xF24D8C};

void paint(MeshComponent& drawn, std::size_t colour) {
    const std::string palette = "asset/material/palette";
    for (SubMeshRes& sub_mesh : drawn.m_mesh_res.m_sub_meshes) {
        if (sub_mesh.m_material.starts_with(palette)) {
            sub_mesh.m_material = palette + '_' + std::to_string(colour) + ".material.json";
        }
    }
}

} // namespace

void Contestant::tick() const {
    for (const Pawn* pawn : all_derived<Pawn>(world())) {
        auto* drawn = pawn->object().tryGetComponent<MeshComponent>();
        if (pawn->m_player == m_id && drawn != nullptr) {
            paint(*drawn, m_colour % contestant_colours.size());
        }
    }
}

StatusRow Contestant::row(std::string value) const {
    const auto* controller = find_derived<PlayerController>(object());
    return {m_name, std::move(value), contestant_colours[m_colour % contestant_colours.size()],
            controller != nullptr && controller->m_is_local};
}

void ContestantController::get_ready() {
    if (auto* contestant = find_derived<Contestant>(object())) {
        contestant->m_is_ready = true;
    }
}

void ContestantController::show_notice(const std::string& text, float seconds) {
    m_notice = text;
    m_notice_seconds = seconds;
}

void ContestantController::control(float seconds) {
    PlayerController::control(seconds);
    m_notice_seconds -= seconds;
    if (m_is_local && gameplay().was_pressed(Key::E)) {
        gameplay().call_remote<ContestantController>(object(), "get_ready");
    }
}

std::vector<Contestant*> contestants(World& world) {
    std::vector<Contestant*> found;
    for (PlayerState* player : player_states(world)) {
        if (auto* contestant = dynamic_cast<Contestant*>(player)) {
            found.push_back(contestant);
        }
    }
    return found;
}

} // namespace sandbox
