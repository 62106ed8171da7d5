#include "base/files.hpp"

#include "base/durable_write.hpp"
#include "base/messages.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace reflgen::detail {
namespace {

namespace fs = std::filesystem;

Error file_error(const fs::path& file, std::string cause, ErrorCode code = ErrorCode::Io) {
    return {code, std::move(cause), {}, {.file = path_text(file)}};
}

/// Unlike canonical, it also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path file) {
    constexpr int most_links = 40;
    for (int count = 0; count < most_links; ++count) {
        std::error_code not_a_link;
        const fs::path target = fs::read_symlink(file, not_a_link);
        if (not_a_link) {
            break;
        }
        file = file.parent_path() / target;
    }
    return file;
}

} // namespace

std::string path_text(const fs::path& file) {
    const std::u8string text = file.u8string();
    return {text.begin(), text.end()};
}

bool has_extension(const fs::path& file, std::string_view extensions) {
    std::string name = path_text(file.filename());
    std::ranges::transform(name, name.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    const std::size_t dot = name.rfind('.');
    return dot != std::string::npos &&
           (std::string(extensions) + ' ').find(name.substr(dot) + ' ') != std::string::npos;
}

std::string_view add_on_for(const fs::path& file) {
    for (const auto& [extensions, name] :
         {std::pair(".yaml .yml", "yaml"), {".toml", "toml"}, {".msgpack .mpk", "msgpack"}}) {
        if (has_extension(file, extensions)) {
            return name;
        }
    }
    return {};
}

bool begins_as_binary(const fs::path& file) {
    std::string start(binary_magic.size(), '\0');
    // To look into a pipe would take its bytes.
    std::error_code absent;
    return fs::is_regular_file(file, absent) &&
           std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) &&
           start == binary_magic;
}

Result<std::string> read_file(const fs::path& file, std::size_t max_bytes) {
    std::error_code no_size;
    const std::uintmax_t size = fs::file_size(file, no_size);
    if (no_size == std::errc::is_a_directory) {
        return file_error(file, "cannot read the file: " + no_size.message());
    }
    if (!no_size && size > max_bytes) {
        return file_error(file, too_large(max_bytes), ErrorCode::Limit);
    }

    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    constexpr std::size_t chunk = 65536;
    // One byte more than the size, so that the first read meets the end.
    std::size_t wanted = no_size ? chunk : static_cast<std::size_t>(size) + 1;
    for (; stream && bytes.size() <= max_bytes; wanted = chunk) {
        const std::size_t filled = bytes.size();
        bytes.resize(filled + wanted);
        stream.read(bytes.data() + filled, static_cast<std::streamsize>(wanted));
        bytes.resize(filled + static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > max_bytes) {
        return file_error(file, too_large(max_bytes), ErrorCode::Limit);
    }
    if (!stream.eof() || stream.bad()) {
        return file_error(file, "cannot read the file: " + std::generic_category().message(errno));
    }
    return bytes;
}

Result<void> replace_file(const fs::path& file, std::string_view bytes) {
    const auto refuse = [&](const std::string& cause) {
        return file_error(file, "cannot save the file: " + cause);
    };
    const fs::path target = follow_links(file);
    std::error_code failure;
    const fs::file_status status = fs::status(target, failure);
    if (!fs::status_known(status)) {
        return refuse(failure.message());
    }
    // A rename would replace either of these without a word.
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        return refuse("it is a folder or a device");
    }
    constexpr auto anyone_writes =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(status) && (status.permissions() & anyone_writes) == fs::perms::none) {
        return refuse("it is read-only");
    }

    failure = write_and_rename(target, bytes);
    if (failure) {
        return refuse(failure.message());
    }
    return {};
}

} // namespace reflgen::detail
