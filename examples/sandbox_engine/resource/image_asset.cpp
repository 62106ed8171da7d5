#include "resource/image_asset.hpp"

#include "core/log.hpp"
#include "resource/asset_manager.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

namespace sandbox {
namespace {

struct ImageFile {
    std::filesystem::path path;
    std::streamsize size;
    bool is_hdr;
};

/// Feeds a file to stb. Left alone, stb reads zeros past the end of a file that is cut short: it
/// accepts such a TGA, and loops for ever on such an HDR. So the file is followed by filler that
/// ends any row, and we see whether that was needed.
class ImageReader {
public:
    explicit ImageReader(const ImageFile& file)
        : m_stream(file.path, std::ios::binary), m_left(file.size) {}

    [[nodiscard]] bool ran_out() const { return m_left <= -read_ahead; }

    static const stbi_io_callbacks callbacks;

private:
    static constexpr std::streamsize read_ahead = 128;
    static constexpr std::streamsize filler = 4096;

    int read(char* bytes, int count) {
        if (m_left < -filler) {
            return 0;
        }
        std::fill(bytes + m_stream.read(bytes, count).gcount(), bytes + count, '\xff');
        m_left -= count;
        return count;
    }

    std::ifstream m_stream;
    std::streamsize m_left;
};

const stbi_io_callbacks ImageReader::callbacks{
    [](void* self, char* bytes, int count) {
        return static_cast<ImageReader*>(self)->read(bytes, count);
    },
    [](void* self, int count) {
        static_cast<ImageReader*>(self)->m_stream.seekg(count, std::ios::cur);
        static_cast<ImageReader*>(self)->m_left -= count;
    },
    [](void* self) { return static_cast<ImageReader*>(self)->m_left <= 0 ? 1 : 0; }};

std::size_t image_bytes(int width, int height, bool is_hdr) {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * (is_hdr ? 16 : 4);
}

reflgen::Result<ImageFile> inspect_image(const AssetManager& assets, const std::string& url) {
    const reflgen::Result<std::filesystem::path> path = assets.path_of(url);
    if (!path) {
        return path.error();
    }
    std::error_code failure;
    const auto size = static_cast<std::streamsize>(std::filesystem::file_size(*path, failure));
    if (failure) {
        return reflgen::Error(url + ": cannot read the image: " + failure.message());
    }
    int width = 0;
    int height = 0;
    if (stbi_info(path->c_str(), &width, &height, nullptr) == 0 || width <= 0 || height <= 0) {
        return reflgen::Error(url +
                              ": this is no PNG, JPEG, TGA, BMP or HDR image that can be read");
    }
    const bool is_hdr = stbi_is_hdr(path->c_str()) != 0;
    if (std::cmp_greater(std::max(width, height), max_image_side) ||
        image_bytes(width, height, is_hdr) > max_image_bytes) {
        return reflgen::Error(url + ": " + std::to_string(width) + " by " + std::to_string(height) +
                              " pixels is too large; the limits are " +
                              std::to_string(max_image_side) + " a side and " +
                              std::to_string(max_image_bytes >> 20U) + " MiB");
    }
    return ImageFile{*path, size, is_hdr};
}

reflgen::Result<ImageAsset> decode_image(const ImageFile& file, const std::string& url) {
    ImageReader reader(file);
    int width = 0;
    int height = 0;
    int channels = 0;
    const auto decode = [&](auto load) -> void* {
        return load(&ImageReader::callbacks, &reader, &width, &height, &channels, 4);
    };
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
        file.is_hdr ? decode(stbi_loadf_from_callbacks) : decode(stbi_load_from_callbacks),
        stbi_image_free);
    if (reader.ran_out()) {
        return reflgen::Error(url + ": the image is cut short");
    }
    if (!pixels) {
        const char* cause = stbi_failure_reason();
        return reflgen::Error(url + ": the image is broken: " + (cause != nullptr ? cause : "?"));
    }
    const auto* bytes = static_cast<const std::byte*>(pixels.get());
    return ImageAsset{static_cast<std::uint32_t>(width),
                      static_cast<std::uint32_t>(height),
                      file.is_hdr,
                      {bytes, bytes + image_bytes(width, height, file.is_hdr)}};
}

template <class T> std::shared_ptr<T> share_or_warn(reflgen::Result<T> result) {
    if (!result) {
        log::warn(result.error().message());
        return nullptr;
    }
    return std::make_shared<T>(*std::move(result));
}

const ImageFile* find_image(AssetManager& assets, const std::string& url) {
    return assets.cached<ImageFile>(url, [&] { return share_or_warn(inspect_image(assets, url)); });
}

} // namespace

bool check_image(AssetManager& assets, const std::string& url) {
    return find_image(assets, url) != nullptr;
}

const ImageAsset* load_image(AssetManager& assets, const std::string& url) {
    return assets.cached<ImageAsset>(url, [&] {
        const ImageFile* file = find_image(assets, url);
        return file != nullptr ? share_or_warn(decode_image(*file, url)) : nullptr;
    });
}

reflgen::Result<void> save_png(const std::filesystem::path& file, const ImageAsset& image) {
    const auto width = static_cast<int>(image.width);
    const auto height = static_cast<int>(image.height);
    if (image.pixels.empty() || image.pixels.size() != image_bytes(width, height, false)) {
        return reflgen::Error(file.string() + ": a PNG needs four bytes for each pixel");
    }
    // Through a stream, since stb does not check its own writes.
    std::ofstream stream(file, std::ios::binary);
    const auto write = [](void* target, void* bytes, int count) {
        static_cast<std::ofstream*>(target)->write(static_cast<const char*>(bytes), count);
    };
    if (!stream ||
        stbi_write_png_to_func(write, &stream, width, height, 4, image.pixels.data(), 0) == 0 ||
        !stream.flush()) {
        return reflgen::Error(file.string() + ": cannot write the picture: " +
                              std::generic_category().message(errno));
    }
    return {};
}

} // namespace sandbox
