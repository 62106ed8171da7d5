// The one header of the renderer that others include. It shows nothing of Vulkan.
#pragma once

#include "platform/window.hpp"
#include "resource/image_asset.hpp"
#include "resource/render_snapshot.hpp"

#include <reflgen/result.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace sandbox {

struct RendererOptions {
    /// It must outlive the renderer. With none, frames go to an image of `size`.
    Window* window = nullptr;
    glm::uvec2 size{1280, 720};
    /// The folder of compiled shaders.
    std::filesystem::path shaders;
    /// Turns on the validation layers, with their checks of synchronization. See
    /// validation_messages.
    bool validate = false;
    bool wireframe = false;
};

inline constexpr std::array timed_passes{"shadows", "surfaces", "light", "finish"};

struct RenderStats {
    std::string device;
    /// These two are of the last frame, in all its passes.
    std::uint32_t draw_calls = 0;
    std::uint64_t triangles = 0;
    std::uint32_t pipelines_created = 0;
    /// Of a recent frame, in the order of `timed_passes`. Empty if the device cannot tell.
    std::vector<double> gpu_milliseconds{};
};

class Renderer {
public:
    /// Its error says what to install, or which flag to use.
    static reflgen::Result<std::unique_ptr<Renderer>> create(const RendererOptions& options);

    /// How many the validation layers have logged in this process, while shutting down too.
    static std::size_t validation_messages();

    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer() = default;

    /// Follows the window's size, and draws nothing while that is minimized. It may return before
    /// the GPU is done, but keeps nothing of the snapshot.
    virtual reflgen::Result<void> draw(const RenderSnapshot& snapshot) = 0;

    /// Waits for the last frame, and reads it back.
    virtual reflgen::Result<ImageAsset> capture() = 0;

    [[nodiscard]] virtual RenderStats stats() const = 0;
};

} // namespace sandbox
