#include "resource/environment_asset.hpp"

#include "core/log.hpp"
#include "resource/asset_manager.hpp"
#include "resource/computed_light.hpp"
#include "resource/global_rendering.hpp"
#include "resource/pixels.hpp"

#include <algorithm>
#include <deque>
#include <optional>

namespace sandbox {
namespace {

/// The environment, with those of its images that no file holds.
class Environment {
public:
    explicit Environment(AssetManager& assets);

    [[nodiscard]] const EnvironmentAsset& asset() const { return m_asset; }

private:
    std::optional<CubeMap> load_cube(AssetManager& assets, const CubeMapFaces& faces);
    const ImageAsset* keep(ImageAsset image) { return &m_computed.emplace_back(std::move(image)); }
    CubeMap keep(CubeImages images);

    std::deque<ImageAsset> m_computed;
    EnvironmentAsset m_asset{};
};

GlobalRenderingRes daylight_settings() {
    GlobalRenderingRes settings;
    settings.m_ambient_light = {0.03F, 0.03F, 0.03F};
    settings.m_directional_light.m_direction = {0.4F, -0.5F, 0.7F};
    settings.m_directional_light.m_color = {1, 1, 1};
    return settings;
}

void warn_of_setting(const std::string& key, const std::string& cause) {
    log::warn(std::string(rendering_settings_url) + ": " + key + ": " + cause);
}

glm::vec3 checked_light(const std::string& key, const Color& wanted, const Color& otherwise) {
    const glm::vec3 light = to_glm(wanted);
    if (glm::all(glm::greaterThanEqual(light, glm::vec3(0))) && !glm::any(glm::isinf(light))) {
        return light;
    }
    warn_of_setting(key, "each channel must be finite, and 0 or more");
    return to_glm(otherwise);
}

Environment::Environment(AssetManager& assets) {
    const GlobalRenderingRes daylight = daylight_settings();
    const auto* loaded = assets.load<GlobalRenderingRes>(rendering_settings_url);
    const GlobalRenderingRes& settings = loaded != nullptr ? *loaded : daylight;

    const std::optional<CubeMap> sky = load_cube(assets, settings.m_skybox_specular_map);
    const std::optional<CubeMap> irradiance = load_cube(assets, settings.m_skybox_irradiance_map);
    const ImageAsset* brdf =
        settings.m_brdf_map.empty() ? nullptr : load_image(assets, settings.m_brdf_map);
    m_asset.specular = sky ? *sky : keep(compute_daylight());
    m_asset.irradiance = irradiance ? *irradiance : keep(compute_irradiance(m_asset.specular));
    m_asset.brdf = brdf != nullptr ? brdf : keep(compute_brdf_table());

    glm::vec3 towards_sun = to_glm(settings.m_directional_light.m_direction);
    if (!std::isnormal(glm::length(towards_sun))) {
        warn_of_setting("directional_light.direction", "it must be finite, and not 0");
        towards_sun = to_glm(daylight.m_directional_light.m_direction);
    }
    m_asset.towards_sun = glm::normalize(towards_sun);
    m_asset.sun_colour =
        checked_light("directional_light.color", settings.m_directional_light.m_color,
                      daylight.m_directional_light.m_color);
    m_asset.ambient =
        checked_light("ambient_light", settings.m_ambient_light, daylight.m_ambient_light);
    m_asset.wants_antialiasing = settings.m_enable_fxaa;
}

/// Empty if the file names no face, or if one cannot be had.
std::optional<CubeMap> Environment::load_cube(AssetManager& assets, const CubeMapFaces& faces) {
    const std::array urls{faces.m_positive_x_map, faces.m_negative_x_map, faces.m_positive_z_map,
                          faces.m_negative_z_map, faces.m_positive_y_map, faces.m_negative_y_map};
    if (const auto unnamed = std::ranges::count(urls, ""); unnamed > 0) {
        if (unnamed < std::ssize(urls)) {
            warn_of_setting(*std::ranges::max_element(urls), "its cube map needs all six faces");
        }
        return std::nullopt;
    }
    CubeMap cube{};
    std::ranges::transform(urls, cube.begin(), [&](auto& url) { return load_image(assets, url); });
    if (std::ranges::count(cube, nullptr) > 0) {
        return std::nullopt;
    }
    constexpr std::uint32_t max_side = 2048;
    const std::uint32_t side =
        std::min(std::ranges::max(cube, {}, &ImageAsset::width)->width, max_side);
    for (std::size_t index = 0; index < cube.size(); ++index) {
        const ImageAsset& face = *cube[index];
        const bool fits = face.width == side && face.height == side;
        if (!fits) {
            log::warn(urls[index] +
                      ": a cube map's faces must be squares of one size; it is scaled to " +
                      std::to_string(side) + " a side");
        }
        if (!fits || !face.is_hdr) {
            cube[index] = keep(paint_hdr_image(
                side, [&](const glm::vec2& place) { return colour_at(face, place); }));
        }
    }
    return cube;
}

CubeMap Environment::keep(CubeImages images) {
    CubeMap cube{};
    std::ranges::transform(images, cube.begin(),
                           [this](ImageAsset& face) { return keep(std::move(face)); });
    return cube;
}

} // namespace

const EnvironmentAsset& load_environment(AssetManager& assets) {
    const auto load = [&] { return std::make_shared<Environment>(assets); };
    return assets.cached<Environment>(rendering_settings_url, load)->asset();
}

} // namespace sandbox
