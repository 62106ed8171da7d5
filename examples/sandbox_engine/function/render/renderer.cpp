#include "function/render/renderer.hpp"

#include "core/log.hpp"
#include "function/render/backend/swapchain.hpp"
#include "function/render/frame.hpp"
#include "function/render/passes.hpp"

#include <stdexcept>

namespace sandbox::render {
namespace {

/// No exception leaves the renderer.
template <typename T, typename Work> reflgen::Result<T> attempt(Work work) {
    try {
        if constexpr (std::is_void_v<T>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::exception& error) {
        return reflgen::Error(std::string("cannot render: ") + error.what());
    }
}

class VulkanRenderer final : public Renderer {
public:
    explicit VulkanRenderer(RendererOptions options) : m_options(std::move(options)) {
        if (m_options.wireframe && m_device.features().fillModeNonSolid == VK_FALSE) {
            throw std::runtime_error(m_stats.device + " cannot draw edges; leave out --wireframe");
        }
        if (m_options.window != nullptr) {
            m_swapchain.emplace(m_device, m_instance.surface());
        }
        log::debug("rendering on " + m_stats.device);
    }

    ~VulkanRenderer() override {
        // It fails only for a lost device, which runs nothing any more.
        std::ignore = attempt<void>([&] { m_device->waitIdle(); });
    }

    reflgen::Result<void> draw(const RenderSnapshot& snapshot) override {
        return attempt<void>([&] {
            if (snapshot.environment == nullptr) {
                throw std::runtime_error("the snapshot has no environment");
            }
            const vk::Extent2D size = m_swapchain
                                          ? m_swapchain->follow(m_options.window->size())
                                          : vk::Extent2D{m_options.size.x, m_options.size.y};
            if (size.width > 0 && size.height > 0) {
                draw_frame(snapshot, size);
            }
        });
    }

    reflgen::Result<ImageAsset> capture() override {
        return attempt<ImageAsset>([&] {
            if (m_finished == nullptr) {
                throw std::runtime_error("no frame was drawn, so there is no picture to capture");
            }
            Image& picture = *m_finished;
            return ImageAsset{picture.size().width, picture.size().height, false,
                              m_staging.download(picture)};
        });
    }

    [[nodiscard]] RenderStats stats() const override { return m_stats; }

private:
    Targets& targets_of_size(vk::Extent2D size) {
        if (m_targets && m_targets->picture.size() == size) {
            return *m_targets;
        }
        m_device->waitIdle();
        return m_targets.emplace(m_device, size);
    }

    Image& canvas_of_size(vk::Extent2D size) {
        if (m_canvas && m_canvas->size() == size) {
            return *m_canvas;
        }
        m_device->waitIdle();
        using enum vk::ImageUsageFlagBits;
        return m_canvas.emplace(
            m_device,
            Image::Shape{size, picture_format, eColorAttachment | eTransferSrc | eTransferDst});
    }

    void draw_frame(const RenderSnapshot& snapshot, vk::Extent2D size) {
        m_finished = nullptr;
        const vk::Rect2D place =
            snapshot.viewport ? clipped(*snapshot.viewport, size) : vk::Rect2D{{}, size};
        Targets& targets =
            targets_of_size({std::max(place.extent.width, 1U), std::max(place.extent.height, 1U)});
        const bool is_composed = snapshot.viewport || !snapshot.overlay.batches.empty();
        Image& finished = is_composed ? canvas_of_size(size) : targets.picture;

        const EnvironmentAsset& environment = *snapshot.environment;
        const Camera camera(snapshot.view,
                            {targets.picture.size().width, targets.picture.size().height});
        const Cascades cascades =
            fit_cascades(camera, environment.towards_sun, targets.shadow_resolution);
        m_lists.fill(snapshot, camera, cascades);

        Frame& frame = m_frames[m_frame_count++ % m_frames.size()];
        const CommandBuffer& commands = frame.commands().begin();
        m_stats.gpu_milliseconds = frame.timestamps().restart(commands);
        frame.write_view(camera, cascades, environment);
        frame.write_meshes(snapshot, m_lists);
        frame.write_particles(snapshot.particles);
        frame.write_overlay(snapshot.overlay.vertices, size);
        frame.write_images(targets, environment, m_textures, m_samplers);

        Recorder recorder(commands, frame.descriptors(), frame.room_for_draws(m_lists), m_pipelines,
                          m_meshes);
        draw_shadows(recorder, targets, m_lists);
        frame.timestamps().mark(commands);
        draw_surfaces(recorder, targets, m_textures, m_lists.visible, m_options.wireframe);
        frame.timestamps().mark(commands);
        draw_light(recorder, targets, m_textures, snapshot.particle_batches);
        frame.timestamps().mark(commands);
        develop_picture(recorder, targets, environment.wants_antialiasing);
        if (is_composed) {
            compose(recorder, finished, targets.picture, place, m_textures,
                    snapshot.overlay.batches);
        }
        frame.timestamps().mark(commands);

        m_staging.flush();
        if (m_swapchain) {
            m_swapchain->present(finished, frame.commands(), frame.acquired());
        } else {
            frame.commands().submit();
        }
        m_finished = &finished;
        m_stats.draw_calls = recorder.draw_calls();
        m_stats.triangles = recorder.triangles();
        m_stats.pipelines_created = m_pipelines.created();
    }

    RendererOptions m_options;
    Instance m_instance{m_options.window, m_options.validate};
    Device m_device{m_instance};
    Staging m_staging{m_device};
    Samplers m_samplers{m_device};
    shader_data::Layouts m_layouts{m_device};
    PipelineCache m_pipelines{
        m_device, m_options.shaders, {m_layouts.frame.handle(), m_layouts.textures.handle()}};
    MeshCache m_meshes{m_device, m_staging};
    TextureCache m_textures{m_device, m_staging, m_samplers, m_layouts.textures};
    /// The CPU fills one while the GPU draws the other.
    std::array<Frame, 2> m_frames{Frame(m_device, m_layouts.frame),
                                  Frame(m_device, m_layouts.frame)};
    std::optional<Targets> m_targets;
    /// For frames that have an overlay or a viewport.
    std::optional<Image> m_canvas;
    std::optional<Swapchain> m_swapchain;

    DrawLists m_lists;
    std::size_t m_frame_count = 0;
    /// What the last frame drew, if it succeeded.
    Image* m_finished = nullptr;
    RenderStats m_stats{m_device.properties().deviceName.data()};
};

} // namespace
} // namespace sandbox::render

namespace sandbox {

reflgen::Result<std::unique_ptr<Renderer>> Renderer::create(const RendererOptions& options) {
    return render::attempt<std::unique_ptr<Renderer>>([&] {
        return std::unique_ptr<Renderer>(std::make_unique<render::VulkanRenderer>(options));
    });
}

std::size_t Renderer::validation_messages() { return render::Instance::validation_messages(); }

} // namespace sandbox
