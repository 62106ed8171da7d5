// The formats that a program has, and load and save, which choose among them.
#include "base/files.hpp"
#include "base/lifetimes.hpp"
#include "base/messages.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/file.hpp>
#include <reflgen/format.hpp>
#include <reflgen/json.hpp>

#include <algorithm>
#include <mutex>

namespace reflgen {
namespace {

namespace fs = std::filesystem;

struct RegisteredFormats {
    std::mutex mutex;
    std::vector<const Format*> all;
};

Error has_no_format(const fs::path& file) {
    auto& registered = detail::immortal<RegisteredFormats>();
    const std::scoped_lock lock(registered.mutex);
    std::string cure = "this program knows " + std::string(detail::json_extensions) + " .bin";
    for (const Format* format : registered.all) {
        cure.append(1, ' ').append(format->extensions);
    }
    if (const std::string_view add_on = detail::add_on_for(file); !add_on.empty()) {
        cure = "link ReflGen::" + std::string(add_on);
    }
    return {ErrorCode::Io,
            "no format has the extension " +
                detail::in_quotes(detail::path_text(file.extension())) + "; " + cure,
            {},
            {detail::path_text(file)}};
}

} // namespace

formats::Registration::Registration(const Format& format) : m_format(format) {
    auto& registered = detail::immortal<RegisteredFormats>();
    const std::scoped_lock lock(registered.mutex);
    registered.all.push_back(&format);
}

formats::Registration::~Registration() {
    auto& registered = detail::immortal<RegisteredFormats>();
    const std::scoped_lock lock(registered.mutex);
    registered.all.erase(std::ranges::find(registered.all, &m_format));
}

const Format* formats::find(const fs::path& file) {
    auto& registered = detail::immortal<RegisteredFormats>();
    const std::scoped_lock lock(registered.mutex);
    const auto found = std::ranges::find_if(registered.all, [&](const Format* format) {
        return detail::has_extension(file, format->extensions);
    });
    return found != registered.all.end() ? *found : nullptr;
}

Result<void> detail::any_format::load_into(const fs::path& file, Ref value,
                                           const ReadOptions& options) {
    if (detail::has_extension(file, ".bin") || detail::begins_as_binary(file)) {
        return reflgen::binary::load_into(file, value, options);
    }
    if (const Format* format = formats::find(file)) {
        return formats::load_into(*format, file, value, options);
    }
    // A file that is missing is reported as such.
    std::error_code absent;
    return detail::has_extension(file, detail::json_extensions) ||
                   !fs::is_regular_file(file, absent)
               ? reflgen::json::load_into(file, value, options)
               : has_no_format(file);
}

Result<void> detail::any_format::save(const fs::path& file, Ref value,
                                      const WriteOptions& options) {
    if (const Format* format = formats::find(file)) {
        return formats::save(*format, file, value, options);
    }
    if (detail::has_extension(file, detail::json_extensions)) {
        return reflgen::json::save(file, value, options);
    }
    return detail::has_extension(file, ".bin") || detail::begins_as_binary(file)
               ? reflgen::binary::save(file, value, options)
               : has_no_format(file);
}

Result<void> detail::any_format::update(const fs::path& file, Ref value,
                                        const WriteOptions& options) {
    if (const Format* format = formats::find(file)) {
        return formats::update(*format, file, value, options);
    }
    return detail::has_extension(file, detail::json_extensions)
               ? reflgen::json::update(file, value, options)
               : save(file, value, options);
}

} // namespace reflgen
