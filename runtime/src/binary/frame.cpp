#include "binary/frame.hpp"

#include "base/files.hpp"
#include "base/utf8.hpp"
#include "binary/checksum.hpp"
#include "binary/encoding.hpp"

namespace reflgen::detail::binary {
namespace {

constexpr std::uint32_t newest_version = 2;

constexpr std::size_t version_at = 8;
constexpr std::size_t message_size_at = 12;
constexpr std::size_t schema_size_at = 16;
constexpr std::size_t checksum_at = 20;
constexpr std::size_t header_check_at = 28;

std::uint32_t header_check(std::string_view file) {
    return static_cast<std::uint32_t>(checksum(file.substr(0, header_check_at)));
}

Error is_cut_short(std::size_t size, const std::string& wanted) {
    return {ErrorCode::Syntax,
            "the data is cut short: it has " + std::to_string(size) + " bytes of " + wanted};
}

Error is_damaged(const std::string& how) {
    return {ErrorCode::Damaged, "the data is damaged: " + how};
}

Error is_foreign(std::string_view file) {
    const std::string_view text = file.substr(bom_size(file));
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return {ErrorCode::Syntax,
                file.empty() ? "the data is empty" : "the data is empty, but for white space"};
    }
    if (file.substr(1).starts_with(binary_magic.substr(1, 3)) ||
        text.starts_with("\xEF\xBF\xBDRFG")) {
        return is_damaged("its first bytes have changed, as they do when it is treated as text");
    }
    const bool is_json = std::string_view("{[/").find(text[first]) != std::string_view::npos;
    return {ErrorCode::Syntax, is_json ? "this looks like JSON, and is not reflgen's binary format"
                                       : "this is not reflgen's binary format"};
}

} // namespace

Result<Frame> open_frame(std::string_view file) {
    if (file.empty() || !binary_magic.starts_with(file.substr(0, binary_magic.size()))) {
        return is_foreign(file);
    }
    if (file.size() < header_size) {
        return is_cut_short(file.size(), "at least " + std::to_string(header_size));
    }
    const auto field = [&](std::size_t at) { return load_number<std::uint32_t>(file.data() + at); };
    if (field(header_check_at) != header_check(file) || field(version_at) == 0) {
        return is_damaged("its header does not match its checksum");
    }
    if (field(version_at) > newest_version) {
        return Error(ErrorCode::Version,
                     "the data is in version " + std::to_string(field(version_at)) +
                         " of the binary format, and this release of reflgen reads up to version " +
                         std::to_string(newest_version) + "; a newer program wrote it");
    }
    const std::uint64_t size =
        std::uint64_t{header_size} + field(message_size_at) + field(schema_size_at);
    if (file.size() < size) {
        return is_cut_short(file.size(), std::to_string(size));
    }
    if (file.size() > size) {
        return is_damaged(std::to_string(file.size() - size) + " bytes follow its end");
    }
    const std::string_view body = file.substr(header_size);
    if (load_number<std::uint64_t>(file.data() + checksum_at) != checksum(body)) {
        return is_damaged("it does not match its checksum");
    }
    return Frame{body.substr(0, field(message_size_at)), body.substr(field(message_size_at))};
}

void seal_frame(std::span<char> file, std::size_t schema_size, std::uint32_t version) {
    const std::string_view body(file.data() + header_size, file.size() - header_size);
    char* at = std::ranges::copy(binary_magic, file.data()).out;
    at = store_number(at, version);
    at = store_number(at, static_cast<std::uint32_t>(body.size() - schema_size));
    at = store_number(at, static_cast<std::uint32_t>(schema_size));
    at = store_number(at, checksum(body));
    store_number(at, header_check({file.data(), file.size()}));
}

} // namespace reflgen::detail::binary
