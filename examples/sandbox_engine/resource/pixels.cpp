#include "resource/pixels.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_precision.hpp>

#include <cstring>

namespace sandbox {
namespace {

template <class Pixel, class Paint>
ImageAsset paint_square(std::uint32_t side, const Paint& paint) {
    ImageAsset image{side, side, std::is_same_v<Pixel, glm::vec4>, {}};
    image.pixels.resize(sizeof(Pixel) * side * side);
    for (std::size_t index = 0; index < std::size_t{side} * side; ++index) {
        const glm::vec2 centre = glm::vec2(glm::uvec2(index % side, index / side)) + 0.5F;
        const Pixel pixel = paint(centre / static_cast<float>(side));
        std::memcpy(&image.pixels[index * sizeof pixel], &pixel[0], sizeof pixel);
    }
    return image;
}

template <class Pixel> Pixel pixel_at(const ImageAsset& image, const glm::vec2& place) {
    const glm::vec2 size(image.width, image.height);
    const glm::uvec2 at(glm::clamp(place * size, glm::vec2(0), size - 1.0F));
    Pixel pixel;
    std::memcpy(&pixel[0], &image.pixels[(std::size_t{at.y} * image.width + at.x) * sizeof pixel],
                sizeof pixel);
    return pixel;
}

} // namespace

ImageAsset paint_image(std::uint32_t side, const Painter& painter) {
    return paint_square<glm::u8vec4>(side, [&](const glm::vec2& place) {
        return glm::u8vec4(glm::round(glm::clamp(painter(place), 0.0F, 1.0F) * 255.0F));
    });
}

ImageAsset paint_hdr_image(std::uint32_t side, const Painter& painter) {
    return paint_square<glm::vec4>(side, painter);
}

glm::vec4 colour_at(const ImageAsset& image, const glm::vec2& place) {
    return image.is_hdr
               ? pixel_at<glm::vec4>(image, place)
               : glm::convertSRGBToLinear(glm::vec4(pixel_at<glm::u8vec4>(image, place)) / 255.0F);
}

} // namespace sandbox
