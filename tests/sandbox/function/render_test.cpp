#include "function/render/renderer.hpp"
#include "resource/mesh_detail.hpp"
#include "sandbox/function/render_scenes.hpp"
#include "sandbox/support/test_world.hpp"

#include <limits>

namespace sandbox::scenes {
namespace {

const std::filesystem::path engine_shaders = SANDBOX_DATA_DIR "/shaders";

/// A renderer under validation, which must stay silent to its end.
class Rig : public Studio {
public:
    explicit Rig(const std::filesystem::path& shaders = engine_shaders, bool wireframe = false)
        : m_renderer(support::value_of(
              Renderer::create({nullptr, {256, 144}, shaders, true, wireframe}))) {
        log::take_warnings();
    }

    ~Rig() {
        m_renderer.reset();
        CHECK(Renderer::validation_messages() == m_messages_before);
    }

    Renderer& renderer() { return *m_renderer; }

    RenderStats draw(const RenderSnapshot& snapshot) {
        support::value_of(m_renderer->draw(snapshot));
        return m_renderer->stats();
    }

    ImageAsset picture_of(const RenderSnapshot& snapshot) {
        draw(snapshot);
        return support::value_of(m_renderer->capture());
    }

private:
    std::size_t m_messages_before = Renderer::validation_messages();
    std::unique_ptr<Renderer> m_renderer;
};

/// Devices differ in this many pixels at most, along edges.
constexpr int tolerance = 150;

int pixels_that_differ(const ImageAsset& one, const ImageAsset& other) {
    REQUIRE(one.width == other.width);
    REQUIRE(one.pixels.size() == other.pixels.size());
    int count = 0;
    for (std::size_t pixel = 0; pixel < one.pixels.size(); pixel += 4) {
        int most = 0;
        for (std::size_t at = pixel; at < pixel + 4; ++at) {
            most = std::max(most, std::abs(std::to_integer<int>(one.pixels[at]) -
                                           std::to_integer<int>(other.pixels[at])));
        }
        count += most > 12 ? 1 : 0;
    }
    return count;
}

void check_against_stored(const std::string& name, const ImageAsset& picture) {
    const std::filesystem::path folder = SANDBOX_TESTS_DIR "/function/golden";
    if (std::getenv("REFLGEN_UPDATE_PICTURES") != nullptr) {
        support::value_of(save_png(folder / name, picture));
    }
    AssetManager assets(folder);
    const ImageAsset* stored = load_image(assets, name);
    REQUIRE(stored != nullptr);
    const int different = pixels_that_differ(picture, *stored);
    if (different > tolerance) {
        support::value_of(save_png(name, picture));
    }
    INFO("see " << std::filesystem::absolute(name) << "; ./dev golden stores it");
    CHECK(different <= tolerance);
}

void check_says(const std::string& message, const support::Texts& parts) {
    for (const std::string& part : parts) {
        CAPTURE(message, part);
        CHECK(message.find(part) != std::string::npos);
    }
}

/// A copy of the engine's shaders, to change.
struct ShaderFolder {
    ShaderFolder() { std::filesystem::copy(engine_shaders, path); }

    support::ScratchFolder scratch;
    std::filesystem::path path = scratch / "shaders";
};

TEST_CASE("pictures match the stored ones", "[vulkan][pictures]") {
    Rig rig;
    const ImageAsset materials = rig.picture_of(rig.materials());
    check_against_stored("materials.png", materials);
    rig.daylight.wants_antialiasing = true;
    check_against_stored("motion.png", rig.picture_of(rig.motion()));

    // Edges change by too little for the tolerance, so they get a check of their own.
    const int smoothed = pixels_that_differ(rig.picture_of(rig.materials()), materials);
    CHECK(smoothed > 100);
    CHECK(smoothed < 2000);
}

TEST_CASE("the view keeps to its viewport, and the overlay is blended over it", "[vulkan]") {
    Rig rig;
    using Colour = std::array<int, 4>;
    const auto colour_at = [](const ImageAsset& picture, std::size_t x, std::size_t y) {
        Colour colour{};
        std::ranges::transform(std::span(picture.pixels).subspan(4 * (y * picture.width + x), 4),
                               colour.begin(),
                               [](std::byte part) { return static_cast<int>(part); });
        return colour;
    };
    const Colour black{0, 0, 0, 255};
    RenderSnapshot snapshot = rig.materials();
    const ImageAsset whole = rig.picture_of(snapshot);

    // With the same width, it shows the middle rows of the whole.
    snapshot.viewport = PixelRect{{0, 10}, {256, 82}};
    const ImageAsset band = rig.picture_of(snapshot);
    const auto rows = [](const ImageAsset& picture, std::ptrdiff_t first) {
        const auto begin = picture.pixels.begin() + first * 256 * 4;
        return ImageAsset{256, 72, false, {begin, begin + std::ptrdiff_t{72} * 256 * 4}};
    };
    CHECK(pixels_that_differ(rows(band, 10), rows(whole, 36)) <= tolerance);
    CHECK(colour_at(band, 100, 9) == black);
    CHECK(colour_at(band, 100, 82) == black);

    const ImageAsset yellow{1, 1, false, {std::byte{255}, std::byte{255}, {}, std::byte{255}}};
    constexpr std::uint32_t faint_magenta = 0x33FF00FF;
    snapshot.overlay = {
        {{{0, 0}, {}, faint_magenta}, {{600, 0}, {}, faint_magenta}, {{0, 600}, {}, faint_magenta}},
        {{&yellow, {{-5, 100}, {20, 999}}, 0, 3}}};
    for (const PixelRect& viewport :
         {PixelRect{{30, -20}, {900, 90}}, PixelRect{}, PixelRect{{300, 9}, {5, 5}}}) {
        snapshot.viewport = viewport;
        const ImageAsset picture = rig.picture_of(snapshot);
        CHECK(colour_at(picture, 19, 100) == Colour{0x33, 0, 0, 255});
        CHECK(colour_at(picture, 20, 100) == black);
        CHECK(colour_at(picture, 19, 99) == black);
    }
}

TEST_CASE("a wireframe has only edges", "[vulkan][pictures]") {
    Rig rig(engine_shaders, true);
    RenderSnapshot snapshot = rig.empty();
    const ImageAsset sky = rig.picture_of(snapshot);
    snapshot.meshes = {{&rig.ground, &rig.clay, glm::scale(at(0, 0), glm::vec3(0.25F))}};
    // Devices choose a line's pixels in their own ways. Filled, the square would have 4,000.
    const int drawn = pixels_that_differ(rig.picture_of(snapshot), sky);
    CHECK(drawn > 300);
    CHECK(drawn < 800);
}

TEST_CASE("each pass draws only what it can see, with one call for all that are alike",
          "[vulkan]") {
    Rig rig;
    RenderSnapshot snapshot = rig.empty();
    const RenderStats sky = rig.draw(snapshot);
    // Draw calls and triangles.
    using Count = std::array<std::uint64_t, 2>;
    const auto count = [&](const std::vector<MeshInstance>& meshes) {
        snapshot.meshes = meshes;
        const RenderStats stats = rig.draw(snapshot);
        return Count{stats.draw_calls - sky.draw_calls, stats.triangles - sky.triangles};
    };
    const auto tile = [&](const glm::mat4& place) {
        return MeshInstance{&rig.ground, &rig.clay, glm::scale(place, glm::vec3(0.01F))};
    };

    const MeshInstance near = tile(at(0, -2));
    // The camera's, and those of the cascades that reach it.
    const std::uint64_t passes = count({near})[0];
    CHECK((passes >= 2 && passes <= 5));
    CHECK(count(std::vector(3000, near)) == Count{passes, passes * 6000});
    // Another material or a mirror makes no difference to a shadow.
    CHECK(count({near,
                 {near.mesh, &rig.metal, near.to_world},
                 tile(glm::scale(at(0, -2), {-1, 1, 1})),
                 near}) == Count{passes + 2, passes * 8});

    CHECK(count({tile(at(0, 80))}) == Count{2, 4});
    CHECK(count({tile(at(0, 500))}) == Count{1, 2});
    CHECK(count({tile(at(0, 2000)), tile(at(0, -500)), tile(at(500, 0)), tile(at(-500, 0)),
                 tile(at(0, 0, 500)), tile(at(0, 0, -500)),
                 tile(at(std::numeric_limits<float>::quiet_NaN(), 0))}) == Count{0, 0});
    // Out of sight, but its shadow is not.
    const MeshInstance overhead =
        tile(glm::translate(at(0, -2), rig.daylight.towards_sun * 100.0F));
    CHECK(count({near, overhead}) == Count{passes, passes * 4 - 2});
    // Within a cascade, but its shadow is out of sight too.
    CHECK(count({near, tile(at(-9, -2))}) == Count{passes, passes * 2});
    // Out of sight at rest, but its joints bring it back.
    snapshot.joints.assign(2, at(0, 50000));
    CHECK(count({{&rig.ground, &rig.clay, tile(at(0, -502)).to_world, 0, 2}})[0] >= passes);

    const MeshAsset nothing;
    CHECK(count({{&nothing, &rig.clay, at(0, 0)}}) == Count{0, 0});
}

TEST_CASE("a mesh that is small in the picture has fewer triangles, and looks the same",
          "[vulkan]") {
    Rig rig;
    MeshAsset detailed = rig.ball;
    detailed.coarser = coarser_meshes(detailed);
    const auto field_of = [&](const MeshAsset& mesh) {
        RenderSnapshot snapshot = rig.empty();
        for (const float away : {0.0F, 5.0F, 10.0F, 20.0F, 40.0F, 80.0F}) {
            snapshot.meshes.push_back({&mesh, &rig.clay, at(away / 2, away, 1)});
        }
        return snapshot;
    };
    const RenderStats whole = rig.draw(field_of(rig.ball));
    const RenderStats thinned = rig.draw(field_of(detailed));
    CHECK(thinned.draw_calls == whole.draw_calls);
    CHECK(thinned.triangles < whole.triangles * 2 / 3);
    CHECK(pixels_that_differ(rig.picture_of(field_of(detailed)),
                             rig.picture_of(field_of(rig.ball))) <= tolerance);
}

TEST_CASE("each pass is timed on the device", "[vulkan]") {
    Rig rig;
    for (int frame = 0; frame < 3; ++frame) {
        rig.draw(rig.materials());
    }
    const std::vector<double> times = rig.renderer().stats().gpu_milliseconds;
    REQUIRE(times.size() == timed_passes.size());
    CHECK(std::ranges::min(times) >= 0);
    CHECK(std::ranges::max(times) > 0);
}

TEST_CASE("frames in flight reuse pipelines, and do not disturb each other", "[vulkan]") {
    Rig rig;
    const ImageAsset first = rig.picture_of(rig.materials());
    const std::uint32_t for_materials = rig.renderer().stats().pipelines_created;
    const std::uint32_t for_both = rig.draw(rig.motion()).pipelines_created;
    // Skinned meshes, their shadows, and particles.
    CHECK(for_both == for_materials + 3);
    for (int frame = 0; frame < 5; ++frame) {
        CHECK(rig.draw(frame % 3 == 0 ? rig.materials() : rig.motion()).pipelines_created ==
              for_both);
    }
    const bool is_same = rig.picture_of(rig.materials()).pixels == first.pixels;
    CHECK(is_same);
}

TEST_CASE("a shader's inputs choose the streams that it gets", "[vulkan]") {
    const ShaderFolder shaders;
    std::filesystem::copy_file(SANDBOX_TEST_SHADERS_DIR "/lifted.vert.spv",
                               shaders.path / "mesh.vert.spv",
                               std::filesystem::copy_options::overwrite_existing);
    Rig rig(shaders.path);
    // The shadow's shader knows of no lift.
    rig.daylight.sun_colour = glm::vec3(0);
    MeshAsset lifted = rig.ball;
    lifted.streams["lift"] = {1, std::vector(lifted.streams["uv"].values.size() / 2, 1.0F)};
    lifted.streams.erase("uv");
    lifted.streams.erase("tangent");
    const auto picture_of = [&](const MeshAsset& mesh, float height) {
        RenderSnapshot snapshot = rig.empty();
        snapshot.meshes = {{&mesh, &rig.clay, at(0, 0, height)}};
        return rig.picture_of(snapshot);
    };

    const ImageAsset by_stream = picture_of(lifted, 0);
    CHECK(log::take_warnings().empty());
    CHECK(pixels_that_differ(by_stream, picture_of(rig.ball, 1)) < 10);
    CHECK(pixels_that_differ(by_stream, picture_of(rig.ball, 0)) > 1000);
    CHECK(log::take_warnings() == support::Texts{"a mesh of 289 vertices has no values for the "
                                                 "shader input 'lift', so neutral ones stand in"});
}

TEST_CASE("the renderer says what it lacks, and goes on once it has it", "[vulkan]") {
    const ShaderFolder shaders;
    const std::filesystem::path sky = shaders.path / "light.comp.spv";
    Rig rig(shaders.path);
    const auto failure = [&] {
        return support::error_of(rig.renderer().draw(rig.empty())).message();
    };

    check_says(support::error_of(rig.renderer().capture()).message(), {"no frame was drawn"});
    check_says(support::error_of(rig.renderer().draw({})).message(), {"no environment"});
    std::ofstream(sky) << "This is no SPIR-V, though it is long enough.";
    check_says(failure(), {sky.string() + ": Invalid SPIRV"});
    std::filesystem::remove(sky);
    check_says(failure(), {sky.string() + ": cannot read it"});
    std::filesystem::copy_file(engine_shaders / sky.filename(), sky);
    CHECK(rig.picture_of(rig.empty()).width == 256);
}

TEST_CASE("with no driver or no validation layers, the error says what to install", "[vulkan]") {
    const auto error_with = [](const char* variable) {
        const char* const before = std::getenv(variable);
        const std::string kept = before != nullptr ? before : "";
        const support::ScratchFolder empty;
        setenv(variable, (empty / "none.json").c_str(), 1);
        const auto renderer = Renderer::create({.shaders = engine_shaders, .validate = true});
        before != nullptr ? setenv(variable, kept.c_str(), 1) : unsetenv(variable);
        return support::error_of(renderer).message();
    };
    check_says(error_with("VK_DRIVER_FILES"), {"mesa-vulkan-drivers", "--no-render"});
    check_says(error_with("VK_LAYER_PATH"), {"vulkan-validationlayers", "--validate"});
}

} // namespace
} // namespace sandbox::scenes
