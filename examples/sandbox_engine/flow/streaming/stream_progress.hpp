#pragma once

#include "function/ecs/entity.hpp"
#include "function/framework/object_ids.hpp"
#include "function/saving/system_state.hpp"

#include <string>
#include <vector>

namespace sandbox::saved {

enum class StreamStage { Reading, Creating, PostLoading, Waking, Complete, Destroying, Ended };

/// How far a LevelStream has come.
STRUCT(StreamProgress) {
    std::string m_url;
    StreamStage m_stage = StreamStage::Reading;
    std::vector<Entity> m_objects{};
    /// By the current stage.
    std::size_t m_visited = 0;
    /// For its ids that another level has too, as when one is a copy of the other.
    NewIds m_new_ids{};
};

STRUCT(Streams) : SystemState {
    std::vector<StreamProgress> m_streams;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace sandbox::saved
